/* oxlint-disable no-restricted-globals -- This is what keeps the wall clock from a game. */

const FORBIDDEN = [
  [Math, 'random', 'Math.random was called. Draw from the rng, so that a match can be replayed.'],
  [Date, 'now', 'Date.now was called. Use context.now, so that a match can be replayed.'],
] as const;

/** Runs a check in which outside chance and time throw, so that even a rare effect is found. */
export function purely(check: () => void): void {
  const restorers = FORBIDDEN.map(([owner, name, complaint]) => {
    const real: unknown = Reflect.get(owner, name);
    Reflect.set(owner, name, () => {
      throw new Error(complaint);
    });
    return () => Reflect.set(owner, name, real);
  });
  try {
    check();
  } finally {
    for (const restore of restorers) restore();
  }
}
