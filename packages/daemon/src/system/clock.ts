/** The machine's clocks and timers, which a test replaces. */
export interface Clock {
  /** Milliseconds since 1970. It may jump, so it only dates things. */
  wall(): number;
  /** Milliseconds since some moment. It never steps back. */
  monotonic(): number;
  /** Calls `task` after this many milliseconds. The result cancels it. */
  after(milliseconds: number, task: () => void): () => void;
}

/** About 25 days. Given more, `setTimeout` rings at once. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

export const systemClock: Clock = {
  wall: () => Date.now(),
  monotonic: () => performance.now(),
  after(milliseconds, task) {
    let timer: NodeJS.Timeout;
    function wait(left: number): void {
      const ring = left > LONGEST_TIMEOUT ? () => wait(left - LONGEST_TIMEOUT) : task;
      timer = setTimeout(ring, Math.min(left, LONGEST_TIMEOUT));
    }
    wait(milliseconds);
    return () => clearTimeout(timer);
  },
};
