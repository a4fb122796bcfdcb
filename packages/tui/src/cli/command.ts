// What every subcommand is given, and how it fails.
import { isRefusal, type Refusal } from '@parlor/core';
import { UsageError } from '@parlor/node/command-line';
import { readText } from '../local/read-text.ts';
import { isDumb } from '../terminal/abilities.ts';
import type { Flags } from './flags.ts';

const MAX_CERTIFICATE_BYTES = 2 ** 20;

export interface Invocation {
  readonly operands: readonly string[];
  readonly flags: Flags;
  /** Aborts on SIGINT, SIGTERM and SIGHUP. */
  readonly signal: AbortSignal;
}

export type Run = (invocation: Invocation) => Promise<void>;

/** Exit code 1. The message gives the cause and the cure. */
export class Failure extends Error {}

export function orFail<Value>(outcome: Value | Refusal): Value {
  if (isRefusal(outcome)) throw new Failure(outcome.message);
  return outcome;
}

export function orWrongUsage<Value>(outcome: Value | Refusal): Value {
  if (isRefusal(outcome)) throw new UsageError(outcome.message);
  return outcome;
}

/** The PEM text that `--ca` names. */
export async function readCertificate(path: string | undefined): Promise<string | undefined> {
  if (path === undefined) return undefined;

  const pem = orFail(await readText(path, MAX_CERTIFICATE_BYTES));
  if (pem.includes('-----BEGIN CERTIFICATE-----')) return pem;
  throw new Failure(`${path} holds no PEM certificate. --ca takes the certificate, not its key.`);
}

/** Line mode is for whoever asks for it, and for anything that cannot move a cursor. */
export function isFullScreen({ plain }: Flags): boolean {
  return !plain && process.stdin.isTTY && process.stdout.isTTY && !isDumb(process.env.TERM);
}
