/** A token bucket: so many at once, and so many more each second. Times are in milliseconds. */
export class Allowance {
  readonly #burst: number;
  readonly #perSecond: number;
  #left: number;
  #asOf = -Infinity;

  constructor(burst: number, perSecond: number) {
    this.#burst = burst;
    this.#perSecond = perSecond;
    this.#left = burst;
  }

  /** Spends one, if there is one. */
  take(now: number): boolean {
    if (this.secondsToWait(now) > 0) return false;
    this.#left -= 1;
    return true;
  }

  secondsToWait(now: number): number {
    const earned = ((now - this.#asOf) * this.#perSecond) / 1000;
    this.#left = Math.min(this.#burst, this.#left + earned);
    this.#asOf = now;
    return Math.max(0, (1 - this.#left) / this.#perSecond);
  }
}

const MAX_REMEMBERED = 10_000;

/** An allowance for each key. Past a bound, the one that was used longest ago is forgotten. */
export class Allowances {
  readonly #burst: number;
  readonly #perSecond: number;
  readonly #byKey = new Map<string, Allowance>();

  constructor(burst: number, perSecond: number) {
    this.#burst = burst;
    this.#perSecond = perSecond;
  }

  of(key: string): Allowance {
    const allowance = this.#byKey.get(key) ?? new Allowance(this.#burst, this.#perSecond);
    this.#byKey.delete(key);
    this.#byKey.set(key, allowance);

    const [oldest] = this.#byKey.keys();
    if (oldest && this.#byKey.size > MAX_REMEMBERED) this.#byKey.delete(oldest);
    return allowance;
  }
}
