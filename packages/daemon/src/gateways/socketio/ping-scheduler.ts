import type { Clock } from '../../system/clock.ts';
import { ping, type EngineSocket } from './engine-socket.ts';

const ROUND_MILLISECONDS = 25_000;
/** Enough that a group of the largest crowd holds nobody's reply up for long. */
export const GROUPS = 20;
export const GROUP_MILLISECONDS = ROUND_MILLISECONDS / GROUPS;

/** For engine.io, which pings only a client that has missed a round, and drops a silent one. */
export const PING_SETTINGS = { pingInterval: ROUND_MILLISECONDS + 5000, pingTimeout: 15_000 };

/**
 * Pings every client once a round, a group at a time. engine.io would wake the process for each by
 * itself, at several times the cost. Every answer puts its timer off, whoever sent the ping.
 */
export class PingScheduler {
  readonly #clock: Clock;
  readonly #groups = Array.from({ length: GROUPS }, () => new Set<EngineSocket>());
  #arrivals = 0;
  #cancel: (() => void) | null = null;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  add(wire: EngineSocket): void {
    this.#groups[this.#arrivals++ % GROUPS]?.add(wire);
    wire.on('close', () => this.#remove(wire));
    if (!this.#cancel) this.#callLater(0);
  }

  #remove(wire: EngineSocket): void {
    for (const group of this.#groups) group.delete(wire);
    if (this.#groups.some(({ size }) => size > 0)) return;
    this.#cancel?.();
    this.#cancel = null;
  }

  #callLater(group: number): void {
    this.#cancel = this.#clock.after(GROUP_MILLISECONDS, () => {
      this.#callLater((group + 1) % GROUPS);
      for (const wire of this.#groups[group] ?? []) ping(wire);
    });
  }
}
