import { createHash, timingSafeEqual } from 'node:crypto';
import { refuse, type Refusal } from '@parlor/core';
import { counted } from '@parlor/core/text';
import { TokenBuckets } from '@parlor/node';
import type { Clock } from '../../system/clock.ts';
import { networkOf, type Address } from './address.ts';

const FREE_MISSES = 10;
const MISSES_PER_SECOND = 1 / 6;

/** A password or shared secret. It is compared in constant time, and guessing it is slow. */
export class Secret {
  readonly #digest: Buffer;
  readonly #wrong: Refusal;
  readonly #clock: Clock;
  /** By network. */
  readonly #misses = new TokenBuckets(FREE_MISSES, MISSES_PER_SECOND);

  constructor(secret: string, wrong: Refusal, clock: Clock) {
    this.#digest = digestOf(secret);
    this.#wrong = wrong;
    this.#clock = clock;
  }

  check(attempt: string, from: Address): Refusal | null {
    const now = this.#clock.monotonic();
    const misses = this.#misses.of(networkOf(from));

    // Even the right one must wait, or the wait would not slow a guesser down.
    const wait = Math.ceil(misses.secondsToWait(now));
    if (wait > 0) {
      const message = `Too many wrong attempts. Try again in ${counted(wait, 'second')}.`;
      return refuse(this.#wrong.code, message);
    }
    if (timingSafeEqual(digestOf(attempt), this.#digest)) return null;

    misses.take(now);
    return this.#wrong;
  }
}

/** Digests have one length, whatever was typed. A TBGP line cannot keep spaces at its ends. */
function digestOf(text: string): Buffer {
  return createHash('sha256').update(text.trim().normalize('NFC')).digest();
}
