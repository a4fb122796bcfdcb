/**
 * Makes this node's transactions on one key take turns. The store's sequence check is what keeps
 * them correct; this only spares them from failing it against each other.
 */
export class Locks {
  readonly #waiting = new Map<string, (() => void)[]>();

  /** Undefined when the lock was free, so that the usual case costs no promise. */
  take(key: string): Promise<void> | undefined {
    const waiting = this.#waiting.get(key);
    if (waiting) return new Promise((resolve) => waiting.push(resolve));
    this.#waiting.set(key, []);
    return undefined;
  }

  release(key: string): void {
    const next = this.#waiting.get(key)?.shift();
    if (next) next();
    else this.#waiting.delete(key);
  }

  async holding<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    await this.take(key);
    try {
      return await work();
    } finally {
      this.release(key);
    }
  }
}
