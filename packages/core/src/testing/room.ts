import type { AnyGame } from '../game.ts';
import { GAMES } from '../games/index.ts';
import {
  ACCEPTED,
  type Line,
  type Reply,
  type RoomCommand,
  type RoomView,
  type SceneView,
} from '../protocol/index.ts';
import { hashOf, quickRng, type Rng } from '../random/index.ts';
import { isRefusal } from '../refusal.ts';
import {
  chooseBotMove,
  createRoom,
  isRecipient,
  nextScheduledEvent,
  sceneViewerOf,
  stepRoom,
  supplyRequestFor,
  viewerOf,
  type AddressedLine,
  type Room,
  type RoomInput,
  type RoomStep,
} from '../room/index.ts';
import type { AnyStock } from '../supply.ts';

export interface TestRoomSetup {
  readonly name?: string;
  readonly seed?: number;
  readonly games?: readonly AnyGame[];
  readonly stock?: AnyStock;
  readonly isInformal?: boolean;
}

/** A room for a test to drive through the real room machine, on a clock of its own. */
export class TestRoom {
  room: Room;
  /** Service time. */
  now = 0;
  readonly steps: RoomStep[] = [];
  readonly #heard = new Map<string, Line[]>();
  readonly games: readonly AnyGame[];
  readonly #stock: AnyStock;
  readonly #rng: Rng;
  #matchLines: AddressedLine[] = [];

  /** These players join in order, and the first is host. */
  constructor(names: readonly string[], setup: TestRoomSetup = {}) {
    const { name = 'friday', seed = 1, games = GAMES, stock = {}, isInformal = false } = setup;
    this.games = games;
    this.#stock = stock;
    this.#rng = quickRng(seed);
    this.room = createRoom(
      { name, secret: hashOf(String(seed)), host: this.idOf(names[0] ?? ''), isInformal },
      games,
    );
    for (const player of names) this.join(player);
  }

  idOf(name: string): string {
    return `id-${name}`;
  }

  join(
    name: string,
    how: { readonly watches?: boolean; readonly invitation?: string } = {},
  ): Reply {
    return this.step({ type: 'enter', id: this.idOf(name), name, watches: false, ...how });
  }

  command(name: string, command: RoomCommand): Reply {
    const by = this.idOf(name);
    const supplied = supplyRequestFor(this.room, by, command, this.games)?.draw(this.#stock);
    return isRefusal(supplied) ? supplied : this.step({ type: 'command', by, command, supplied });
  }

  /** Picks the choice with this label from the member's prompt. */
  choose(name: string, label: string): Reply {
    const { prompt } = this.view(name);
    const choice = prompt?.choices.find((offer) => offer.label === label)?.key ?? '';
    return this.command(name, { type: 'choose', prompt: prompt?.id ?? '', choice });
  }

  write(name: string, text: string): Reply {
    return this.command(name, { type: 'write', prompt: this.view(name).prompt?.id ?? '', text });
  }

  drop(name: string): Reply {
    return this.step({ type: 'drop', id: this.idOf(name) });
  }

  comeBack(name: string): Reply {
    return this.step({ type: 'return', id: this.idOf(name) });
  }

  /** Lets time pass, and with it deadlines, countdowns and bots' moves. */
  wait(seconds: number): void {
    const end = this.now + seconds * 1000;
    while (this.next(end));
    this.now = end;
  }

  /** Lets the next thing that happens by itself happen, if there is one by service time `limit`. */
  next(limit = Infinity): boolean {
    const event = nextScheduledEvent(this.room, this.games);
    if (!event || event.at > limit) return false;

    this.now = Math.max(this.now, event.at);
    const mind = { lines: this.#matchLines, rng: this.#rng, games: this.games };
    this.step(
      event.bot === undefined ? { type: 'wake' } : chooseBotMove(this.room, event.bot, mind),
    );
    return true;
  }

  /** Lets time pass until `isReached`. */
  waitUntil(isReached: () => boolean): void {
    while (!isReached()) if (!this.next()) throw new Error('Nothing more happens by itself.');
  }

  view(name: string): RoomView {
    const view = viewerOf(this.room, this.games)(this.idOf(name));
    if (!view) throw new Error(`${name} is not in the room.`);
    return view;
  }

  sceneView(name: string): SceneView {
    const view = sceneViewerOf(this.room, this.games)(this.idOf(name));
    if (!view) throw new Error(`${name} is not in the room.`);
    return view;
  }

  /** Every line that was addressed to this player. */
  lines(name: string): readonly Line[] {
    return this.#heard.get(this.idOf(name)) ?? [];
  }

  heard(name: string): string[] {
    return this.lines(name).map(({ text }) => text);
  }

  step(input: RoomInput): Reply {
    const before = this.room;
    const step = stepRoom(before, input, { now: this.now, games: this.games });
    if (isRefusal(step)) return step;

    this.room = step.room;
    this.steps.push(step);
    if (step.room.matches !== before.matches) this.#matchLines = [];
    this.#matchLines.push(...step.lines);
    for (const id of Object.keys({ ...before.members, ...step.room.members })) {
      const lines = step.lines.filter(({ to }) => isRecipient(to, id)).map(({ line }) => line);
      this.#heard.set(id, [...(this.#heard.get(id) ?? []), ...lines]);
    }
    return ACCEPTED;
  }
}
