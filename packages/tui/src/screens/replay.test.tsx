import { expect, test } from '@jest/globals';
import { stockFor, withDefaults } from '@parlor/core';
import { GAMES } from '@parlor/core/games';
import { autoplay, matchFileOf, openMatch } from '@parlor/core/match';
import { hashOf, quickRng } from '@parlor/core/random';
import { SAMPLE_STOCK } from '@parlor/core/testing/sample-stock';
import { testNames } from '@parlor/core/testing/table';
import { screens } from '../testing/open-app.tsx';
import { lobbyOf, must } from '../testing/rooms.ts';
import { Replay } from './replay.tsx';

const { open, openApp } = screens();

function fileOf(game) {
  const rng = quickRng(1);
  const options = withDefaults(game.options);
  const names = testNames(game.table(options).idealSeats);
  const stock = game.supplier && stockFor(game.supplier, SAMPLE_STOCK);
  const supply = game.supplier?.draw(stock, { options, used: [] }, rng).supply ?? null;
  const opening = { names, options, supply, seed: hashOf('replay'), at: 0 };
  const start = { match: openMatch(game, opening).match, at: 0 };
  const played = autoplay(game, start, { seats: names.length, levelOf: () => 'normal', rng });
  const moves = Array.from(played, ({ move }) => move);
  const chat = [{ after: 0, from: 'bob', text: 'good luck' }];
  return matchFileOf(game, {
    game: game.id,
    gameVersion: game.version,
    opening,
    botSeats: [],
    moves,
    chat,
  });
}

const replay = (file, onExit = () => {}) =>
  open((terminal) => <Replay terminal={terminal} file={file} onExit={onExit} />);

test('a replay opens on the deal, seen from the first seat', async () => {
  const frames = await (await replay(fileOf(GAMES[0]))).atBothSizes();
  // How long the bots played is no concern of this screen.
  expect(frames.replace(/of \d+ */g, (count) => 'of N'.padEnd(count.length))).toMatchSnapshot();
});

test.each(GAMES)('$title steps by move and by phase to its result', async (game) => {
  const file = fileOf(game);
  const screen = await replay(file);
  await screen.type('<right><right><left>');
  expect(screen.text).toContain(`Move 1 of ${file.moves.length}`);
  await screen.type('<pagedown>');
  expect(screen.text).not.toContain('Move 1 of');
  await screen.type('<end>');
  expect(screen.text).toContain(`─ ${file.outcome.headline.slice(0, 20)}`);
});

test('each seat sees its own secrets, and a spectator none', async () => {
  const screen = await replay(fileOf(GAMES[0]));
  await screen.type('<down>');
  expect(screen.text).toContain('seen by bob');
  expect(screen.text).toContain('Your Role');
  await screen.type('<up><up>');
  expect(screen.text).toContain('seen by a spectator');
  expect(screen.text).not.toContain('Your Role');
});

test('an altered file is refused with the cause, and Esc exits', async () => {
  let hasExited = false;
  const screen = await replay(
    { ...fileOf(GAMES[0]), seedHash: hashOf('other') },
    () => (hasExited = true),
  );
  expect(screen.text).toContain('The file was altered');
  await screen.type('<escape>');
  expect(hasExited).toBe(true);
});

test("a club's history opens a match's replay, which leads back to that match", async () => {
  const [game] = GAMES;
  const room = lobbyOf(2);
  must(room.command('ann', { type: 'setClub', on: true }));
  const match = {
    number: 7,
    endedAt: 0,
    season: 1,
    game: game.id,
    title: game.title,
    headline: 'Over',
    standings: [],
  };
  const facts = {
    history: { page: 1, pages: 1, matches: [match] },
    replay: { number: 7, file: fileOf(game) },
  };
  const screen = await openApp(room, 'bob', { facts });
  for (const label of ['2 Club', 'History', '#7', 'Watch the replay']) await screen.click(label);
  await screen.after(() => import('./replay.tsx'));

  await screen.type('<right>');
  expect(screen.text).toContain('Move 1 of');
  await screen.type('q');
  expect(screen.text).toContain('Save the match file');
});
