import { isAmong, isRefusal, type AnyGame } from '@parlor/core';
import { GAMES } from '@parlor/core/games';
import {
  MAX_MATCH_FILE_BYTES,
  parseMatchFile,
  replayMatch,
  verifyMatch,
  type MatchFile,
  type Replay as Replayed,
} from '@parlor/core/match';
import { loadGames } from '@parlor/core/outside';
import { describeDebrief } from '@parlor/core/room';
import { cleanText } from '@parlor/core/text';
import { importGame } from '@parlor/node/import-game';
import { createElement } from 'react';
import { readText } from '../local/read-text.ts';
import { describeLine } from '../plain/descriptions.ts';
import { Failure, isFullScreen, orFail, type Run } from './command.ts';

const WHAT_IT_PROVES = [
  'If that hash is the one you saw, the seed was fixed before play and every draw',
  'follows from it. This does not prove that the seed was chosen fairly, or that the',
  'operator did not look at it. The file is not signed: to know that these are the',
  'moves that were made, compare the fingerprint with that of your own export.',
];

async function load(path: string, games: readonly AnyGame[]): Promise<MatchFile> {
  const file = parseMatchFile(orFail(await readText(path, MAX_MATCH_FILE_BYTES)), games);
  if (isRefusal(file)) throw new Failure(`${path}: ${file.message}`);
  return file;
}

export const verify: Run = async ({ operands: [path = ''], flags }) => {
  const games = orFail(await loadGames(GAMES, flags.game ?? [], importGame));
  const verdict = verifyMatch(await load(path, games), games);
  if (flags.json) {
    console.log(JSON.stringify(verdict.ok ? { ...verdict, game: verdict.game.id } : verdict));
  }
  if (!verdict.ok) throw new Failure(`${path}: ${verdict.message}`);
  if (flags.json) return;

  console.log([`${path} is verified.`, ...verdict.lines, '', ...WHAT_IT_PROVES].join('\n'));
};

export const replay: Run = async ({ operands: [path = ''], flags, signal }) => {
  const games = orFail(await loadGames(GAMES, flags.game ?? [], importGame));
  const file = await load(path, games);
  const replayed = replayMatch(file, games);
  if (isRefusal(replayed)) throw new Failure(`${path}: ${replayed.message}`);
  if (!isFullScreen(flags)) return console.log(transcriptOf(replayed).map(cleanText).join('\n'));

  const [{ Replay }, { runOnOwnTerminal }] = await Promise.all([
    import('../screens/replay.tsx'),
    import('../terminal/own-terminal.ts'),
  ]);
  await runOnOwnTerminal(
    (terminal, onExit) => createElement(Replay, { terminal, file, games, onExit }),
    signal,
  );
};

/** Every notice, with those who were told it, and then the debrief. */
function transcriptOf({ game, names, frames }: Replayed): string[] {
  const story = frames.flatMap(({ notices, chat }) => [
    ...notices.map(({ text, to }) => {
      const hearers = names.filter((_, seat) => isAmong(to, seat));
      return to === 'everyone' ? text : `(to ${hearers.join(', ') || 'spectators'}) ${text}`;
    }),
    ...chat.map(({ from, text }) => describeLine({ kind: 'chat', from, text })),
  ]);
  const sections = game.debrief(game.view(frames.at(-1)?.state, null));
  return [...story, '', ...describeDebrief(sections)];
}
