import type { Club } from '../club/club.ts';
import type { AnyGame } from '../game.ts';
import type { Match, Opening } from '../match/index.ts';
import type { OptionValues } from '../options.ts';
import type { Member, GameNight, Notes, PlayerId, Results, RoomView } from '../protocol/index.ts';
import type { Seed } from '../random/index.ts';
import { refuse } from '../refusal.ts';
import type { Seat } from '../step.ts';
import type { Library } from './library.ts';

/** A bot that will move at service time `at`, about the prompt `cue`. */
export interface ScheduledBotMove {
  readonly seat: Seat;
  readonly cue: string | null;
  readonly at: number;
}

/** A match, and who sits where in it. */
export interface RoomMatch {
  readonly number: number;
  readonly game: string;
  /** The game's version when the match began, and the one that its state is written in now. */
  readonly gameVersion: number;
  readonly stateVersion: number;
  readonly opening: Opening;
  /** By seat, those who have left included. */
  readonly players: readonly PlayerId[];
  readonly vacated: readonly Seat[];
  readonly botSeats: readonly Seat[];
  readonly standIns: readonly Seat[];
  /** False once someone was put out of it, or left while it was paused: a host could force both. */
  readonly isRated: boolean;
  /** It began with a moderator, and counts for nobody's rating, not even a leaver's. */
  readonly isModerated?: true;
  readonly notes?: Readonly<Record<PlayerId, Notes>>;
  /** The seats that take a rated loss even if the match is not rated, or is called off. */
  readonly forfeits?: readonly Seat[];
  /** The seats for which a stand-in has moved. */
  readonly helpedSeats?: readonly Seat[];
  /** The last seat to give up the host's role. It answers for a host who has no seat. */
  readonly hostSeat?: Seat | null;
  /** The service time at which the host first paused or added time since the last move. */
  readonly heldSince?: number | null;
  /** The bots that are about to move. The key is a stored one. */
  readonly thoughts: readonly ScheduledBotMove[];
  readonly match: Match;
}

/** Plain, immutable JSON. It holds secrets: members see it only through `viewerOf`. */
export interface Room {
  readonly name: string;
  /** Every match's seed and invitation code derives from this. It is never shown. */
  readonly secret: Seed;
  readonly invitation: string | null;
  readonly isInformal: boolean;
  readonly club?: Club;
  readonly host: PlayerId;
  readonly moderator?: RoomView['moderator'] | null;
  readonly members: Readonly<Record<PlayerId, Member>>;
  /** The last number handed out, for an arrival, a place in the lobby queue or an invitation. */
  readonly tickets: number;
  /** Times here are service time, which a pause does not stop. */
  readonly away: readonly { readonly id: PlayerId; readonly since: number }[];
  readonly barred: readonly {
    readonly id: PlayerId;
    readonly name: string;
    readonly until: number;
  }[];
  readonly mutes: Readonly<Record<PlayerId, readonly PlayerId[]>>;
  readonly mutedLeavers?: readonly { readonly id: PlayerId; readonly name: string }[];

  readonly game: string | null;
  /** What differs from the defaults: for the room itself, and by game id. */
  readonly roomOptions: OptionValues;
  readonly gameOptions: Readonly<Record<string, OptionValues>>;
  /** Marks of the supplies that this room has had, the latest last. */
  readonly used: readonly string[];
  readonly night: GameNight | null;
  readonly library?: Library;

  readonly clock: RoomView['clock'];
  readonly countdown: RoomView['countdown'];
  /** After a match, nothing starts before this room time while its players are still deciding. */
  readonly breakUntil: number | null;
  /** How many players the host was last told were ready. */
  readonly ready: number;

  readonly matches: number;
  readonly running: RoomMatch | null;
  /** The last match, unless it was void. */
  readonly finished: RoomMatch | null;
  readonly results: Results | null;
}

export interface NewRoom {
  readonly name: string;
  readonly secret: Seed;
  readonly host: PlayerId;
  readonly isInformal: boolean;
  /** The game that quick play opens it for. */
  readonly game?: string;
}

/** A room that waits for its host to enter. */
export function createRoom(newRoom: NewRoom, games: readonly AnyGame[]): Room {
  const { name, secret, host, isInformal, game } = newRoom;
  return {
    name,
    secret,
    invitation: null,
    isInformal,
    host,
    members: {},
    tickets: 0,
    away: [],
    barred: [],
    mutes: {},
    game: game ?? null,
    roomOptions: {},
    gameOptions: firstOptions(newRoom, games),
    used: [],
    night: null,
    clock: { offset: 0, pausedAt: null },
    countdown: null,
    breakUntil: null,
    ready: 0,
    matches: 0,
    running: null,
    finished: null,
    results: null,
  };
}

function firstOptions(newRoom: NewRoom, games: readonly AnyGame[]): Room['gameOptions'] {
  const byGame: Record<string, OptionValues> = {};
  for (const { id, informal, withoutScene = informal, quickPlay } of games) {
    const options = {
      ...(newRoom.isInformal && withoutScene),
      ...(newRoom.game === id && quickPlay),
    };
    if (Object.keys(options).length > 0) byGame[id] = options;
  }
  return byGame;
}

export const NO_MATCH_RUNNING = refuse('no-match', 'No match is running.');

export function seatOf(roomMatch: RoomMatch | null, id: PlayerId): Seat | null {
  const seat = roomMatch?.players.indexOf(id) ?? -1;
  return seat === -1 || roomMatch?.vacated.includes(seat) ? null : seat;
}

export function isDeserted(room: Room): boolean {
  return room.members[room.host] === undefined;
}

/** A room without humans closes, unless it is a club. */
export function isClosed(room: Room): boolean {
  return isDeserted(room) && !room.club;
}
