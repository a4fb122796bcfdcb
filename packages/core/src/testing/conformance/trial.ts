import type { AnyGame, BotLevel } from '../../game.ts';
import {
  deadlineOf,
  openMatch,
  playMove,
  seenBy,
  type Match,
  type MatchRecord,
  type MatchStep,
  type Move,
  type Opening,
} from '../../match/index.ts';
import { quickRng, type Rng } from '../../random/index.ts';
import { isRefusal } from '../../refusal.ts';
import type { Seat } from '../../step.ts';
import { deepFreeze, ensure, within } from './ensure.ts';

/** Who moves: bots of one level, nobody, or players who also dither, pick at random and leave. */
export type Style = BotLevel | 'timeouts' | 'unruly';

/** A match as it stood after one step. */
export interface Position extends MatchStep {
  readonly at: number;
  /** The seats that have not left. */
  readonly present: readonly Seat[];
  /** The move that was played from here; null at the end. */
  readonly next: Move | null;
}

/** One whole match, every state of it frozen. */
export interface Trial {
  readonly title: string;
  readonly style: Style;
  readonly opening: Opening;
  readonly seats: readonly Seat[];
  /** Every seat, and a spectator. */
  readonly viewers: readonly (Seat | null)[];
  readonly positions: readonly Position[];
}

const MAX_STEPS = 5000;

/** `seed` is the number that the opening's was made from, as a `TestTable` takes it. */
export function playTrial(game: AnyGame, opening: Opening, style: Style, seed = 0): Trial {
  const seats = opening.names.map((_, seat) => seat);
  const title = `${seats.length} seats, ${style}, ${JSON.stringify(opening.options)}, seed ${seed}`;
  const positions: Position[] = [];
  within(
    () => `${title}, ${placeIn(positions)}`,
    () => playOut(game, deepFreeze(opening), style, positions),
  );
  return { title, style, opening, seats, viewers: [...seats, null], positions };
}

export function recordOf(game: AnyGame, { opening, seats, positions }: Trial): MatchRecord {
  const moves = positions.flatMap(({ next }) => next ?? []);
  return { game: game.id, gameVersion: game.version, opening, botSeats: seats, moves, chat: [] };
}

/** Plays a move that the rules must accept. */
export function mustPlay(game: AnyGame, match: Match, move: Move): MatchStep {
  const step = playMove(game, match, move);
  if (!isRefusal(step)) return step;
  throw new Error(`${JSON.stringify(move.input)} was refused: ${step.message}`);
}

function placeIn(positions: readonly Position[]): string {
  const input = positions.at(-1)?.next?.input;
  return `at step ${positions.length}: ${input ? JSON.stringify(input) : 'the deal'}`;
}

/** Adds to `positions` as it goes, so that they tell how far it got. */
function playOut(game: AnyGame, opening: Opening, style: Style, positions: Position[]): void {
  const opened = openMatch(game, opening);
  if (isRefusal(opened)) throw new Error(`The deal was refused: ${opened.message}`);

  const rng = quickRng(Number.parseInt(opening.seed.slice(0, 8), 16));
  let here = { ...opened, at: opening.at, present: opening.names.map((_, seat) => seat) };

  for (;;) {
    deepFreeze(here.match);
    const next = nextMove(game, here, style, rng);
    positions.push({ ...here, next });
    if (!next) return;
    ensure(positions.length < MAX_STEPS, `The match has not ended after ${MAX_STEPS} steps.`);

    const { at, input } = next;
    const present = here.present.filter((seat) => input.type !== 'leave' || seat !== input.seat);
    here = { ...mustPlay(game, here.match, next), at, present };
  }
}

type Standpoint = Pick<Position, 'match' | 'at' | 'present'>;

function nextMove(game: AnyGame, here: Standpoint, style: Style, rng: Rng): Move | null {
  const deadline = deadlineOf(game, here.match);
  if (deadline === null) return null;

  const input = nextInput(game, here, style, rng);
  if (!input) return { at: Math.max(here.at, deadline), input: { type: 'timeout' } };

  const thinking = Math.min(rng.int(2000), Math.floor((deadline - here.at) / 4));
  return { at: here.at + Math.max(thinking, 0), input };
}

function nextInput(game: AnyGame, here: Standpoint, style: Style, rng: Rng): Move['input'] | null {
  if (style === 'timeouts' || here.present.length === 0) return null;
  if (style !== 'unruly') return botInput(game, here, style, rng);

  const whim = rng.int(100);
  if (whim < 3) return { type: 'leave', seat: rng.pick(here.present) };
  if (whim < 10) return null;
  return (whim < 25 ? randomChoice(game, here, rng) : null) ?? botInput(game, here, 'easy', rng);
}

function botInput(
  game: AnyGame,
  { match, present }: Standpoint,
  level: BotLevel,
  rng: Rng,
): Move['input'] | null {
  for (const seat of rng.shuffle(present)) {
    const seen = seenBy(game, match, { seat, level });
    const action = game.prompt(seen.view) && game.bot(seen, rng);
    if (action !== null) return { type: 'act', seat, action };
  }
  return null;
}

function randomChoice(
  game: AnyGame,
  { match, present }: Standpoint,
  rng: Rng,
): Move['input'] | null {
  const seat = rng.pick(present);
  const choices = game.prompt(game.view(match.state, seat))?.choices ?? [];
  if (choices.length === 0) return null;

  const choice = rng.pick(choices);
  return 'action' in choice
    ? { type: 'act', seat, action: choice.action }
    : { type: 'leave', seat };
}
