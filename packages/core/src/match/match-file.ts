import type { AnyGame } from '../game.ts';
import { hashOf } from '../random/index.ts';
import { isRefusal } from '../refusal.ts';
import type { Outcome } from '../standings.ts';
import type { Seat } from '../step.ts';
import type { Move, Opening } from './match.ts';
import { retrace } from './retrace.ts';

/** A line of open chat, and how many moves had been played when it was said. */
export interface Remark {
  readonly after: number;
  readonly from: string;
  readonly text: string;
}

/** A finished match, as the journal has it. It holds no private chat. */
export interface MatchRecord {
  readonly game: string;
  readonly gameVersion: number;
  readonly opening: Opening;
  readonly botSeats: readonly Seat[];
  readonly moves: readonly Move[];
  readonly chat: readonly Remark[];
}

export const MATCH_FORMAT = 'parlor-match';
export const MATCH_FORMAT_VERSION = 1;

/** An exported match, as docs/replays.md describes it. It is plain JSON. */
export interface MatchFile extends MatchRecord {
  readonly format: typeof MATCH_FORMAT;
  readonly formatVersion: typeof MATCH_FORMAT_VERSION;
  /** As announced when the match started. */
  readonly seedHash: string;
  readonly outcome: Outcome;
  /** Every role, code and true answer, as the game log has them. */
  readonly secrets: unknown;
  /** One for the deal, then one for each move. */
  readonly digests: readonly string[];
}

/** Exports a finished match. Throws if the record does not play to an end under these rules. */
export function matchFileOf(game: AnyGame, record: MatchRecord): MatchFile {
  const steps = buildMatchFile(game, record);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** The same, pausing after each step, for a caller that has other work to do meanwhile. */
export function* buildMatchFile(game: AnyGame, journal: MatchRecord): Generator<void, MatchFile> {
  const record = publishable(journal);
  const digests: string[] = [];
  let state: unknown;
  for (const frame of retrace(game, record)) {
    if (isRefusal(frame)) throw new Error(`Step ${digests.length} is refused: ${frame.message}`);
    digests.push(frame.digest);
    state = frame.state;
    yield;
  }

  const outcome = game.status(state);
  if ('deadline' in outcome) throw new Error('Only a finished match can be exported.');

  return {
    format: MATCH_FORMAT,
    formatVersion: MATCH_FORMAT_VERSION,
    seedHash: hashOf(record.opening.seed),
    ...record,
    outcome,
    secrets: game.secrets(state),
    digests,
  };
}

/** Copies field by field, so that nothing else that the journal holds gets into a file. */
function publishable(record: MatchRecord): MatchRecord {
  const { names, options, supply, seed, at } = record.opening;
  return {
    game: record.game,
    gameVersion: record.gameVersion,
    opening: { names, options, supply: supply ?? null, seed, at },
    botSeats: record.botSeats,
    moves: record.moves.map((move) => ({ at: move.at, input: move.input })),
    chat: inOrder(record.chat, record.moves.length),
  };
}

function inOrder(chat: readonly Remark[], lastStep: number): Remark[] {
  return chat
    .map(({ after, from, text }) => ({ after: Math.min(after, lastStep), from, text }))
    .sort((one, other) => one.after - other.after);
}
