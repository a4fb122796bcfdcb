import { listGames, type Connection, type Link, type Snapshot } from '@parlor/client';
import { HISTORY_LINES, isRefusal, refuse } from '@parlor/core';
import { findGame, GAMES } from '@parlor/core/games';
import {
  ACCEPTED,
  type Command,
  type Facts,
  type Query,
  type QueryOf,
  type QueryReply,
  type Reply,
} from '@parlor/core/protocol';
import { describeBoard, manifestOf } from '@parlor/core/room';
import { packListOf, savedNightsOf, suppliersOf, tonightsPlan } from '@parlor/core/room';
import type { TestRoom } from '@parlor/core/testing/room';
import { SAMPLE_STOCK } from '@parlor/core/testing/sample-stock';

export const TEST_GAMES = listGames(GAMES.map(manifestOf));

/** One player's connection to a real room machine, with no daemon or socket between. */
export class FakeConnection implements Connection {
  readonly address = 'localhost:4270';
  readonly token = 'token';
  readonly speed = 1;
  readonly sent: Command[] = [];
  /** What queries answer with. The debrief comes from the room. */
  readonly facts: Partial<Facts> = { rooms: { rooms: [] }, leaderboard: { top: [], yours: null } };
  link: Link = { state: 'online' };
  web: Snapshot['web'] = null;
  snapshot: Snapshot;
  readonly #room: TestRoom;
  readonly #games: Snapshot['games'];
  readonly #you: Snapshot['you'];
  readonly #listeners = new Set<() => void>();

  constructor(room: TestRoom, name: string) {
    this.#room = room;
    this.#games = listGames(room.games.map(manifestOf));
    this.#you = { id: room.idOf(name), name };
    this.snapshot = this.#look();
  }

  /** Catches up with whatever the test has done to the room. */
  refresh(): void {
    this.snapshot = this.#look();
    this.#listeners.forEach((listener) => listener());
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  now(): number {
    return this.#room.now;
  }

  async send(command: Command): Promise<Reply> {
    this.sent.push(command);
    await Promise.resolve();
    const reply = this.#run(command);
    this.refresh();
    return reply;
  }

  ask<Type extends Query['type']>(query: QueryOf<Type>): Promise<QueryReply<Type>> {
    const match = this.snapshot.room && this.#room.view(this.#you.name).match;
    const sections = match?.isOver
      ? (findGame(match.game, this.#room.games)?.debrief(match.board) ?? [])
      : [];
    const lines = match ? describeBoard(match, this.#room.games) : [];
    const facts = {
      debrief: { sections },
      describe: { lines },
      ...this.#ofNights(query),
      ...this.facts,
    }[query.type];
    return Promise.resolve(
      (facts ? { ok: true, ...facts } : refuse('unknown', 'No such fact.')) as QueryReply<Type>,
    );
  }

  check(): void {
    this.refresh();
  }

  close(): void {
    this.link = { state: 'closed', reason: null };
  }

  #ofNights(query: Query): Partial<Facts> {
    const { room, games } = this.#room;
    const source = { fetched: SAMPLE_STOCK, games };
    const plan = query.type === 'plan' ? tonightsPlan(room, query.entries, games) : undefined;
    const lists = suppliersOf(games).map((one) => packListOf(room, this.#you.id, one, source));
    return {
      nights: savedNightsOf(room, games),
      packs: { lists },
      ...(!isRefusal(plan) && { plan }),
    };
  }

  /** Every door leads to the one room. */
  #run(command: Command): Reply {
    const { name } = this.#you;
    if (command.type === 'quickPlay') return this.#room.join(name);
    if (command.type === 'join') return this.#room.join(name, { watches: command.watch ?? false });
    return this.snapshot.room ? this.#room.command(name, command) : ACCEPTED;
  }

  #look(): Snapshot {
    const { id, name } = this.#you;
    const room = id in this.#room.room.members ? this.#room.sceneView(name) : null;
    return {
      link: this.link,
      you: this.#you,
      room,
      games: this.#games,
      web: this.web,
      lines: this.#room.lines(name).slice(-HISTORY_LINES),
    };
  }
}
