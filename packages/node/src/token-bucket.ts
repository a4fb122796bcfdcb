/** A rate limit: so many at once, and so many more each second. Times are in milliseconds. */
export class TokenBucket {
  readonly #burst: number;
  readonly #perSecond: number;
  #left: number;
  #asOf = -Infinity;

  constructor(burst: number, perSecond: number) {
    this.#burst = burst;
    this.#perSecond = perSecond;
    this.#left = burst;
  }

  /** Spends this many, if there are as many. */
  take(now: number, amount = 1): boolean {
    if (this.secondsToWait(now, amount) > 0) return false;
    this.#left -= amount;
    return true;
  }

  secondsToWait(now: number, amount = 1): number {
    const earned = ((now - this.#asOf) * this.#perSecond) / 1000;
    this.#left = Math.min(this.#burst, this.#left + earned);
    this.#asOf = now;
    return Math.max(0, (amount - this.#left) / this.#perSecond);
  }
}

const MAX_REMEMBERED = 10_000;

/** A bucket for each key. Past a bound, the one that was used longest ago is forgotten. */
export class TokenBuckets {
  readonly #burst: number;
  readonly #perSecond: number;
  readonly #byKey = new Map<string, TokenBucket>();

  constructor(burst: number, perSecond: number) {
    this.#burst = burst;
    this.#perSecond = perSecond;
  }

  of(key: string): TokenBucket {
    const bucket = this.#byKey.get(key) ?? new TokenBucket(this.#burst, this.#perSecond);
    this.#byKey.delete(key);
    this.#byKey.set(key, bucket);

    const [oldest] = this.#byKey.keys();
    if (oldest && this.#byKey.size > MAX_REMEMBERED) this.#byKey.delete(oldest);
    return bucket;
  }
}
