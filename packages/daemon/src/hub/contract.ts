import type { AnyGame, Refusal } from '@parlor/core';
import type {
  ClubFacts,
  Command,
  Query,
  QueryOf,
  QueryReply,
  Reply,
  RoomView,
  Update,
  Welcome,
} from '@parlor/core/protocol';
import type { GameLog } from '../audit/game-log.ts';
import type { Bus } from '../store/bus.ts';
import type { Store } from '../store/store.ts';
import type { Clock } from '../system/clock.ts';
import type { ClubRecord } from './clubs/records.ts';

/** By the name that a game `needs`: fetches that list, afresh each time. A refusal names the cause. */
export type Suppliers = Readonly<Record<string, () => Promise<readonly unknown[] | Refusal>>>;

export interface HubSetup {
  /** The same across restarts, and different for each daemon that shares the store. */
  readonly nodeId: string;
  readonly store: Store;
  readonly bus: Bus;
  readonly clock: Clock;
  /** That many secret random bytes. */
  readonly entropy: (bytes: number) => Buffer;
  readonly gameLog: GameLog;
  readonly games: readonly AnyGame[];
  readonly suppliers: Suppliers;
  readonly speed: number;
  /** How long finished matches and chat, and identities that are not used, are kept. */
  readonly retention: { readonly matchDays: number; readonly identityDays: number };
  /** Diagnostics, which belong to neither audit log. */
  readonly report: (what: string, error: unknown) => void;
}

/** A gateway's end of one connection. */
export interface Peer {
  /** The remote IP address. */
  readonly address: string;
  /** Comes first, once, before `connect` resolves. */
  welcome(welcome: Welcome): void;
  /** `view` is the whole view after this update. */
  update(update: Update, view: RoomView | null): void;
  /** The hub is done with this connection. With a reason it should not come back; without, it may. */
  close(reason: Refusal | null): void;
}

export interface Credentials {
  readonly name?: string;
  readonly token?: string;
  /** A token that is not known is refused even beside a name, and makes no new player. */
  readonly needsKnownToken?: boolean;
  /** A code from another device of the player's. */
  readonly transfer?: string;
  /** Makes it no player, but a stage of the room with this name or code. */
  readonly stage?: string;
  /** Whether the client will know its token. If not, it leaves as it closes, until `holdSeat`. */
  readonly holdsSeat: boolean;
  /** Rooms that this connection creates let any member pick the game, add bots and start. */
  readonly isInformal: boolean;
  /** A socket.io client's. Protocol 2 gets `SceneView`s, and all others the raw board. */
  readonly protocol?: number;
}

/** One player on one connection. Calls take effect in order, and never reject. */
export interface Session {
  readonly view: RoomView | null;
  /** Resolves once the command is on disk and its update has gone to the peer. */
  run(command: Command, number?: number): Promise<Reply>;
  ask<Type extends Query['type']>(query: QueryOf<Type>): Promise<QueryReply<Type>>;
  /** From now on a drop starts the seat grace. */
  holdSeat(): Promise<Reply>;
  /** The connection has gone. After `quit` the player has left their room and their name is free. */
  close(how: 'drop' | 'quit'): Promise<void>;
}

export interface HubStatus {
  readonly isHealthy: boolean;
  /** On this node. */
  readonly players: number;
  readonly rooms: number;
  readonly matches: number;
  /** Since this node started. */
  readonly commits: number;
  readonly refusals: number;
  readonly matchesEnded: number;
}

/** What the operator can do. Each reaches every node, and resolves to a sentence. */
export interface Operator {
  readonly clubs: ClubOperator;
  /** Takes the player out of their room and closes their connection. */
  kick(name: string): Promise<string | Refusal>;
  /** An IP address, or a name: then the identity, the name and, unless it is loopback, its address. */
  ban(target: string): Promise<string | Refusal>;
  unban(target: string): Promise<string | Refusal>;
  bans(): readonly string[];
  announce(text: string): Promise<string | Refusal>;
}

/** What the operator can do with clubs, which are given by name. */
export interface ClubOperator {
  /** The most recently active first. */
  list(): Promise<ClubRecord[]>;
  export(
    club: string,
    what: QueryOf<'exportClub'>['what'],
  ): Promise<ClubFacts['exportClub'] | Refusal>;
  import(text: string): Promise<string | Refusal>;
  delete(club: string): Promise<string | Refusal>;
  nameFounder(club: string, player: string): Promise<string | Refusal>;
}

/** Everything between the gateways and the store. */
export interface Hub {
  readonly operator: Operator;
  connect(credentials: Credentials, peer: Peer): Promise<Session | Refusal>;
  isBanned(address: string): boolean;
  status(): HubStatus;
  /**
   * Finishes the commands under way, closes every peer so that it may come back, and starts their
   * seat grace. The store, the bus and the logs are the caller's to close afterwards.
   */
  stop(): Promise<void>;
}
