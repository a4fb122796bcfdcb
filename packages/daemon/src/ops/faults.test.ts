import { describe, expect, test } from '@jest/globals';
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as letPass } from 'node:timers/promises';
import { withDefaults } from '@parlor/core';
import { findGame, GAMES } from '@parlor/core/games';
import { roomTime } from '@parlor/core/protocol';
import { defaultLogPaths } from '../audit/audit.ts';
import { programBench } from '../testing/program-bench.ts';
import { readGameLog } from '../testing/read-logs.ts';
import { until } from '../testing/until.ts';

const bench = programBench();

const chatOf = ({ lines }) => lines.filter(({ kind }) => kind === 'chat').map(({ text }) => text);
const healthOf = async ({ port }) => (await fetch(`http://127.0.0.1:${port}/healthz`)).status;
const resume = (daemon, { welcome }) => bench.connect(daemon, { token: welcome.token });

/** Seats people alone in the game's own room, with timers so long that only they move it on. */
async function openMatch(daemon, game) {
  const seats = Math.max(2, game.table(withDefaults(game.options)).minSeats);
  const players = [];
  for (const name of ['ann', 'bob', 'cy', 'dee', 'eve'].slice(0, seats)) {
    const player = await bench.connect(daemon, { name: `${name}-${game.id}` });
    await player.must({ type: 'join', room: game.id });
    players.push(player);
  }
  const [host] = players;
  await players[1].must({ type: 'sitOut' });
  await host.must({ type: 'chooseGame', game: game.id });
  for (const [option, spec] of Object.entries(game.options)) {
    if (spec.group !== 'Timers') continue;
    await host.must({ type: 'set', option, value: Math.min(600, spec.max) });
  }
  await host.must({ type: 'say', text: 'Good luck' });
  await players[1].must({ type: 'queue' });
  if (!host.view.match) await host.must({ type: 'start' });
  await until(() => players.every(({ view }) => view.match));
  return players;
}

/** Takes the first choice, or tells a lie. A Bingo player has nothing safe to say yet. */
async function answer(player) {
  const { prompt } = player.view;
  if (!prompt.text) {
    await player.must({ type: 'choose', prompt: prompt.id, choice: prompt.choices[0].key });
  } else if (prompt.choices.length === 0) {
    await player.must({ type: 'write', prompt: prompt.id, text: 'a fib' });
  }
}

function timeLeft({ view, welcome }) {
  const { timer } = findGame(view.match.game).banner(view.match.board);
  return timer.endsAt - roomTime(view.clock, welcome.now);
}

test('kill -9 during each game keeps every secret, move and chat line, and logs each event once', async () => {
  const first = await bench.start();
  const tables = await Promise.all(GAMES.map((game) => openMatch(first, game)));
  await Promise.all(tables.map((players) => answer(players.find(({ view }) => view.prompt))));
  const resumeAll = (daemon) => Promise.all(tables.flat().map((player) => resume(daemon, player)));

  const before = await resumeAll(first);
  const logged = readGameLog(first.dataDir);
  await first.kill();
  const after = await resumeAll(await bench.start({ dataDir: first.dataDir }));

  const seen = (player) => [player.view.match, player.view.prompt, chatOf(player)];
  expect(after.map(seen)).toEqual(before.map(seen));
  expect(new Set(after.map(({ view }) => view.match.game)).size).toBe(GAMES.length);
  for (const [index, player] of after.entries()) {
    expect(chatOf(player)).toEqual(['Good luck']);
    expect(timeLeft(player)).toBeGreaterThan(timeLeft(before[index]) - 20_000);
    expect(timeLeft(player)).toBeLessThan(timeLeft(before[index]) + 5000);
  }

  const ids = readGameLog(first.dataDir).map(({ id }) => id);
  expect(ids).toEqual([...new Set([...logged.map(({ id }) => id), ...ids])]);
});

test('an event that a crash kept from the game log is there after the restart', async () => {
  const first = await bench.start();
  await bench.connect(first, { name: 'ann' });
  await first.kill();
  const { game } = defaultLogPaths(first.dataDir);
  const whole = readFileSync(game, 'utf8');
  writeFileSync(game, whole.slice(0, -20));

  await bench.start({ dataDir: first.dataDir });
  expect(readFileSync(game, 'utf8')).toBe(whole);
});

describe('time in which the daemon does not run is not charged to the players', () => {
  // Only real time can pass for a stopped process. Night lasts 8 s here, and it is away for longer.
  const args = ['--speed=75'];
  const AWAY = 8500;

  test('neither after SIGSTOP nor after kill -9', async () => {
    const [asleep, killed] = await Promise.all([bench.start({ args }), bench.start({ args })]);
    const tables = await Promise.all(
      [asleep, killed].map(async (daemon) => {
        const host = await bench.enter(daemon, 'host');
        await host.must({ type: 'chooseGame', game: 'mafia' });
        await host.must({ type: 'set', option: 'nightSeconds', value: 600 });
        await host.must({ type: 'set', option: 'graceSeconds', value: 600 });
        await host.must({ type: 'addBots', count: 4 });
        await host.must({ type: 'start' });
        daemon.child.kill(daemon === asleep ? 'SIGSTOP' : 'SIGKILL');
        return host;
      }),
    );
    const questions = tables.map(({ view }) => view.prompt);
    await letPass(AWAY);

    const revived = await bench.start({ args, dataDir: killed.dataDir });
    asleep.child.kill('SIGCONT');
    const back = await Promise.all([resume(asleep, tables[0]), resume(revived, tables[1])]);
    expect(back.map(({ view }) => view.prompt)).toEqual(questions);
    await Promise.all(back.map(answer));
  });
});

test('a failing game log refuses no move, and catches up by itself', async () => {
  const daemon = await bench.start();
  const folder = join(daemon.dataDir, 'logs', 'game');
  renameSync(folder, `${folder}.away`);
  writeFileSync(folder, '');
  daemon.child.kill('SIGHUP');
  await until(() => daemon.output().stderr.includes('game log'));

  const players = await openMatch(daemon, findGame('mafia'));
  await answer(players[0]);
  expect(await healthOf(daemon)).toBe(503);

  rmSync(folder);
  renameSync(`${folder}.away`, folder);
  await until(async () => (await healthOf(daemon)) === 200);
  const actions = readGameLog(daemon.dataDir).map(({ action }) => action);
  expect(actions.filter((action) => action === 'Player registered')).toHaveLength(5);
  expect(actions).toContain('Match started');
});

test('with its data folder deleted, a daemon refuses moves, fails its health check and says why', async () => {
  const daemon = await bench.start();
  const ann = await bench.enter(daemon, 'ann');
  rmSync(daemon.dataDir, { recursive: true });
  expect(await ann.run({ type: 'say', text: 'Lost' })).toMatchObject({ code: 'unavailable' });
  expect(await healthOf(daemon)).toBe(503);

  const successor = await bench.start({ dataDir: daemon.dataDir });
  expect((await daemon.kill('SIGTERM')).code).toBe(1);
  expect((await successor.operate('status')).code).toBe(0);
  expect(daemon.output().stderr).toContain('parlor.db was deleted, moved or replaced');
  expect(daemon.output().stdout).not.toContain('Stopped.');
});

test('a daemon whose disk hangs still ends when asked, and does not say that it stopped well', async () => {
  const pipe = join(bench.folder(), 'pipe');
  const preload = `${pipe}.cjs`;
  // Reading an idle pipe holds the store's thread in the kernel, as a flush that hangs does.
  writeFileSync(
    preload,
    `const [fs, pipe] = [require('fs'), ${JSON.stringify(pipe)}];
    const hang = () => fs.existsSync(pipe) && fs.readFileSync(pipe);
    if (!require('worker_threads').isMainThread) setInterval(hang, 20).unref();`,
  );
  const daemon = await bench.start({ nodeFlags: [`--require=${preload}`] });
  const ann = await bench.enter(daemon, 'ann');
  await ann.must({ type: 'say', text: 'Before' });
  execFileSync('mkfifo', [pipe]);
  const writer = await open(pipe, 'w');
  await until(async () => (await healthOf(daemon)) === 503);

  const { stdout, stderr } = await daemon.kill('SIGTERM');
  await writer.close();
  expect(stderr).toContain('took too long to stop');
  expect(stdout).not.toContain('Stopped.');
  const successor = await bench.start({ dataDir: daemon.dataDir });
  expect(chatOf(await resume(successor, ann))).toEqual(['Before']);
});

test.each([
  ['copied', copyFileSync],
  ['moved', renameSync],
])('a backup that is %s over a running database opens whole at the next start', async (_, put) => {
  const first = await bench.start();
  const ann = await bench.enter(first, 'ann');
  await ann.must({ type: 'say', text: 'Before' });
  const copy = join(first.dataDir, 'copy.db');
  await first.operate('backup', copy);
  await ann.must({ type: 'say', text: 'After' });
  put(copy, join(first.dataDir, 'parlor.db'));
  expect(await ann.run({ type: 'say', text: 'Lost' })).toMatchObject({ code: 'unavailable' });
  await first.kill('SIGTERM');

  const second = await bench.start({ dataDir: first.dataDir });
  expect(chatOf(await resume(second, ann))).toEqual(['Before']);
});

// Only Linux can change the file size limit of a process that is running.
const withPrlimit = spawnSync('prlimit', ['--version']).status === 0 ? describe : describe.skip;

withPrlimit('when no file may grow', () => {
  const limitFiles = ({ pid }, bytes) => execFileSync('prlimit', [`-p${pid}`, `--fsize=${bytes}:`]);

  test('moves are refused in words, nothing is half done, and it recovers by itself', async () => {
    const daemon = await bench.start();
    const [ann, bob] = await openMatch(daemon, findGame('mafia'));
    const { prompt } = ann.view;
    const pick = { type: 'choose', prompt: prompt.id, choice: prompt.choices[0].key };

    limitFiles(daemon, 1);
    expect(await ann.run(pick)).toMatchObject({
      ok: false,
      message: expect.stringMatching(/\w\.$/),
    });
    await expect(bench.connect(daemon, { name: 'late' })).rejects.toThrow(/\w\.$/);
    expect(await healthOf(daemon)).toBe(503);
    expect(await daemon.operate('status')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('the store'),
    });

    limitFiles(daemon, 'unlimited');
    await until(async () => (await healthOf(daemon)) === 200);
    expect((await resume(daemon, bob)).view.match.isOver).toBe(false);
    expect(ann.view.prompt).toEqual(prompt);
    await ann.must(pick);
    await bench.connect(daemon, { name: 'late' });
  });

  test('it still stops cleanly, and has lost nothing', async () => {
    const first = await bench.start();
    const ann = await bench.enter(first, 'ann');
    await ann.must({ type: 'say', text: 'Kept' });
    limitFiles(first, 1);
    expect((await first.kill('SIGTERM')).code).toBe(0);

    const second = await bench.start({ dataDir: first.dataDir });
    expect(chatOf(await resume(second, ann))).toEqual(['Kept']);
  });
});
