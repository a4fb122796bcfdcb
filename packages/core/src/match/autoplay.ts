import type { AnyGame, BotLevel } from '../game.ts';
import type { Rng } from '../random/index.ts';
import { isRefusal } from '../refusal.ts';
import type { Seat } from '../step.ts';
import { deadlineOf, playMove, seenBy, type Match, type MatchStep, type Move } from './match.ts';

/** Far more than any game takes. */
const MAX_STEPS_A_SEAT = 10_000;

export interface Autoplay {
  readonly seats: number;
  readonly levelOf: (seat: Seat) => BotLevel;
  readonly rng: Rng;
}

/**
 * Lets bots play a match to its end, in memory, yielding each move and its step. Bots take no time
 * and move in a random order; when none has anything to do, the deadline passes.
 */
export function* autoplay(
  game: AnyGame,
  start: { readonly match: Match; readonly at: number },
  bots: Autoplay,
): Generator<{ move: Move; step: MatchStep }> {
  let { match, at } = start;
  let deadline = deadlineOf(game, match);
  while (deadline !== null) {
    if (match.steps > MAX_STEPS_A_SEAT * bots.seats) {
      throw new Error(`A match of ${game.id} has not ended after ${match.steps} steps.`);
    }
    const input = nextBotInput(game, match, bots);
    if (!input) at = Math.max(at, deadline);

    const move: Move = { at, input: input ?? { type: 'timeout' } };
    const step = playMove(game, match, move);
    if (isRefusal(step)) throw new Error(`${JSON.stringify(move)} was refused: ${step.message}`);
    match = step.match;
    deadline = deadlineOf(game, match);
    yield { move, step };
  }
}

function nextBotInput(game: AnyGame, match: Match, bots: Autoplay): Move['input'] | null {
  const seats = Array.from({ length: bots.seats }, (_, seat) => seat);
  for (const seat of bots.rng.shuffle(seats)) {
    const seen = seenBy(game, match, { seat, level: bots.levelOf(seat) });
    const action = game.prompt(seen.view) && game.bot(seen, bots.rng);
    if (action !== null) return { type: 'act', seat, action };
  }
  return null;
}
