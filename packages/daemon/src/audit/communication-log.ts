import type { Clock } from '../system/clock.ts';
import { pinoLines, type LogFile } from './log-file.ts';

export type CommunicationAction =
  | 'Connection opened'
  | 'Data received'
  | 'Data sent'
  | 'Connection refused'
  | 'Connection closed';

/** One line of the communication log. It has no place for a name, a room, a payload or a size. */
export interface CommunicationLogEntry {
  /** ISO 8601. */
  readonly time: string;
  /** The remote `ip:port`. */
  readonly address: string;
  readonly action: CommunicationAction;
}

/** Where the gateways note their traffic. Neither method throws. */
export interface CommunicationLog {
  /** Cheap enough for every message. The entries of one event-loop turn share one write. */
  record(action: CommunicationAction, address: string): void;
  /** Writes what has been recorded, without waiting for the end of the turn. */
  flush(): void;
}

/** While the file is failing, this many entries wait for it, and later ones are lost. */
export const MAX_WAITING_ENTRIES = 10_000;
const RETRY_MILLISECONDS = 1000;

/** Gathers the communication log's entries, and writes those of one turn together. */
export class CommunicationWriter implements CommunicationLog {
  readonly #file: LogFile;
  readonly #clock: Clock;
  readonly #onLoss: (entries: number) => void;
  readonly #format = pinoLines<CommunicationLogEntry>();
  #waiting: CommunicationLogEntry[] = [];
  #lost = 0;
  #isFlushDue = false;
  #cancelRetry: (() => void) | null = null;
  #lastTime = { wall: NaN, text: '' };

  constructor(file: LogFile, clock: Clock, onLoss: (entries: number) => void) {
    this.#file = file;
    this.#clock = clock;
    this.#onLoss = onLoss;
  }

  record(action: CommunicationAction, address: string, wall = this.#clock.wall()): void {
    if (this.#cancelRetry && this.#waiting.length >= MAX_WAITING_ENTRIES) {
      this.#lost++;
      return;
    }

    if (wall !== this.#lastTime.wall) this.#lastTime = { wall, text: new Date(wall).toISOString() };
    this.#waiting.push({ time: this.#lastTime.text, address, action });
    if (this.#isFlushDue) return;

    this.#isFlushDue = true;
    setImmediate(() => {
      this.#isFlushDue = false;
      this.flush();
    });
  }

  flush(): void {
    if (this.#cancelRetry || this.#writeWaiting()) return;

    this.#cancelRetry = this.#clock.after(RETRY_MILLISECONDS, () => {
      this.#cancelRetry = null;
      this.flush();
    });
  }

  close(): void {
    this.#cancelRetry?.();
    this.#writeWaiting();
    this.#waiting = [];
  }

  #writeWaiting(): boolean {
    if (this.#waiting.length === 0) return true;
    if (!this.#file.write(this.#format(this.#waiting))) return false;

    this.#waiting = [];
    if (this.#lost > 0) this.#onLoss(this.#lost);
    this.#lost = 0;
    return true;
  }
}
