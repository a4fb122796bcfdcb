import type { AnyGame } from '../game.ts';
import { isSameJson } from '../json/index.ts';
import { hashOf } from '../random/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import type { Outcome } from '../standings.ts';
import { counted } from '../text/index.ts';
import type { MatchFile } from './match-file.ts';
import { keepsRulesOf } from './match.ts';
import { gameOfFile } from './parse-match-file.ts';
import { retrace, type Frame } from './retrace.ts';

/** A file that differs from what its seed and moves give. The message names the step. */
export interface Mismatch extends Refusal {
  readonly code: 'altered';
  readonly step: number;
}

export interface Verified {
  readonly ok: true;
  readonly game: AnyGame;
  readonly seedHash: string;
  /** The last digest. Two verified files with the same one tell of the same match. */
  readonly fingerprint: string;
  readonly moves: number;
  readonly draws: number;
  readonly outcome: Outcome;
  /** What was confirmed, in sentences. */
  readonly lines: readonly string[];
}

export interface Replay {
  readonly game: AnyGame;
  /** By seat. */
  readonly names: readonly string[];
  /** The deal, then one for each move. */
  readonly frames: readonly Frame[];
  readonly outcome: Outcome;
}

/** Plays a file again from its seed, and confirms the deal, every draw and the result. */
export function verifyMatch(
  file: MatchFile,
  games: readonly AnyGame[],
): Verified | Mismatch | Refusal {
  const game = gameOfFile(file, games);
  if (isRefusal(game)) return game;

  let draws = 0;
  const mismatch = firstMismatch(game, file, (frame) => (draws += frame.draws));
  if (mismatch) return mismatch;

  const { seedHash, outcome, opening } = file;
  const moves = file.moves.length;
  const fingerprint = file.digests.at(-1) ?? '';
  const lines = [
    `${game.title}: ${opening.names.join(', ')}`,
    `The deal and ${counted(draws, 'draw')} in all follow from the seed.`,
    `The rules accept ${counted(moves, 'move')} and give the same result: ${outcome.headline}`,
    `Seed hash: ${seedHash}`,
    'Compare it with the hash that was announced when the match started.',
    `Fingerprint: ${fingerprint}`,
  ];
  return { ok: true, game, seedHash, fingerprint, moves, draws, outcome, lines };
}

/** Every step of a file, to be shown from any seat. A file that does not verify is refused. */
export function replayMatch(
  file: MatchFile,
  games: readonly AnyGame[],
): Replay | Mismatch | Refusal {
  const game = gameOfFile(file, games);
  if (isRefusal(game)) return game;

  const frames: Frame[] = [];
  const mismatch = firstMismatch(game, file, (frame) => frames.push(frame));
  return mismatch ?? { game, names: file.opening.names, frames, outcome: file.outcome };
}

function firstMismatch(
  game: AnyGame,
  file: MatchFile,
  visit: (frame: Frame) => void,
): Mismatch | null {
  const at = (step: number, cause: string): Mismatch => mismatchAt(game, file, step, cause);
  if (hashOf(file.opening.seed) !== file.seedHash)
    return at(0, 'The seed does not match its hash.');

  let step = 0;
  let state: unknown;
  for (const frame of retrace(game, file)) {
    if (isRefusal(frame)) return at(step, `The rules refuse it: ${frame.message}`);
    if (frame.digest !== file.digests[step]) {
      const facts = step === 0 ? 'The names, the options, the supply' : 'The move, its time';
      return at(step, `${facts} or the chat that follows do not match the step's digest.`);
    }
    visit(frame);
    state = frame.state;
    step++;
  }

  const outcome = game.status(state);
  if ('deadline' in outcome || step < file.digests.length) return at(step, 'The move is missing.');
  if (!isSameJson(outcome, file.outcome)) {
    return at(step - 1, `The result is not the one that the moves give (${outcome.headline}).`);
  }
  if (!isSameJson(game.secrets(state), file.secrets)) {
    return at(step - 1, 'The secrets are not the ones that the seed and the moves give.');
  }
  return null;
}

function mismatchAt(game: AnyGame, file: MatchFile, step: number, cause: string): Mismatch {
  const place = step === 0 ? 'step 0, the deal' : `step ${step}`;
  const verdict = keepsRulesOf(game, file.gameVersion)
    ? 'was altered'
    : `was altered, or its older rules (version ${file.gameVersion}) played differently,`;
  const refusal = refuse('altered', `The file ${verdict} at ${place}. ${cause}`);
  return { ...refusal, code: 'altered', step };
}
