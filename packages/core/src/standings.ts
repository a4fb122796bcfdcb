import type { Seat } from './step.ts';

export interface Standing {
  readonly seat: Seat;
  /** From 1. Equal results share a rank: 1, 1, 3. */
  readonly rank: number;
  /** As the summary shows it: `6 guesses`, `won (Mafia)`. */
  readonly score: string;
  /** The score as a number, which simulations average. */
  readonly value: number;
  readonly won: boolean;
  /** In a game of teams: `town`, `mafia`. */
  readonly side?: string;
}

/** How a match ended. */
export interface Outcome {
  /** `Town wins`, `ann wins`. */
  readonly headline: string;
  /** Every seat, best first, those who left included. */
  readonly standings: readonly Standing[];
}

/** Sorts results by `merit`, highest first, and gives equal merits the same rank. */
export function ranked(
  results: readonly (Omit<Standing, 'rank'> & { merit: number })[],
): Standing[] {
  const sorted = results.toSorted((one, other) => other.merit - one.merit);
  let rank = 0;
  return sorted.map(({ merit, ...result }, place) => {
    if (merit !== sorted[place - 1]?.merit) rank = place + 1;
    return { rank, ...result };
  });
}
