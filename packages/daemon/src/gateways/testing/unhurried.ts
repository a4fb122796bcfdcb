import type { AnyGame } from '@parlor/core';

/** The timers that a match waits out however quickly its players answer. */
const PACING = new Set(['drawSeconds', 'revealSeconds', 'breakSeconds']);

/**
 * Options for a match on a sped-up daemon: it moves on at once by itself, and never times a player
 * out, however busy the machine is.
 */
export function unhurried(game: AnyGame): [option: string, value: number][] {
  return Object.entries(game.options).flatMap(([name, spec]) =>
    spec.kind === 'number' && spec.group === 'Timers'
      ? [[name, PACING.has(name) ? 1 : spec.max] as const]
      : [],
  );
}
