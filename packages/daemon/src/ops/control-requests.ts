import type { DaemonStatus } from '../daemon.ts';
import type { Listening } from './data-folder.ts';

/** What the operator can ask of a running daemon, and what each is answered with. */
export interface ControlReplies {
  readonly status: Listening & DaemonStatus & { readonly version: string };
  readonly bans: { readonly bans: readonly string[] };
  readonly stop: Sentence;
  readonly kick: Sentence;
  readonly ban: Sentence;
  readonly unban: Sentence;
  readonly announce: Sentence;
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
