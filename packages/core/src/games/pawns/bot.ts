import type { BotLevel, Seen } from '../../game.ts';
import type { Rng } from '../../random/index.ts';
import { legalSteps, towardGoal } from './board.ts';
import { ODDS } from './odds.ts';
import type { PawnsAction } from './state.ts';
import { bestPlan } from './strategy.ts';
import { ownTurn, type PawnsView } from './view.ts';

/** How often an easy bot takes any step, without looking where it goes. */
const EASY_WANDERING = 1 / 3;

export function bot({ view, level }: Seen<PawnsView>, rng: Rng): PawnsAction | null {
  const turn = ownTurn(view);
  if (!turn) return null;
  if (turn.stepsLeft === null) return { type: 'roll' };

  const { pawns } = view.race;
  if (level === 'expert') {
    const { direction } = bestPlan(ODDS, pawns, turn.colour, turn.stepsLeft);
    return direction === null ? { type: 'stop' } : { type: 'step', direction };
  }
  if (level === 'easy' && rng.fraction() < EASY_WANDERING) {
    return { type: 'step', direction: rng.pick(legalSteps(pawns, turn.colour)) };
  }
  return { type: 'step', direction: towardGoal(pawns, turn.colour) };
}

/** A turn is up to three moves, so each is brisk. */
export function thinking(_view: PawnsView, _level: BotLevel, rng: Rng): number {
  return 450 + rng.int(350);
}
