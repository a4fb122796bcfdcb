import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PROBE = new URL('probe.js', import.meta.url).href;
const DAEMON = new URL('../../packages/daemon/bin/game-daemon.js', import.meta.url);

/** Beside the checkout, since the system's temporary folder may be in memory, where a flush is free. */
const SCRATCH = fileURLToPath(new URL('../../node_modules/.cache/', import.meta.url));

/** The limits are still metered, but one driver on one address never reaches them. */
const DAEMON_FLAGS = ['--port=0', '--tbgp-port=0', '--rate-limit=100000', '--max-per-address=0'];

export interface Usage {
  /** User and system time, of all threads. */
  readonly cpuUs: number;
  readonly rss: number;
  readonly heapUsed: number;
  readonly timers: number;
}

/** A server in a process of its own, listening on loopback. It ends with this one at the latest. */
export interface Server {
  readonly port: number;
  readonly startMs: number;
  /** With `collect`, after a full garbage collection. */
  usage(options?: { collect: boolean }): Promise<Usage>;
  /** From now on, each of SQLite's commits blocks its thread for this much longer. */
  slowFlushes(milliseconds: number): Promise<void>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export async function startServer(program: URL, args: readonly string[] = []): Promise<Server> {
  const startedAt = performance.now();
  const child = fork(program, args, {
    execArgv: ['--expose-gc', `--import=${PROBE}`],
    env: { NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const failIfEnded = (): never => {
    throw new Error(`${fileURLToPath(program)} ended before its time.`);
  };
  child.once('exit', failIfEnded);
  const [{ port }] = await once(child, 'message');

  return {
    port,
    startMs: performance.now() - startedAt,
    async usage(options = { collect: false }) {
      child.send(options);
      const [usage] = await once(child, 'message');
      return usage;
    },
    async slowFlushes(flushMs) {
      child.send({ flushMs });
      await once(child, 'message');
    },
    async stop(signal) {
      child.off('exit', failIfEnded).kill(signal);
      await once(child, 'exit');
    },
  };
}

/** The built daemon with its defaults: SQLite flushed at every commit, and both logs. */
export function startDaemon(dataDir = scratchFolder(), ...flags: string[]): Promise<Server> {
  return startServer(DAEMON, ['start', `--data-dir=${dataDir}`, ...DAEMON_FLAGS, ...flags]);
}

/** It is removed as this process ends. */
export function scratchFolder(): string {
  mkdirSync(SCRATCH, { recursive: true });
  const folder = mkdtempSync(join(SCRATCH, 'parlor-bench-'));
  process.setMaxListeners(0);
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
