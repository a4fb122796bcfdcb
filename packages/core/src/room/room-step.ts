import type { Merge } from '../club/seasons.ts';
import type { AnyGame } from '../game.ts';
import type { Json } from '../json/index.ts';
import type { Move } from '../match/index.ts';
import type { Line, PlayerId, Results, RoomCommand } from '../protocol/index.ts';
import type { Outcome } from '../standings.ts';
import type { Seat } from '../step.ts';
import type { Room, RoomMatch } from './room.ts';

/** What a game's supplier drew for one match. */
export interface Supplied {
  readonly supply: unknown;
  readonly used: readonly string[];
}

export interface BotMove {
  readonly type: 'bot';
  readonly seat: Seat;
  readonly action: unknown;
  readonly remark: string | null;
}

export interface Arrival {
  readonly type: 'enter';
  readonly id: PlayerId;
  readonly name: string;
  readonly watches: boolean;
  readonly invitation?: string;
  /** Whoever creates a room may make it private from the start. */
  readonly locks?: boolean;
}

/** What moves a room on. */
export type RoomInput =
  | Arrival
  | BotMove
  | {
      readonly type: 'command';
      readonly by: PlayerId;
      readonly command: RoomCommand;
      readonly supplied?: Supplied;
    }
  /** A connection is lost, or is back. The operator expels. */
  | { readonly type: 'drop' | 'return' | 'expel'; readonly id: PlayerId }
  /** The operator's orders to a club. */
  | { readonly type: 'nameFounder'; readonly id: PlayerId; readonly name: string }
  | { readonly type: 'disband' }
  /** The time that `nextScheduledEvent` gave has come. */
  | { readonly type: 'wake' }
  /** The game's code has failed, and its match cannot go on. */
  | { readonly type: 'abort' };

export interface RoomContext {
  /** Service time. */
  readonly now: number;
  readonly games: readonly AnyGame[];
}

export type Recipients = 'everyone' | readonly PlayerId[];

export interface AddressedLine {
  readonly to: Recipients;
  readonly line: Line;
  /** For bots that talk: the phase in which a player said it. */
  readonly phase?: string;
}

/** For the game log. Without a player, it is the dealer's. */
export interface RoomEvent {
  readonly action: string;
  readonly player?: { readonly id: PlayerId; readonly name: string };
  readonly game?: string;
  readonly match?: number;
  readonly result?: Pick<Results, 'headline' | 'standings'> & {
    readonly seed: string;
    readonly secrets: Json;
  };
}

export interface RoomStep {
  readonly room: Room;
  readonly lines: readonly AddressedLine[];
  readonly events: readonly RoomEvent[];
  /** Whose views may have changed. */
  readonly touched: Recipients;
  /** The moves that the running match accepted, for its record. */
  readonly moves: readonly Move[];
  /** A match that was played to its end. Released programs read it as `sitting`. */
  readonly ended: { readonly sitting: RoomMatch; readonly outcome: Outcome } | null;
  /** A match that was called off. */
  readonly calledOff: RoomMatch | null;
  /** A club's member whose place has gone to a new identity. */
  readonly merged?: Merge;
}
