import type { ClubFacts } from '@parlor/core/protocol';
import type { DaemonStatus } from '../daemon.ts';
import type { ClubRecord } from '../hub/clubs/records.ts';
import type { Listening } from './data-folder.ts';

/** How this run was started. */
export interface ProgramFacts extends Listening {
  readonly version: string;
  /** The ids of those that it offers. */
  readonly games: readonly string[];
  readonly hasPassword: boolean;
}

/** What the operator can ask of a running daemon, and what each is answered with. */
export interface ControlReplies {
  readonly status: ProgramFacts & DaemonStatus;
  readonly bans: { readonly bans: readonly string[] };
  readonly stop: Sentence;
  readonly kick: Sentence;
  readonly ban: Sentence;
  readonly unban: Sentence;
  readonly announce: Sentence;
  readonly clubs: { readonly clubs: readonly ClubRecord[] };
  readonly importClub: Sentence;
  readonly deleteClub: Sentence;
  /** These two take a pair in JSON: the club, and the kind of export or the player. */
  readonly exportClub: ClubFacts['exportClub'];
  readonly nameFounder: Sentence;
}

export interface Sentence {
  readonly message: string;
}

/** `backup` is answered with the database itself. */
export type ControlRequest = keyof ControlReplies | 'backup';

/** The content of `control.json`: a loopback port, and the secret that this run answers to. */
export interface ControlKey {
  readonly port: number;
  readonly secret: string;
}
