import type { Seat } from '../../../step.ts';

/** A guess at who the mafia are, one bit for each seat. */
export type Team = number;

/** How well a fact fits a guess: 1 says nothing, and near 0 all but rules it out. */
export type Clue = (team: Team) => number;

export function isOn(team: Team, seat: Seat): boolean {
  return (team & (1 << seat)) !== 0;
}

export function countOn(team: Team, seats: readonly Seat[]): number {
  return seats.reduce((count, seat) => count + (isOn(team, seat) ? 1 : 0), 0);
}

/** How a stand fits, by whether the one who took it and its target are mafia. */
export interface Fit {
  readonly mafiaOnMafia: number;
  readonly mafiaOnTown: number;
  readonly townOnMafia: number;
}

/** A word or a vote, for or against another player. */
export interface Stand {
  readonly seat: Seat;
  readonly target: Seat;
  readonly fit: Fit;
}

/** `rest &= rest - 1` then takes that seat off, so a loop visits only the team's members. */
function lowestOn(team: Team): Seat {
  return 31 - Math.clz32(team & -team);
}

/**
 * A match has hundreds of stands. They fold into one factor for each mafioso and each pair of them,
 * so that weighing a team costs the same however many there are.
 */
export function clueOf(seats: number, stands: readonly Stand[]): Clue {
  const factors = Array<number>(seats * seats).fill(1);
  const scale = (one: Seat, other: Seat, by: number): void => {
    const index = Math.min(one, other) * seats + Math.max(one, other);
    factors[index] = (factors[index] ?? 1) * by;
  };
  for (const { seat, target, fit } of stands) {
    scale(seat, seat, fit.mafiaOnTown);
    scale(target, target, fit.townOnMafia);
    scale(seat, target, fit.mafiaOnMafia / (fit.mafiaOnTown * fit.townOnMafia));
  }

  return (team) => {
    let weight = 1;
    for (let rest = team; rest !== 0; rest &= rest - 1) {
      const row = lowestOn(rest) * seats;
      for (let others = rest; others !== 0; others &= others - 1) {
        weight *= factors[row + lowestOn(others)] ?? 1;
      }
    }
    return weight;
  };
}

function forEachTeam(size: number, seats: number, visit: (team: Team) => void, chosen = 0): void {
  if (size === 0) return visit(chosen);
  for (let last = size - 1; last < seats; last++) {
    forEachTeam(size - 1, last, visit, chosen | (1 << last));
  }
}

/** Each seat's chance of being mafia, from weighing every possible team against every clue. */
export function oddsOf(seats: number, mafia: number, clues: readonly Clue[]): number[] {
  const weights = Array<number>(seats).fill(0);
  let total = Number.MIN_VALUE;

  forEachTeam(mafia, seats, (team) => {
    let weight = 1;
    for (const clue of clues) {
      weight *= clue(team);
      if (weight === 0) return;
    }
    total += weight;
    for (let rest = team; rest !== 0; rest &= rest - 1) {
      const seat = lowestOn(rest);
      weights[seat] = (weights[seat] ?? 0) + weight;
    }
  });
  return weights.map((weight) => weight / total);
}
