import { isRefusal, refuse, type Refusal, type Section } from '@parlor/core';
import type { Facts, Query, Rating } from '@parlor/core/protocol';
import {
  describeBoard,
  gameNamed,
  gameOf,
  manifestOf,
  NOT_IN_ROOM,
  upgradeRoom,
  viewerOf,
  type RoomMatch,
} from '@parlor/core/room';
import { toldApart } from '@parlor/core/text';
import { TokenBuckets } from '@parlor/node';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { answerAboutClubs } from './clubs/queries.ts';
import type { PlayerConnection } from './connection.ts';
import type { HubContext } from './hub.ts';
import { offerTransfer } from './players/transfers.ts';
import { guarded } from './rooms/game-fault.ts';
import type { LiveRoom } from './rooms/live-room.ts';
import { exportMatch, type MatchExport } from './rooms/match-export.ts';
import { answerOfNights } from './rooms/night-queries.ts';
import { currentRoom } from './rooms/room-transaction.ts';
import {
  FULL_ROOMS,
  leaderboardOf,
  LISTINGS,
  ratingId,
  RATINGS,
  readIndex,
  readRecord,
  roomsWithSpace,
  type RatingRecord,
} from './transactions/records.ts';

const ROOMS_LISTED = 100;
const LEADERS_LISTED = 50;
const CLUB_EXPORTS = { burst: 6, perSecond: 0.1 };

const NO_MATCH = refuse('no-match', 'This room has no finished match to look back on.');
const TOO_MANY_COPIES = refuse(
  'too-fast',
  'That match has been exported too often. Try again in a moment.',
);

/** Answers what players ask. What is costly to make of a finished match is made once. */
export class Queries {
  readonly #hub: HubContext;
  readonly #debriefs = new WeakMap<RoomMatch, readonly Section[]>();
  readonly #exports = new WeakMap<RoomMatch, Promise<MatchExport | Refusal>>();
  readonly #clubExports = new TokenBuckets(CLUB_EXPORTS.burst, CLUB_EXPORTS.perSecond);
  #nextListing: Promise<Facts['rooms']> | null = null;

  constructor(hub: HubContext) {
    this.#hub = hub;
  }

  async answer(
    connection: PlayerConnection,
    query: Query,
  ): Promise<Facts[Query['type']] | Refusal> {
    switch (query.type) {
      case 'games':
        return { games: this.#hub.games.map(manifestOf) };
      case 'rooms':
        return this.#rooms();
      case 'leaderboard':
        return this.#leaderboard(connection, query.game);
      case 'clubs':
      case 'members':
      case 'history':
      case 'replay':
      case 'season':
      case 'career':
      case 'exportClub':
        return answerAboutClubs(this.#hub, this.#clubExports, connection, query);
      case 'time':
        return { now: this.#hub.time.now() };
      case 'transfer':
        return offerTransfer(this.#hub, connection);
      case 'describe':
        return this.#describe(connection);
      case 'plan':
      case 'nights':
      case 'packs':
      case 'recap':
        return answerOfNights(this.#hub, connection, query);
      case 'record':
        return this.#record(connection);
      case 'debrief':
      case 'export': {
        const live = await currentRoom(this.#hub, connection);
        if (!live) return NOT_IN_ROOM;
        const { room } = live.record;
        if (!room.finished) return NO_MATCH;
        return query.type === 'debrief'
          ? this.#debrief(live, room.finished)
          : this.#export(live, room.finished);
      }
    }
  }

  /** All who ask in one turn share a reading. It begins after they asked, so it is never stale. */
  #rooms(): Promise<Facts['rooms']> {
    this.#nextListing ??= nextTurn().then(() => {
      this.#nextListing = null;
      return this.#readRooms();
    });
    return this.#nextListing;
  }

  async #readRooms(): Promise<Facts['rooms']> {
    const { store, games } = this.#hub;
    const indexKeys = [...games.map(({ id }) => roomsWithSpace(id)), FULL_ROOMS];
    const listings = await Promise.all(
      indexKeys.map((indexKey) => readIndex(store, LISTINGS, indexKey, ROOMS_LISTED)),
    );
    const rooms = listings.flat().flatMap(({ value }) => value.shown ?? []);
    rooms.sort((one, other) => other.people - one.people || one.name.localeCompare(other.name));
    return { rooms: rooms.slice(0, ROOMS_LISTED) };
  }

  async #leaderboard(
    { player }: PlayerConnection,
    id: string,
  ): Promise<Facts['leaderboard'] | Refusal> {
    const { store, games } = this.#hub;
    const game = gameNamed(id, games);
    if (isRefusal(game)) return game;

    const top = await readIndex(store, RATINGS, leaderboardOf(game.id), LEADERS_LISTED);
    const yours = await readRecord(store, RATINGS, ratingId(game.id, player));
    return { top: withOwnNames(top, ratingId(game.id, player)), yours: yours && published(yours) };
  }

  async #describe(connection: PlayerConnection): Promise<Facts['describe'] | Refusal> {
    const { games } = this.#hub;
    const live = await currentRoom(this.#hub, connection);
    if (!live) return NOT_IN_ROOM;

    return guarded(live.id, () => {
      const match = viewerOf(live.record.room, games)(connection.player)?.match;
      return { lines: match ? describeBoard(match, games) : [] };
    });
  }

  async #record(connection: PlayerConnection): Promise<Facts['record'] | Refusal> {
    const { games } = this.#hub;
    const live = await currentRoom(this.#hub, connection);
    if (!live) return NOT_IN_ROOM;

    return guarded(live.id, () => {
      const match = viewerOf(live.record.room, games)(connection.player)?.match;
      if (!match) return refuse('no-match', 'This room has no match to look at.');
      const game = gameOf(match, games);
      const sections = game.record?.(match.board);
      return sections ? { sections } : refuse('no-record', `${game.title} keeps no votes.`);
    });
  }

  #debrief(live: LiveRoom, roomMatch: RoomMatch): Facts['debrief'] {
    const { games } = this.#hub;
    const game = gameOf(roomMatch, games);
    const state = (): unknown => upgradeRoom(live.record.room, games).finished?.match.state;
    const sections =
      this.#debriefs.get(roomMatch) ??
      guarded(live.id, () => game.debrief(game.view(state(), null)));
    this.#debriefs.set(roomMatch, sections);
    return { sections };
  }

  async #export(live: LiveRoom, roomMatch: RoomMatch): Promise<Facts['export'] | Refusal> {
    const source = { ...roomMatch, room: live.id, span: live.record.finishedSpan };
    const making = this.#exports.get(roomMatch) ?? exportMatch(this.#hub, source);
    this.#exports.set(roomMatch, making);
    // A store that failed may answer the next time.
    making.catch(() => this.#exports.delete(roomMatch));

    const made = await making;
    if (isRefusal(made)) return made;
    return made.copies.take(this.#hub.clock.monotonic()) ? { file: made.file } : TOO_MANY_COPIES;
  }
}

function published({ name, rating, played, won }: Rating): Rating {
  return { name, rating, played, won };
}

/** Several players may have had one name. The asker keeps theirs as it is, and then the best does. */
function withOwnNames(
  top: readonly { id: string; value: RatingRecord }[],
  asker: string,
): Rating[] {
  const rows = top.map(({ id, value }, place) => ({ ...value, place, isAsker: id === asker }));
  return toldApart(rows.sort((one, other) => Number(other.isAsker) - Number(one.isAsker)))
    .sort((one, other) => one.place - other.place)
    .map(published);
}
