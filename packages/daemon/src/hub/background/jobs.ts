import type { Clock } from '../../system/clock.ts';

/** Knows what a hub has under way, so that a stop can wait for it. */
export class BackgroundJobs {
  readonly #clock: Clock;
  readonly #onError: (error: unknown) => void;
  readonly #timers = new Set<() => void>();
  #underWay = 0;
  #onIdle: (() => void)[] = [];
  #isStopping = false;

  constructor(clock: Clock, onError: (error: unknown) => void) {
    this.#clock = clock;
    this.#onError = onError;
  }

  get isStopping(): boolean {
    return this.#isStopping;
  }

  track<Result>(work: Promise<Result>): Promise<Result> {
    this.#underWay++;
    work.then(this.#finish, this.#finish);
    return work;
  }

  /** Runs work that nobody waits for, unless the hub is stopping. */
  start(work: () => Promise<unknown>): void {
    if (!this.#isStopping) void this.track(work().catch(this.#onError));
  }

  /** Repeats work, with this pause between the end of one run and the start of the next. */
  every(milliseconds: number, work: () => Promise<unknown>): void {
    if (this.#isStopping) return;
    const cancel = this.#clock.after(milliseconds, () => {
      this.#timers.delete(cancel);
      this.start(() => work().finally(() => this.every(milliseconds, work)));
    });
    this.#timers.add(cancel);
  }

  /** Resolves when nothing is under way. */
  idle(): Promise<void> {
    return this.#underWay === 0
      ? Promise.resolve()
      : new Promise((resolve) => this.#onIdle.push(resolve));
  }

  stop(): Promise<void> {
    this.#isStopping = true;
    for (const cancel of this.#timers) cancel();
    return this.idle();
  }

  readonly #finish = (): void => {
    if (--this.#underWay === 0) for (const resolve of this.#onIdle.splice(0)) resolve();
  };
}
