import type { AnyGame, BotLevel, Seen } from '../game.ts';
import type { Said } from '../talk/index.ts';
import type { Rng } from '../random/index.ts';
import { isRefusal } from '../refusal.ts';
import type { Seat } from '../step.ts';
import { deadlineOf, phaseOf, playMove, seenBy } from './match.ts';
import type { Match, MatchStep, Move } from './match.ts';

/** Far more than any game takes. */
const MAX_STEPS_A_SEAT = 10_000;

export interface Autoplay {
  readonly seats: number;
  readonly levelOf: (seat: Seat) => BotLevel;
  readonly rng: Rng;
}

/**
 * Lets bots play a match to its end, in memory, yielding each move and its step. Bots take no time
 * and move in a random order; when none has anything to do, the deadline passes. They may make remarks
 * when a phase opens, and whenever somebody has spoken.
 */
export function* autoplay(
  game: AnyGame,
  start: { readonly match: Match; readonly at: number },
  { seats: count, levelOf, rng }: Autoplay,
): Generator<{ move: Move; step: MatchStep }> {
  let { match, at } = start;
  const seats = Array.from({ length: count }, (_, seat) => seat);
  let said: readonly Said[] = [];
  let chat: Seen<unknown>['chat'] = [];
  let phase = game.remark ? phaseOf(game, match) : '';
  let answered = { phase: '', lines: 0 };

  /** By seat. Each is worked out once between two moves, however much is said. */
  let sights: Seen<unknown>[] = [];

  function seenFrom(seat: Seat): Seen<unknown> {
    const { view, hint, level } = (sights[seat] ??= seenBy(game, match, {
      seat,
      level: levelOf(seat),
    }));
    return { view, hint, level, chat, talk: { said, bots: seats, now: at } };
  }

  function hear(from: Seat, text: string, isQuote: boolean): void {
    said = [...said, { from, text, phase, isBot: true, isQuote }];
    if (!isQuote) chat = [...chat, { from, text }];
  }

  function makeRemarks(): void {
    const now = { phase, lines: said.length };
    if (now.phase === answered.phase && now.lines === answered.lines) return;
    answered = now;
    for (const seat of rng.shuffle(seats)) {
      if (!isHeardByAll(game, match, seat)) continue;
      const text = game.remark?.(seenFrom(seat), rng) ?? null;
      if (text !== null) hear(seat, text, false);
    }
  }

  function nextInput(): Move['input'] | null {
    for (const seat of rng.shuffle(seats)) {
      const seen = seenFrom(seat);
      const action = game.prompt(seen.view) && game.bot(seen, rng);
      if (action !== null) return { type: 'act', seat, action };
    }
    return null;
  }

  let deadline = deadlineOf(game, match);
  while (deadline !== null) {
    if (match.steps > MAX_STEPS_A_SEAT * count) {
      throw new Error(`A match of ${game.id} has not ended after ${match.steps} steps.`);
    }
    if (game.remark) makeRemarks();
    const input = nextInput();
    if (!input) at = Math.max(at, deadline);

    const move: Move = { at, input: input ?? { type: 'timeout' } };
    const step = playMove(game, match, move);
    if (isRefusal(step)) throw new Error(`${JSON.stringify(move)} was refused: ${step.message}`);
    match = step.match;
    sights = [];
    deadline = deadlineOf(game, match);
    if (game.remark) phase = phaseOf(game, match);
    for (const { to, from, quote } of game.remark ? step.notices : []) {
      if (to === 'everyone' && from !== undefined && quote) hear(from, quote, true);
    }
    yield { move, step };
  }
}

function isHeardByAll(game: AnyGame, match: Match, seat: Seat): boolean {
  const voice = game.voice?.(match.state, seat);
  return voice === undefined || (!isRefusal(voice) && voice.to === 'everyone');
}
