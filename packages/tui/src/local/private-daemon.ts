import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isRefusal, refuse, type Refusal } from '@parlor/core';
import { causeOf } from '@parlor/node';
import type { Program } from './daemon-program.ts';
import { ownAddress, readListening } from './data-folder.ts';
import { awaitStartUp } from './start-up.ts';

/** Reads the daemon's output, which ends when the daemon does, and then removes its folder. */
const SWEEPER = `process.stdin.resume().on('close', () =>
  require('node:fs').rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 5 }))`;

export interface PrivateDaemon {
  readonly address: string;
  /** Resolves once it has ended and its folder is gone. */
  stop(): Promise<void>;
}

/**
 * Starts a daemon that leaves nothing behind, even if this process is killed: it ends when its IPC
 * channel closes. `settings` are `GAME_DAEMON_*` variables; the operator's own do not apply.
 */
export async function startPrivateDaemon(
  { command, args }: Program,
  settings: NodeJS.ProcessEnv,
  onTrouble?: (output: string) => void,
): Promise<PrivateDaemon | Refusal> {
  const folder = makeTemporaryFolder();
  if (isRefusal(folder)) return folder;

  const inherited = Object.entries(process.env).filter(
    ([name]) => !name.startsWith('GAME_DAEMON_'),
  );
  // Detached, so that what is sent to the terminal's job does not reach them.
  const apart = { detached: true, windowsHide: true };
  const sweeper = spawn(process.execPath, ['-e', SWEEPER, folder], {
    ...apart,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const daemon = spawn(
    command,
    [...args, 'start', `--data-dir=${folder}`, '--port=0', '--tbgp-port=0'],
    {
      ...apart,
      stdio: ['ignore', sweeper.stdin, 'pipe', 'ipc'],
      env: { ...Object.fromEntries(inherited), ...settings },
    },
  );
  sweeper.stdin.destroy();

  const ended = once(daemon, 'exit').catch(() => {});
  const stop = async (): Promise<void> => {
    daemon.kill('SIGKILL');
    await ended;
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };

  let lastWords = '';
  daemon.stderr?.setEncoding('utf8').on('data', (text: string) => (lastWords = text));
  if (onTrouble) daemon.stderr?.on('data', onTrouble);
  const listening = await awaitStartUp(daemon, {
    title: 'The daemon',
    check: () => readListening(folder),
    lastWords: () => lastWords,
  });
  return isRefusal(listening) ? listening : { address: ownAddress(listening), stop };
}

function makeTemporaryFolder(): string | Refusal {
  try {
    return mkdtempSync(join(tmpdir(), 'parlor-'));
  } catch (error) {
    const cure = 'Set TMPDIR to a folder that can.';
    return refuse('not-started', `${tmpdir()} cannot be written: ${causeOf(error)}. ${cure}`);
  }
}
