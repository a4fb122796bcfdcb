import { setTimeout } from 'node:timers/promises';
import { spawn, type IPty } from '@lydell/node-pty';
import type { Size } from '../../src/terminal/terminal.ts';
import { Emulator } from '../../src/terminal/testing/emulator.ts';

const PACE_MS = 200;
const MAX_ACTS = 270;

export const KEYS = {
  enter: '\r',
  tab: '\t',
  backspace: '\x7f',
  up: '\x1b[A',
  down: '\x1b[B',
  ctrlC: '\x03',
  ctrlU: '\x15',
  ctrlZ: '\x1a',
} as const;

export interface PtySetup {
  readonly size: Size;
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
}

/** A program in a real pty, with someone at the keyboard. */
export class Pty extends Emulator {
  /** The exit code, once all of the output is on the screen. */
  readonly exited: Promise<number>;
  readonly #pty: IPty;
  #isRunning = true;

  constructor(command: string, args: readonly string[], { size, cwd, env }: PtySetup) {
    super(size);
    this.#pty = spawn(command, [...args], { cols: size.columns, rows: size.rows, cwd, env });
    this.#pty.onData((text) => void this.write(text));
    this.exited = new Promise((resolve) => {
      this.#pty.onExit(({ exitCode, signal }) => {
        this.#isRunning = false;
        void this.write('').then(() => resolve(signal ? 128 + signal : exitCode));
      });
    });
  }

  type(...keys: readonly string[]): void {
    this.#pty.write(keys.join(''));
  }

  /** Clicks the last place where the pattern shows, if it does. */
  click(pattern: RegExp): void {
    const point = this.find(pattern);
    if (!point) return;

    const { column, row } = point;
    this.type(`\x1b[<0;${column + 1};${row + 1}M\x1b[<0;${column + 1};${row + 1}m`);
  }

  /** Acts at a person's pace until the condition holds. */
  async keep(act: () => void, isDone: () => boolean): Promise<void> {
    for (let acts = 0; !isDone(); acts++) {
      if (acts > MAX_ACTS || !this.#isRunning)
        throw new Error(`It went no further than:\n${this.text}`);
      act();
      await setTimeout(PACE_MS);
    }
  }

  resize({ columns, rows }: Size): void {
    this.xterm.resize(columns, rows);
    this.#pty.resize(columns, rows);
  }

  /** Closes the window: the program gets SIGHUP, and its reads and writes fail. */
  hangUp(): Promise<number> {
    // node-pty leaves this method out of its types.
    if ('destroy' in this.#pty && typeof this.#pty.destroy === 'function') this.#pty.destroy();
    return this.exited;
  }

  kill(signal = 'SIGKILL'): Promise<number> {
    if (this.#isRunning) this.#pty.kill(signal);
    return this.exited;
  }
}
