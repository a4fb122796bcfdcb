// What a bot makes of the public record: a chance for every possible set of traitors.
import type { BotLevel, Seat } from '../../sdk/index.ts';
import {
  MAX_PLAYERS,
  sabotagesToFail,
  teamSizeNow,
  traitorCount,
  type Chronicle,
  type Proposal,
} from './state.ts';

/** Seats as bits, since a bot weighs up to 126 sets against each vote. */
type SeatSet = number;

const SIZES = Array.from(
  { length: 2 ** MAX_PLAYERS },
  (_, set) => set.toString(2).replaceAll('0', '').length,
);

/** How often a traitor in a team is taken to sabotage it. */
const SABOTAGE_RATE = 0.7;
/** How much likelier a set becomes for each vote, or leader's team, that would have served it. */
const TELL: Readonly<Record<BotLevel, number>> = { easy: 1, normal: 1.8, expert: 2.6 };
/** A team is approved if it is at least this safe, as a share of the safest that the bot can see. */
const STANDARD: Readonly<Record<BotLevel, number>> = { easy: 0.15, normal: 0.7, expert: 0.75 };

export class Belief {
  readonly #needed: number;
  readonly #sets: readonly SeatSet[];
  readonly #chances: readonly number[];

  /** `leanings` are by seat: how much likelier the talk has made it that each is a traitor. */
  constructor(record: Chronicle, self: Seat, level: BotLevel, leanings: readonly number[] = []) {
    const players = record.names.length;
    const count = traitorCount(players);
    const sets = [...Array(2 ** players).keys()].filter(
      (set) => SIZES[set] === count && !has(set, self),
    );
    const evidence = record.proposals.map((proposal) => likelihoodOf(proposal, TELL[level]));
    const weights = sets.map((set) => {
      const said = leanings.reduce(
        (weight, leaning, seat) => (has(set, seat) ? weight * leaning : weight),
        1,
      );
      return evidence.reduce((weight, likelihood) => weight * likelihood(set), said);
    });

    const total = weights.reduce((sum, weight) => sum + weight, 0);
    this.#needed = sabotagesToFail(players, record.expedition);
    this.#sets = sets;
    this.#chances = weights.map((weight) => weight / total);
  }

  suspicionOf(seat: Seat): number {
    return 1 - this.#chanceOfFewer(1, setOf([seat]));
  }

  /** The chance that this team has too few traitors to fail the next expedition. */
  safetyOf(team: readonly Seat[]): number {
    return this.#chanceOfFewer(this.#needed, setOf(team));
  }

  /** Adds to `start` the safest of `candidates`, one at a time. Of equals, the first is taken. */
  safestTeam(start: readonly Seat[], candidates: readonly Seat[], size: number): Seat[] {
    const team = [...start];
    while (team.length < size) {
      const free = candidates.filter((seat) => !team.includes(seat));
      const merits = free.map((seat) => this.#chanceOfFewer(1, setOf([...team, seat])));
      const top = Math.max(...merits);
      const best = free.find((_, index) => (merits[index] ?? 0) >= top * 0.999);
      if (best === undefined) break;
      team.push(best);
    }
    return team;
  }

  #chanceOfFewer(traitors: number, among: SeatSet): number {
    return this.#sets.reduce(
      (sum, set, index) =>
        sizeOf(set & among) < traitors ? sum + (this.#chances[index] ?? 0) : sum,
      0,
    );
  }
}

/** Before the first expedition nothing is known, and any team will do. */
export function looksSafe(view: Chronicle, self: Seat, belief: Belief, level: BotLevel): boolean {
  if (view.expedition === 1) return true;
  const best = belief.safestTeam([self], [...view.names.keys()], teamSizeNow(view));
  return belief.safetyOf(view.team) >= STANDARD[level] * belief.safetyOf(best);
}

function setOf(seats: readonly Seat[]): SeatSet {
  return seats.reduce((set, seat) => set | (1 << seat), 0);
}

function has(set: SeatSet, seat: Seat): boolean {
  return (set & (1 << seat)) !== 0;
}

function sizeOf(set: SeatSet): number {
  return SIZES[set] ?? 0;
}

/** How likely this proposal and its result were, if these are the traitors. */
function likelihoodOf(proposal: Proposal, tell: number): (traitors: SeatSet) => number {
  const { leader, team, votes, sabotages, expedition } = proposal;
  const members = setOf(team);
  const ayes = setOf([...votes.keys()].filter((seat) => votes[seat]));
  const needed = sabotagesToFail(votes.length, expedition);
  // A vote that nearly everyone cast says little of whoever cast it.
  const usualAyes = sizeOf(ayes) / votes.length;

  return (traitors) => {
    const aboard = sizeOf(traitors & members);
    const isDoomed = aboard >= needed;
    const extraAyes = sizeOf(traitors & ayes) - usualAyes * sizeOf(traitors);
    const isOddTeam = has(traitors, leader) && !isDoomed;
    const tells = (isDoomed ? extraAyes : -extraAyes) - Number(isOddTeam);
    return tell ** tells * (sabotages === null ? 1 : chanceOfSabotages(sabotages, aboard));
  };
}

/** Never quite nought, since a traitor reasons as if loyal, against facts that prove otherwise. */
function chanceOfSabotages(sabotages: number, aboard: number): number {
  if (sabotages > aboard) return 1e-6;
  let ways = 1;
  for (let taken = 0; taken < sabotages; taken++) ways *= (aboard - taken) / (taken + 1);
  return ways * SABOTAGE_RATE ** sabotages * (1 - SABOTAGE_RATE) ** (aboard - sabotages);
}
