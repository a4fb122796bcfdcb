import { BOT_LEVELS, type AnyGame } from '../../game.ts';
import type { Opening } from '../../match/index.ts';
import { seatingFault } from '../../match/seating.ts';
import { withDefaults, type OptionValues } from '../../options.ts';
import { hashOf, quickRng } from '../../random/index.ts';
import { isRefusal } from '../../refusal.ts';
import type { Kit } from '../kit.ts';
import { stockFor } from '../../supply.ts';
import { SAMPLE_STOCK } from '../sample-stock.ts';
import { testNames } from '../table.ts';
import { ensure, within } from './ensure.ts';
import { playTrial, type Position, type Style, type Trial } from './trial.ts';

/** A game under test, and the matches that every check looks at. */
export interface Subject {
  readonly game: AnyGame;
  readonly kit: Kit;
  readonly trials: readonly Trial[];
}

/** Throws at the first fault that it finds. */
export type Check = (subject: Subject) => void;

const LARGEST_TABLE = 12;
const SAMPLES_A_TRIAL = 12;

export function subjectOf(game: AnyGame, kit: Kit): Subject {
  const defaults = withDefaults(game.options);
  const plans: { options: OptionValues; seats: number; style: Style }[] = [];

  for (const [index, seats] of tableSizes(game, defaults).entries()) {
    const levels = index === 0 ? BOT_LEVELS : (['normal'] as const);
    for (const style of [...levels, 'timeouts', 'unruly', 'unruly'] as const) {
      plans.push({ options: defaults, seats, style });
    }
  }
  for (const chosen of kit.optionSets ?? []) {
    const options = withDefaults(game.options, chosen);
    const seats = Math.max(...tableSizes(game, options));
    plans.push({ options, seats, style: 'normal' }, { options, seats, style: 'unruly' });
  }

  const trials = plans.map(({ style, ...plan }, seed) =>
    playTrial(game, openingOf(game, kit, { ...plan, seed }), style, seed),
  );
  return { game, kit, trials };
}

export function openingOf(
  game: AnyGame,
  kit: Kit,
  { options, seats, seed }: { options: OptionValues; seats: number; seed: number },
): Opening {
  const drawn = game.supplier?.draw(
    stockFor(game.supplier, kit.stock ?? SAMPLE_STOCK),
    { options, used: [], players: seats },
    quickRng(seed),
  );
  if (isRefusal(drawn)) throw new Error(`The supplier refused: ${drawn.message}`);

  const supply = drawn?.supply ?? null;
  return { names: testNames(seats), options, supply, seed: hashOf(String(seed)), at: 60_000 };
}

/** The smallest, the ideal and the largest table that these options allow. */
function tableSizes(game: AnyGame, options: OptionValues): number[] {
  const { minSeats, idealSeats, maxSeats } = game.table(options);
  const largest = Math.min(maxSeats, Math.max(minSeats, LARGEST_TABLE));
  const sizes = [...new Set([minSeats, idealSeats, largest])].filter(
    (seats) => !seatingFault(game, options, seats),
  );
  ensure(sizes.length > 0, `No table can play ${JSON.stringify(options)}.`);
  return sizes;
}

type Visit = (position: Position, trial: Trial) => void;

export function atEveryPosition({ trials }: Subject, visit: Visit): void {
  for (const trial of trials) visitAll(trial, trial.positions, visit);
}

/** For dear checks: the deal and a seeded sample of the later positions of each running match. */
export function atSomePositions({ trials }: Subject, visit: Visit): void {
  for (const [seed, trial] of trials.entries()) {
    const running = trial.positions.filter(({ next }) => next !== null);
    const later = quickRng(seed).shuffle(running.slice(1)).slice(0, SAMPLES_A_TRIAL);
    visitAll(trial, [...running.slice(0, 1), ...later], visit);
  }
}

export function atEveryEnd({ trials }: Subject, visit: Visit): void {
  for (const trial of trials) visitAll(trial, trial.positions.slice(-1), visit);
}

function visitAll(trial: Trial, positions: readonly Position[], visit: Visit): void {
  for (const position of positions) {
    within(`${trial.title}, after step ${position.match.steps - 1}`, () => visit(position, trial));
  }
}
