import type { Seat } from '../../step.ts';

export interface Count {
  readonly seat: Seat;
  readonly votes: number;
}

/** The votes against each player who has any, most first, and then in seat order. */
export function tallyOf(
  votes: readonly { readonly target: Seat | null; readonly weight?: number }[],
): Count[] {
  const totals = new Map<Seat, number>();
  for (const { target, weight = 1 } of votes) {
    if (target !== null) totals.set(target, (totals.get(target) ?? 0) + weight);
  }
  return Array.from(totals, ([seat, total]) => ({ seat, votes: total })).sort(
    (one, other) => other.votes - one.votes || one.seat - other.seat,
  );
}

/** All who share the most votes. */
export function leadersOf(tally: readonly Count[]): Seat[] {
  return tally.filter(({ votes }) => votes === tally[0]?.votes).map(({ seat }) => seat);
}

/** Whoever has more than half of the votes cast, and of any that are yet to come. */
export function majorityOf(tally: readonly Count[], uncast = 0): Seat | null {
  const cast = tally.reduce((sum, { votes }) => sum + votes, uncast);
  return tally.find(({ votes }) => votes * 2 > cast)?.seat ?? null;
}

export function countBallots(
  ballots: readonly { readonly isGuilty: boolean; readonly weight: number }[],
): { yes: number; no: number } {
  const count = { yes: 0, no: 0 };
  for (const { isGuilty, weight } of ballots) count[isGuilty ? 'yes' : 'no'] += weight;
  return count;
}
