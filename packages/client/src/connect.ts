import type { Refusal } from '@parlor/core';
import type { Connection, Snapshot } from './connection.ts';
import { DaemonConnection } from './daemon-connection.ts';
import type { Environment } from './environment.ts';
import type { Credentials } from './wire.ts';

export interface ConnectOptions extends Credentials {
  /** How long a welcome or a reply may take before the client tries a new socket. */
  readonly patienceMs?: number;
  readonly retryDelayMs?: (attempt: number) => number;
  /** For a player whose token will not be kept: a held seat would only lock them out of their name. */
  readonly leavesOnClose?: boolean;
}

/** From 0.1 s up to 3 s, spread so that a restarted daemon is not met by everyone at once. */
function backOff(attempt: number, chance: number): number {
  return Math.min(3000, 100 * 2 ** attempt) * (0.5 + chance / 2);
}

/**
 * Registers a player, or resumes the one whose token is given or stored under that name. It tries
 * once; from then on the connection mends itself. With `transfer` it takes over from another
 * device, and with `stage` it is no player, and only shows that room.
 */
export function connect(
  environment: Environment,
  options: ConnectOptions,
): Promise<Connection | Refusal> {
  const {
    patienceMs = 10_000,
    retryDelayMs = (attempt: number): number => backOff(attempt, environment.random()),
    leavesOnClose = false,
    ...given
  } = options;
  const stored = given.name === undefined ? undefined : environment.tokens?.find(given.name);
  const credentials = { ...given, token: given.token ?? stored };

  const setup = { environment, credentials, patienceMs, retryDelayMs, leavesOnClose };
  return new Promise((arrive) => new DaemonConnection(setup, arrive));
}

/** Resolves to the first snapshot that meets the condition, or to the last if the link closes. */
export function until(
  connection: Connection,
  condition: (snapshot: Snapshot) => boolean,
): Promise<Snapshot> {
  return new Promise((resolve) => {
    const stop = connection.subscribe(check);
    function check(): void {
      const { snapshot } = connection;
      if (!condition(snapshot) && snapshot.link.state !== 'closed') return;
      stop();
      resolve(snapshot);
    }
    check();
  });
}
