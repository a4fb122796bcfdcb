import { RulesFault } from '@parlor/core';
import { causeOf } from '@parlor/node';
import { explainFault } from '@parlor/node/import-game';
import type { Clock } from '../system/clock.ts';

const QUIET_MILLISECONDS = 10_000;
const BUGS = [TypeError, RangeError, ReferenceError];

/** Dates each trouble and prints it. One that keeps happening is told once in ten seconds. */
export function diagnostics(
  clock: Clock,
  print: (line: string) => void,
): (what: string, error: unknown) => void {
  const told = new Set<string>();
  let toldSince = -Infinity;

  return (what, error) => {
    if (clock.monotonic() - toldSince >= QUIET_MILLISECONDS) {
      told.clear();
      toldSince = clock.monotonic();
    }
    if (told.has(what)) return;

    told.add(what);
    print(`${new Date(clock.wall()).toISOString()} ${what}: ${describe(error)}`);
  };
}

/** A bug's trace helps whoever mends it; for anything else the cause says it all. */
function describe(error: unknown): string {
  if (error instanceof RulesFault) return explainFault(error);
  const isBug = error instanceof Error && BUGS.some((kind) => error instanceof kind);
  return isBug ? (error.stack ?? error.message) : `${causeOf(error)}.`;
}
