import type { Refusal } from '@parlor/core';
import type {
  Command,
  Line,
  Query,
  QueryOf,
  QueryReply,
  Reply,
  SceneView,
  WebAddress,
} from '@parlor/core/protocol';
import type { ListedGame } from './games.ts';

export type Link =
  | { readonly state: 'online' }
  | { readonly state: 'retrying'; readonly attempt: number }
  /** For good: the player was replaced, kicked or banned, or closed it. */
  | { readonly state: 'closed'; readonly reason: Refusal | null };

/** What a client knows. It is immutable, and every string in it is safe to draw. */
export interface Snapshot {
  readonly link: Link;
  readonly you: { readonly id: string; readonly name: string };
  readonly room: SceneView | null;
  /** The games that this daemon offers. */
  readonly games: readonly ListedGame[];
  /** Where guests find the daemon's page; null if it serves none. */
  readonly web: WebAddress | null;
  /** The latest lines of this room, oldest first. */
  readonly lines: readonly Line[];
}

/** A registered player's connection to a daemon, which comes back by itself when it is lost. */
export interface Connection {
  /** As the player would type it. */
  readonly address: string;
  readonly token: string;
  readonly snapshot: Snapshot;
  /** How many times as fast as a wall clock the daemon's time runs. */
  readonly speed: number;
  /** Updates that arrive together make one call. Returns a function that stops listening. */
  readonly subscribe: (listener: () => void) => () => void;
  /** Service time, as near as this side can tell. */
  now(): number;
  /** Takes effect once, across reconnections. Neither this nor `ask` rejects. */
  send(command: Command): Promise<Reply>;
  ask<Type extends Query['type']>(query: QueryOf<Type>): Promise<QueryReply<Type>>;
  /**
   * For a device that has just woken, whose socket may only look open: tests the link and sets the
   * clock, or tries a lost link again, without waiting.
   */
  check(): void;
  /** The daemon then holds the player's seat for a while, unless they left first. */
  close(): void;
}
