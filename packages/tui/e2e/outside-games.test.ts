import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { machines } from './testing/machine.ts';

const DAEMON = fileURLToPath(new URL('../../daemon/bin/game-daemon.js', import.meta.url));
const PLAIN_GAME = fileURLToPath(new URL('testing/coin.mjs', import.meta.url));
const newMachine = machines();

/** A machine on which `new-game low` has been run. */
async function withNewGame() {
  const machine = newMachine();
  const daemon = (...args) => machine.inPipe(process.execPath, [DAEMON, ...args]).finish();
  expect(await daemon('new-game', 'low')).toMatchObject({ code: 0 });

  const file = join(machine.home, 'low/game.js');
  const source = readFileSync(file, 'utf8');
  const edit = (old, replacement) => writeFileSync(file, source.replace(old, replacement));
  return { machine, daemon, edit };
}

test('a file with no imports plays, and its export verifies and replays with --game', async () => {
  const machine = newMachine();
  const game = `--game=${PLAIN_GAME}`;
  const play = machine.piped(['play', 'coin', game, '--name=ann', '--speed=5']);
  const played = await play.finish('/answer heads\n/wait\n/export\n');
  const [, path] = /^Saved as (.*)/m.exec(played.stdout);

  expect(await machine.piped(['verify', path, game]).finish()).toMatchObject({ code: 0 });
  expect((await machine.piped(['replay', path, game]).finish()).stdout).toContain('It is ');
  expect((await machine.piped(['verify', path]).finish()).stderr).toContain('Load it with --game');

  const checked = await machine
    .inPipe(process.execPath, [DAEMON, 'check-game', PLAIN_GAME])
    .finish();
  expect(checked).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Secrecy was not checked'),
  });
});

test('a new game passes its checks, is never written over, and loads as an installed package', async () => {
  const { machine, daemon } = await withNewGame();
  const checked = await daemon('check-game', 'low');
  expect(checked).toMatchObject({ code: 0, stdout: expect.stringMatching(/checks passed\.\n$/) });
  expect((await daemon('new-game', 'low')).stderr).toContain('is not empty');

  mkdirSync(join(machine.home, 'node_modules'));
  renameSync(join(machine.home, 'low'), join(machine.home, 'node_modules/low'));
  expect((await daemon('simulate', '--game=low', '--matches=5')).stdout).toContain(
    'Low: 5 matches',
  );
});

test.each([
  ['a leak', '!timer || owner === seat', 'true', 'A view leaks'],
  ['a pick said aloud', 'tell(seat, ', 'announce(', 'A notice leaks a choice'],
  ['a mutation', 'const next =', 'state.picks[seat] = pick; const next =', 'apply mutated'],
  ['Math.random', 'const next =', 'Math.random(); const next =', 'Math.random was called'],
  ['an endless match', 'timer: null }', 'timer: { ...state.timer } }', 'has not ended'],
])('check-game explains %s by seed and step', async (_, old, planted, cause) => {
  const { daemon, edit } = await withNewGame();
  edit(old, planted);
  const { code, stdout } = await daemon('check-game', 'low/game.js');
  expect(stdout).toMatch(new RegExp(`FAIL[^]*${cause}[^]*seed \\d+, (at|after) step \\d+`));
  expect(code).toBe(1);
});

test('a game that cannot be loaded is refused at start, with the cause', async () => {
  const { machine, daemon, edit } = await withNewGame();
  const start = (game) => daemon('start', '--port=0', '--tbgp-port=0', '--data-dir=data', game);
  expect((await start('--game=gone.mjs')).stderr).toContain('no such file or installed package');

  edit('const NUMBERS', 'const const');
  const refusal = { code: 1, stderr: expect.stringMatching(/SyntaxError.*game\.js:\d+/) };
  expect(await start('--game=low')).toMatchObject(refusal);
  expect(await machine.piped(['play', '--game=low']).finish()).toMatchObject(refusal);
});

test('--watch switches among the seats, outlives a bad save, and deals again at a good one', async () => {
  const { machine, edit } = await withNewGame();
  const tui = machine.tui(['play', '--game=low', '--watch', '--name=ann'], {
    size: { columns: 120, rows: 40 },
  });
  await tui.until(/Which number\?/);
  tui.type('3');
  await tui.until(/You picked 3/);
  tui.type('\x0e');
  await tui.until(/You are now seat2/);
  await tui.until(/Which number\?/);

  edit('const NUMBERS', 'const const');
  await tui.until(/SyntaxError/);
  edit('Which number?', 'Your number, please');
  await tui.until(/Your number, please/);
  tui.type('\x03');
  expect(await tui.exited).toBe(0);
});

test('--watch notices a save that is made while the table is being set', async () => {
  const { machine, edit } = await withNewGame();
  // The first daemon to load the game saves it anew.
  const saveOnce = `import * as fs from 'node:fs';
    const file = new URL(import.meta.url);
    const text = fs.readFileSync(file, 'utf8');
    if (process.argv.includes('start') && !text.startsWith('//new')) {
      fs.writeFileSync(file, '//new\\n' + text.replace(/Which number[?]/, 'Your number, please'));
    }
  `;
  edit(/^/, saveOnce);

  const tui = machine.tui(['play', '--game=low', '--watch', '--name=ann'], {
    size: { columns: 120, rows: 40 },
  });
  await tui.until(/Your number, please/);
  tui.type('\x03');
  expect(await tui.exited).toBe(0);
});
