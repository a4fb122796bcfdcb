import type { Connection, ListedGame } from '@parlor/client';
import type { Refusal } from '@parlor/core';

export interface Preferences {
  readonly name: string | null;
  /** The most recent first. */
  readonly servers: readonly string[];
  readonly mouse: boolean;
  /** Hides the role and the invitation code until a key is pressed. */
  readonly streamer: boolean;
}

export interface Visit {
  readonly address: string;
  readonly name: string;
  readonly password?: string;
  /** A code from the player's other device, which decides the name. */
  readonly transfer?: string;
  /** The lines that a scene repeats are not wanted. */
  readonly drawsScenes?: boolean;
}

/** A daemon that this program started. */
export interface LocalDaemon {
  readonly address: string;
  /** The commands with which guests join; none for a private daemon. */
  readonly guestCommands: readonly string[];
}

/** What only someone at this machine may do. */
export interface LocalPowers {
  /** A daemon in a temporary folder, on free ports, which ends with this program. */
  startPrivate(): Promise<LocalDaemon | Refusal>;
  /** A daemon for friends, which stays up if others are still there when this program ends. */
  host(reach: 'machine' | 'network'): Promise<LocalDaemon | Refusal>;
  /** Writes a new file in the working folder, never over an old one, and resolves to its path. */
  saveFile(name: string, content: string): Promise<string | Refusal>;
}

/** All that the screens may ask of the world outside. */
export interface Platform {
  readonly preferences: Preferences;
  remember(changes: Partial<Preferences>): void;
  /**
   * Registers, or resumes with the token kept for this server and name. Among the refusals are
   * `unreachable`, `password` (missing or wrong), `bad-name` and `name-taken`.
   */
  connect(visit: Visit): Promise<Connection | Refusal>;
  /** What this machine's daemon program offers, to show before any connection. */
  games(): Promise<readonly ListedGame[] | Refusal>;
  /** Null for a guest over SSH. */
  readonly local: LocalPowers | null;
}

/** Where the app begins. What is given is not asked for. */
export type Launch = {
  readonly name?: string;
  readonly room?: string;
  readonly password?: string;
  readonly transfer?: string;
} & (
  | { readonly start: 'menu' }
  | { readonly start: 'connect'; readonly address: string; readonly needsNewName?: true }
  | { readonly start: 'play'; readonly game: string }
  | { readonly start: 'host'; readonly reach?: 'machine' | 'network' }
);
