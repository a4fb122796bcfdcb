import type { Clock } from '../system/clock.ts';
import type {
  CommunicationAction,
  CommunicationLog,
  CommunicationWriter,
} from './communication-log.ts';

const MINUTE = 60_000;

/**
 * Folds each connection's data entries into one a minute: `Data received` if the client sent
 * anything, and otherwise `Data sent`. They are dated to the minute's start and written at its end
 * in order of address, so that neither time nor order tells who heard from whom.
 */
export class MinuteFolder implements CommunicationLog {
  readonly #writer: CommunicationWriter;
  readonly #clock: Clock;
  readonly #folded = new Map<string, CommunicationAction>();
  #minute: { readonly start: number; readonly cancel: () => void } | null = null;

  constructor(writer: CommunicationWriter, clock: Clock) {
    this.#writer = writer;
    this.#clock = clock;
  }

  record(action: CommunicationAction, address: string): void {
    if (action === 'Data received' || action === 'Data sent') {
      this.#fold(action, address);
      return;
    }
    if (action === 'Connection closed') this.#release(address);
    this.#writer.record(action, address);
  }

  flush(): void {
    this.#writer.flush();
  }

  close(): void {
    this.#endMinute();
    this.#writer.close();
  }

  #fold(action: CommunicationAction, address: string): void {
    const now = this.#clock.wall();
    const start = now - (now % MINUTE);
    if (this.#minute?.start !== start) {
      this.#endMinute();
      this.#minute = { start, cancel: this.#endAt(start + MINUTE) };
    }
    if (this.#folded.get(address) !== 'Data received') this.#folded.set(address, action);
  }

  /** A timer may fire a little early, so it waits a little longer. */
  #endAt(wall: number): () => void {
    return this.#clock.after(wall - this.#clock.wall() + 50, () => this.#endMinute());
  }

  #endMinute(): void {
    for (const address of [...this.#folded.keys()].sort()) this.#release(address);
    this.#minute?.cancel();
    this.#minute = null;
  }

  #release(address: string): void {
    const action = this.#folded.get(address);
    if (action) this.#writer.record(action, address, this.#minute?.start);
    this.#folded.delete(address);
  }
}
