import {
  startDaemonProcess,
  type DaemonProcess,
  type ProcessOptions,
} from '../../packages/daemon/src/testing/daemon-process.ts';
import { SPEED } from './plan.ts';

const BAD_DISK = new URL('bad-disk.js', import.meta.url).href;

/** What becomes of a daemon's next flushes. */
export interface DiskTrouble {
  readonly flushes: number;
  /** How much longer each takes, whether or not it fails in the end. */
  readonly milliseconds: number;
  readonly fails: boolean;
}

/** A data folder, and the daemon process that uses it just now. */
export class Node {
  /** Null while it is down. */
  process: DaemonProcess | null = null;
  /** What its runs have written to stderr. */
  readonly diagnostics: string[] = [];
  readonly #options: ProcessOptions;
  #startMilliseconds = 0;

  constructor(dataDir: string, flags: readonly string[], program: string) {
    const args = [`--speed=${SPEED}`, '--log-size=0', ...flags];
    this.#options = { dataDir, args, program, nodeFlags: [`--import=${BAD_DISK}`] };
  }

  async start(): Promise<void> {
    const began = performance.now();
    this.process = await startDaemonProcess(this.#options);
    this.#startMilliseconds = performance.now() - began;
  }

  troubleDisk(trouble: DiskTrouble): void {
    this.process?.child.send(trouble);
  }

  /** Starts it, and kills it once this fraction of its usual time to start has passed. */
  async killWhileStarting(fraction: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const delay = fraction * this.#startMilliseconds;
    this.process = await startDaemonProcess({
      ...this.#options,
      onLaunch: (child) => (timer = setTimeout(() => child.kill('SIGKILL'), delay)),
    }).catch(() => null);
    clearTimeout(timer);
    await this.end('SIGKILL');
  }

  /** Resolves to its exit code, which is null if the signal killed it. */
  async end(signal: 'SIGKILL' | 'SIGTERM'): Promise<number | null> {
    const { process } = this;
    if (!process) return null;
    this.process = null;
    const { code, stderr } = await process.kill(signal);
    this.diagnostics.push(...stderr.split('\n').filter(Boolean));
    return code;
  }
}
