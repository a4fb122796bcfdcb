import type { AnyGame, BotLevel } from '../game.ts';
import { withDefaults, type OptionValues } from '../options.ts';
import { hashOf, quickRng, type Rng } from '../random/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import type { Standing } from '../standings.ts';
import { stockFor, type AnyStock } from '../supply.ts';
import { autoplay } from './autoplay.ts';
import { openMatch, outcomeOf } from './match.ts';
import { optionToSeat, seatingFault } from './seating.ts';

export interface Simulation {
  readonly players: number;
  readonly matches: number;
  /** The same seed gives the same report. */
  readonly seed: number;
  /** Those that differ from the defaults, as `parseOption` gives them. */
  readonly options?: OptionValues;
  readonly level?: BotLevel;
  /** For a game with a supplier. */
  readonly stock?: AnyStock;
}

export interface Progress {
  readonly played: number;
  readonly matches: number;
}

type Figures =
  /** The share of matches that each side won, and under `draw` the share that nobody won. */
  | { readonly winRates: Readonly<Record<string, number>> }
  /** The mean of every seat's score in every match. */
  | { readonly meanScore: number };

export type SimulationReport = Figures & {
  readonly game: string;
  readonly players: number;
  readonly matches: number;
  readonly seed: number;
  readonly level: BotLevel;
  readonly options: OptionValues;
};

/**
 * Lets bots play many matches through the real rules. It yields after each one, so that a caller
 * can draw progress or stop, and returns the report, or why the set-up cannot be played.
 */
export function* simulate(
  game: AnyGame,
  simulation: Simulation,
): Generator<Progress, SimulationReport | Refusal> {
  const { players, matches, seed, level = 'normal', stock = {} } = simulation;
  if (!Number.isInteger(matches) || matches < 1) {
    return refuse('bad-matches', 'A simulation plays a whole number of matches, at least one.');
  }
  const options = withDefaults(game.options, simulation.options);
  const fault = seatingFault(game, options, players);
  if (fault) {
    const option = fault.code === 'bad-seats' && optionToSeat(game, options, players);
    return option ? refuse(fault.code, `${fault.message} Set ${option} to ${players}.`) : fault;
  }

  const settings = { players, matches, seed, level, options };
  const rng = quickRng(seed);
  const tally: Tally = { wins: new Map(), draws: 0, score: 0 };
  for (let played = 1; played <= matches; played++) {
    const standings = playOne(game, { ...settings, stock }, played, rng);
    if (isRefusal(standings)) return standings;
    count(tally, standings);
    yield { played, matches };
  }
  return { game: game.id, ...settings, ...figuresOf(tally, simulation) };
}

function playOne(
  game: AnyGame,
  { players, seed, level, options, stock }: Required<Simulation>,
  number: number,
  rng: Rng,
): readonly Standing[] | Refusal {
  const { supplier } = game;
  const drawn = supplier?.draw(stockFor(supplier, stock), { options, used: [], players }, rng) ?? {
    supply: null,
  };
  if (isRefusal(drawn)) return drawn;

  const opened = openMatch(game, {
    names: Array.from({ length: players }, (_, seat) => `bot${seat + 1}`),
    options,
    supply: drawn.supply,
    seed: hashOf(`${seed}:${number}`),
    at: 0,
  });
  if (isRefusal(opened)) return opened;

  let { match } = opened;
  const bots = { seats: players, levelOf: () => level, rng };
  for (const { step } of autoplay(game, { match, at: 0 }, bots)) match = step.match;
  return outcomeOf(game, match)?.standings ?? [];
}

interface Tally {
  /** By side. A side that has played and never won has 0. */
  readonly wins: Map<string, number>;
  draws: number;
  score: number;
}

function count(tally: Tally, standings: readonly Standing[]): void {
  const winners = new Set(standings.filter(({ won }) => won).map(({ side }) => side));
  if (winners.size === 0) tally.draws++;

  for (const side of new Set(standings.flatMap((standing) => standing.side ?? []))) {
    tally.wins.set(side, (tally.wins.get(side) ?? 0) + (winners.has(side) ? 1 : 0));
  }
  for (const { value } of standings) tally.score += value;
}

function figuresOf({ wins, draws, score }: Tally, { players, matches }: Simulation): Figures {
  if (wins.size === 0) return { meanScore: score / (matches * players) };

  const sides = [...wins].sort(([one], [other]) => (one < other ? -1 : 1));
  const rates = sides.map(([side, won]): [string, number] => [side, won / matches]);
  return { winRates: { ...Object.fromEntries(rates), draw: draws / matches } };
}
