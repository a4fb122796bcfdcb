import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';

/** Nothing is lost by giving up: every acknowledged move is on disk already. */
const STOP_MILLISECONDS = 15_000;

export interface StopRequests {
  /** Resolves at the first request. */
  readonly first: Promise<void>;
  request(this: void): void;
}

/**
 * Listens for SIGINT, SIGTERM, and the end of a parent that gave this process an IPC channel.
 * A repeated signal changes nothing, as npm passes on a Ctrl-C that has arrived already.
 */
export function stopRequests(): StopRequests {
  let request = (): void => {};
  const first = new Promise<void>((resolve) => (request = resolve));

  for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(event, request);
  // On Windows these mean a closed console and Ctrl-Break. Elsewhere SIGHUP reopens the logs.
  if (process.platform === 'win32') process.on('SIGHUP', request).on('SIGBREAK', request);
  closeLostTerminalsAtExit();
  process.channel?.unref();
  if (process.send && !process.connected) request();

  void first.then(() => setTimeout(giveUp, STOP_MILLISECONDS).unref());
  return { first, request };
}

/** Node resets each open terminal as it exits, and aborts if one has hung up. */
function closeLostTerminalsAtExit(): void {
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}

function giveUp(): void {
  console.error('The daemon took too long to stop, and ends now. No move is lost.');
  // `process.exit` would wait for the store's thread, which a disk that hangs never lets go.
  process.kill(process.pid, 'SIGKILL');
}
