import type { Refusal } from '@parlor/core';
import { TokenBucket } from '@parlor/node';
import type { Clock } from '../../system/clock.ts';
import type { Limits } from '../settings.ts';
import { flood, tooFast, unread } from './refusals.ts';

/** Holds one connection's traffic, in and out, against the limits. */
export class RateLimiter {
  readonly #limits: Limits;
  readonly #clock: Clock;
  readonly #commands: TokenBucket;
  readonly #messages: TokenBucket;
  #largestUnread = 0;

  constructor(limits: Limits, clock: Clock) {
    this.#limits = limits;
    this.#clock = clock;
    this.#commands = new TokenBucket(5 * limits.rate, limits.rate);
    // Wide enough that a pasted page is only refused, and never taken for a flood.
    this.#messages = new TokenBucket(30 * limits.rate, 2 * limits.rate);
  }

  /** Counts a command. A refusal is its reply. */
  command(): Refusal | null {
    return this.#allows(this.#commands) ? null : tooFast(this.#limits);
  }

  /** Counts anything that arrives, a command or not. A refusal ends the connection. */
  message(): Refusal | null {
    return this.#allows(this.#messages) ? null : flood(this.#limits);
  }

  /**
   * Counts `size` bytes going out behind a `backlog` of unread ones. A refusal ends the connection.
   * The largest message is not held against the reader, as an export alone may pass the limit.
   */
  output(size: number, backlog: number): Refusal | null {
    const { unreadBytes } = this.#limits;
    this.#largestUnread = Math.max(size, Math.min(this.#largestUnread, backlog));

    const isOverrun = unreadBytes > 0 && backlog + size - this.#largestUnread > unreadBytes;
    return isOverrun ? unread(this.#limits) : null;
  }

  #allows(allowance: TokenBucket): boolean {
    return this.#limits.rate === 0 || allowance.take(this.#clock.monotonic());
  }
}
