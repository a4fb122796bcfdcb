import type { AnyGame, BotLevel, Seen } from '../game.ts';
import type { OptionValues } from '../options.ts';
import { keyedRng, type Seed } from '../random/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import type { Outcome } from '../standings.ts';
import type { Input, Seat, Step } from '../step.ts';

/** All that a match is dealt from. With its moves, this replays it exactly. */
export interface Opening {
  readonly names: readonly string[];
  readonly options: OptionValues;
  readonly supply: unknown;
  readonly seed: Seed;
  /** Room time. */
  readonly at: number;
}

/** An input and the room time at which it came. */
export interface Move {
  readonly at: number;
  readonly input: Input<unknown> | SpectatorInput;
}

export interface SpectatorInput {
  readonly type: 'spectator';
  readonly voter: string;
  readonly action: unknown;
}

const NO_AUDIENCE = refuse('no-audience', 'Spectators take no part in this game.');

/** A game in progress. Only accepted inputs advance `steps`, which keys each step's draws. */
export interface Match {
  readonly seed: Seed;
  readonly steps: number;
  readonly state: unknown;
}

export type MatchStep = Omit<Step<unknown>, 'state'> & { readonly match: Match };

export function openMatch(game: AnyGame, opening: Opening): MatchStep | Refusal {
  const { names, options, supply, seed, at } = opening;
  const step = game.setup({ names, options, supply }, { now: at, rng: keyedRng(seed, 0) });
  return isRefusal(step) ? step : advanced(seed, 1, step);
}

export function playMove(game: AnyGame, match: Match, { at, input }: Move): MatchStep | Refusal {
  const status = game.status(match.state);
  if (!('deadline' in status)) return refuse('match-over', 'The match is over.');
  if (input.type === 'timeout' && at < status.deadline) {
    return refuse('too-early', 'The time has not run out.');
  }

  const context = { now: at, rng: keyedRng(match.seed, match.steps) };
  const step =
    input.type === 'spectator'
      ? (game.spectators?.apply(match.state, input.voter, input.action, context) ?? NO_AUDIENCE)
      : game.apply(match.state, input, context);
  return isRefusal(step) ? step : advanced(match.seed, match.steps + 1, step);
}

function advanced(seed: Seed, steps: number, step: Step<unknown>): MatchStep {
  const { state, notices, events, touched } = step;
  return { match: { seed, steps, state }, notices, events, touched };
}

/** When the match next times out, or null once it is over. */
export function deadlineOf(game: AnyGame, match: Match): number | null {
  const status = game.status(match.state);
  if (!('deadline' in status)) return null;
  if (typeof status.deadline === 'number' && !Number.isNaN(status.deadline)) return status.deadline;
  throw new Error(`${game.id} gave the deadline ${status.deadline}, which is not a time.`);
}

/** How the match ended, or null while it runs. */
export function outcomeOf(game: AnyGame, match: Match): Outcome | null {
  const status = game.status(match.state);
  return 'deadline' in status ? null : status;
}

/** What a bot in this seat knows. */
export function seenBy(
  game: AnyGame,
  match: Match,
  bot: { readonly seat: Seat; readonly level: BotLevel } & Partial<
    Pick<Seen<unknown>, 'chat' | 'talk'>
  >,
): Seen<unknown> {
  const { talk } = bot;
  const chat = talk?.said
    .filter(({ isQuote }) => !isQuote)
    .map(({ from, text }) => ({ from, text }));
  return {
    view: game.view(match.state, bot.seat),
    hint: game.hint?.(match.state, bot.seat) ?? null,
    level: bot.level,
    chat: bot.chat ?? chat ?? [],
    ...(talk && { talk }),
  };
}

/** The name of the phase, as a spectator sees it. */
export function phaseOf(game: AnyGame, match: Match): string {
  return game.banner(game.view(match.state, null)).phase;
}

/** The game as it plays a match that began under this version of its rules. */
export function gameAtVersion(game: AnyGame, version: number): AnyGame {
  let played = game;
  for (let earlier = game.version - 1; earlier >= version; earlier--) {
    played = { ...played, ...game.earlierRules?.[earlier] };
  }
  return played;
}

/** Whether a match of this version is sure to play again as it did. */
export function keepsRulesOf(game: AnyGame, version: number): boolean {
  return version === game.version || game.earlierRules?.[version] !== undefined;
}
