import type { AnyGame } from '../game.ts';
import { canonicalJson } from '../json/index.ts';
import { withDefaults } from '../options.ts';
import { hashOf, rngFrom } from '../random/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { schemaFault } from '../schema.ts';
import type { Context, Notice } from '../step.ts';
import { cleanText } from '../text/index.ts';
import type { MatchRecord, Remark } from './match-file.ts';
import { deadlineOf, openMatch, playMove, type Match, type MatchStep, type Move } from './match.ts';

/** One step of a match played again. Step 0 is the deal, and step n is the nth move. */
export interface Frame {
  readonly step: number;
  /** Room time. */
  readonly at: number;
  /** Null for the deal. */
  readonly input: Move['input'] | null;
  /** `game.view(state, seat)` shows it from any seat. */
  readonly state: unknown;
  /** Everyone's; `isAmong(notice.to, seat)` picks out one seat's. */
  readonly notices: readonly Notice[];
  /** The open chat between this step and the next. */
  readonly chat: readonly Remark[];
  /** How many 32-bit words the step drew from the seed. */
  readonly draws: number;
  /** Covers this step and all before it. */
  readonly digest: string;
}

const DIGEST_DIGITS = 32;

/**
 * Plays a record again, step by step, and stops after the first step that the rules refuse.
 * Digests leave out the state and the notices, so a file outlives a new state shape or wording.
 */
export function* retrace(game: AnyGame, record: MatchRecord): Generator<Frame | Refusal> {
  const { moves, chat: remarks, opening } = record;
  const chatByStep = byStep(remarks);
  let match: Match | null = null;
  let digest = '';

  for (const [step, move] of [null, ...moves].entries()) {
    const meter = metered(game);
    const played = replayStep(meter.game, record, match, move);
    if (isRefusal(played)) return yield played;

    match = played.match;
    const chat = chatByStep.get(step) ?? [];
    const draws = meter.draws();
    const facts = [digest, move ?? dealFacts(record), draws, deadlineOf(game, match), chat];
    digest = hashOf(canonicalJson(facts)).slice(0, DIGEST_DIGITS);

    const { at, input } = move ?? { at: opening.at, input: null };
    yield { step, at, input, state: match.state, notices: played.notices, chat, draws, digest };
  }
}

function dealFacts({ game, gameVersion, opening, botSeats }: MatchRecord): object {
  return { game, gameVersion, opening, botSeats };
}

/** A file is outside input, and may hold what no room would ever hand to the rules. */
function replayStep(
  game: AnyGame,
  record: MatchRecord,
  match: Match | null,
  move: Move | null,
): MatchStep | Refusal {
  try {
    return match && move ? replayMove(game, record, match, move) : replayDeal(game, record);
  } catch (error) {
    return refuse('unplayable', cleanText(error instanceof Error ? error.message : String(error)));
  }
}

function replayDeal(game: AnyGame, { opening }: MatchRecord): MatchStep | Refusal {
  return openMatch(game, { ...opening, options: withDefaults(game.options, opening.options) });
}

function replayMove(
  game: AnyGame,
  { opening }: MatchRecord,
  match: Match,
  move: Move,
): MatchStep | Refusal {
  const { input } = move;
  if ('seat' in input && input.seat >= opening.names.length) {
    return refuse('no-seat', `There is no seat ${input.seat}.`);
  }
  const fault = 'action' in input ? schemaFault(game.action, input.action) : null;
  if (fault)
    return refuse('bad-action', `That is not an action of ${game.title}. ${fault.message}.`);
  return playMove(game, match, move);
}

function byStep(remarks: readonly Remark[]): Map<number, Remark[]> {
  const groups = new Map<number, Remark[]>();
  for (const remark of remarks) {
    const group = groups.get(remark.after) ?? [];
    group.push(remark);
    groups.set(remark.after, group);
  }
  return groups;
}

/** The same game, counting the words that its rules draw. */
function metered(game: AnyGame): { game: AnyGame; draws: () => number } {
  let draws = 0;

  function counting({ now, rng }: Context): Context {
    const nextWord = (): number => {
      draws++;
      return rng.int(2 ** 32);
    };
    return { now, rng: rngFrom(nextWord) };
  }

  return {
    game: {
      ...game,
      setup: (deal, context) => game.setup(deal, counting(context)),
      apply: (state, input, context) => game.apply(state, input, counting(context)),
    },
    draws: () => draws,
  };
}
