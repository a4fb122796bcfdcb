import { copyFileSync } from 'node:fs';
import { setTimeout as letPass } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { isRefusal } from '@parlor/core';
import { findGame } from '@parlor/core/games';
import { roomTime } from '@parlor/core/protocol';
import { connect } from '../../tui/src/network/connect.ts';
import { dataFile } from './ops/data-folder.ts';
import { postgresBench } from './store/postgres/testing/postgres-bench.ts';
import { runDaemonProgram } from './testing/daemon-process.ts';
import { programBench } from './testing/program-bench.ts';
import { readGameLog } from './testing/read-logs.ts';
import { startRelay } from './testing/relay.ts';
import { trySocket } from './testing/socket-client.ts';
import { until } from './testing/until.ts';

const bench = programBench();
const postgres = postgresBench();

async function twoNodes(...flags) {
  const args = [`--store=${await postgres.newUrl()}`, ...flags];
  return Promise.all([bench.start({ args }), bench.start({ args })]);
}

const health = async ({ port }) => (await fetch(`http://127.0.0.1:${port}/healthz`)).status;

describe('two nodes', () => {
  test('give one name to one player, and one last seat to one player', async () => {
    const nodes = await twoNodes();
    for (let round = 0; round < 10; round++) {
      const tries = await Promise.all(
        nodes.map(({ port }) => trySocket(port, { name: `a${round}` })),
      );
      expect(tries.filter(isRefusal)).toMatchObject([{ code: 'name-taken' }]);

      const host = tries.find((outcome) => !isRefusal(outcome));
      const room = `room ${round}`;
      await host.must({ type: 'join', room }, { type: 'chooseGame', game: 'pawns' });
      const rivals = await Promise.all(
        nodes.map((node, index) => bench.connect(node, { name: `${'bc'[index]}${round}` })),
      );
      await Promise.all(rivals.map((rival) => rival.must({ type: 'join', room })));

      const { members } = await host.until(
        (view) => Object.keys(view.members).length === 3 && view,
      );
      const places = rivals.map(({ welcome }) => members[welcome.id].place);
      expect(new Set(places)).toEqual(new Set(['queued', 'seated']));
    }
  });

  test('share chat, announcements and bans, and each logs what it committed', async () => {
    const [a, b] = await twoNodes();
    const [ann, bob] = [await bench.enter(a, 'ann'), await bench.enter(b, 'bob')];
    await ann.must({ type: 'say', text: 'across the nodes' });
    await bob.hears(/across the nodes/);
    await a.operate('announce', 'Last orders');
    await bob.hears(/Last orders/);
    await a.operate('ban', 'bob');
    await bob.closed;

    expect(bob.goodbye).toMatchObject({ code: 'banned' });
    expect(await trySocket(b.port, { name: 'Bob' })).toMatchObject({ code: 'banned' });
    const registered = ({ dataDir }) =>
      readGameLog(dataDir).flatMap(({ action, name }) =>
        action === 'Player registered' ? name : [],
      );
    expect([a, b].map(registered)).toEqual([['ann'], ['bob']]);
  });

  test("hold the seats of a dead node's players, who resume on the other", async () => {
    const [a, b] = await twoNodes();
    const [ann, bob] = [await bench.enter(a, 'ann'), await bench.enter(b, 'bob')];
    await ann.must({ type: 'start', game: 'pawns' });
    await b.kill();
    await ann.until((view) => view.members[bob.welcome.id].isAway);

    const back = await bench.connect(a, { token: bob.welcome.token });
    expect(back.view.members[bob.welcome.id]).toMatchObject({ place: 'seated', isAway: false });
  });

  test('hand over busy players at a stop, with no command lost, refused or doubled', async () => {
    const nodes = await twoNodes();
    let serving = nodes[0];
    const balancer = postgres.keep(await startRelay(() => serving.port));
    const listener = await bench.enter(nodes[1], 'listener');
    const talkers = [];
    for (const name of ['ann', 'bob', 'cy', 'dee']) {
      talkers.push(postgres.keep(await connect({ address: `127.0.0.1:${balancer.port}`, name })));
      await talkers.at(-1).send({ type: 'join', room: 'den' });
    }

    let isTalking = true;
    const talking = talkers.map(async (talker) => {
      const said = [];
      while (isTalking) {
        said.push(`line ${said.length}`);
        expect(await talker.send({ type: 'say', text: said.at(-1) })).toEqual({ ok: true });
      }
      return said;
    });
    await listener.hears(/^line 5$/);
    serving = nodes[1];
    const stopped = await nodes[0].kill('SIGTERM');
    isTalking = false;
    const said = await Promise.all(talking);
    await listener.must({ type: 'say', text: 'That is all' });

    expect(stopped).toMatchObject({ code: 0, stderr: '' });
    const heardFrom = ({ snapshot }) =>
      listener.lines.filter(({ from }) => from === snapshot.you.name).map(({ text }) => text);
    expect(talkers.map(heardFrom)).toEqual(said);
  });
});

describe('while PostgreSQL is away', () => {
  test('commands are refused in words and health fails; then a match has the time it had', async () => {
    const nodes = await twoNodes();
    const [ann, bob] = [await bench.enter(nodes[0], 'ann'), await bench.enter(nodes[1], 'bob')];
    await ann.must({ type: 'start', game: 'pawns' });
    const startedAt = performance.now();
    await postgres.server.stop('fast');

    await until(async () => (await Promise.all(nodes.map(health))).every((code) => code === 503));
    expect(await bob.run({ type: 'say', text: 'hello?' })).toMatchObject({
      code: 'unavailable',
      message: expect.stringContaining('nothing was changed'),
    });
    // Only real time passes for a process, and the outage must outlast the tolerance below.
    await letPass(8000);
    const outage = performance.now() - startedAt;
    await postgres.server.start();
    await until(async () => (await Promise.all(nodes.map(health))).every((code) => code === 200));

    const { view, welcome } = await bench.connect(nodes[1], { token: ann.welcome.token });
    const { timer } = findGame('pawns').banner(view.match.board);
    const spent = 30_000 - (timer.endsAt - roomTime(view.clock, welcome.now));
    const uptime = performance.now() - startedAt - outage;
    expect(spent).toBeLessThan(uptime + 5000);
    expect(await bob.run({ type: 'say', text: 'hello again' })).toEqual({ ok: true });
  });

  test('a daemon still stops cleanly', async () => {
    const daemon = await bench.start({ args: [`--store=${await postgres.newUrl()}`] });
    await bench.enter(daemon, 'ann');
    await postgres.server.stop('fast');
    await until(async () => (await health(daemon)) === 503);
    expect(await daemon.kill('SIGTERM')).toMatchObject({ code: 0 });
  });

  test('a daemon stops cleanly with a commit in doubt, and tells nobody what it cannot know', async () => {
    let isAway = false;
    const loseAnswer = (link) => {
      link.onRequest = (chunk) => {
        if (!chunk.includes('last words')) return;
        link.onAnswer = () => {
          isAway = true;
          link.cut();
        };
      };
    };
    const relay = postgres.keep(
      await startRelay(() => (isAway ? null : postgres.server.port), loseAnswer),
    );
    const url = postgres.server.url(await postgres.server.createDatabase(), relay.port);
    const daemon = await bench.start({ args: [`--store=${url}`] });
    const ann = await bench.enter(daemon, 'ann');

    const reply = ann.run({ type: 'say', text: 'last words' });
    await until(() => isAway);
    expect(await daemon.kill('SIGTERM')).toMatchObject({ code: 0 });
    expect(await reply).toMatchObject({ code: 'connection-lost' });

    isAway = false;
    const next = await bench.start({ args: [`--store=${url}`], dataDir: daemon.dataDir });
    const back = await bench.connect(next, { token: ann.welcome.token });
    expect(back.welcome.lastCommand).toBe(ann.number);
  });
});

describe('a daemon does not start', () => {
  const start = (url, dataDir = bench.folder(), ...flags) =>
    runDaemonProgram(['start', '--port=0', '--tbgp-port=0', `--data-dir=${dataDir}`, ...flags], {
      GAME_DAEMON_STORE: url,
    });

  test("on a copy of a running daemon's folder, or at another speed", async () => {
    const url = await postgres.newUrl();
    const original = await bench.start({ args: [`--store=${url}`] });
    const ann = await bench.enter(original, 'ann');
    const copy = bench.folder();
    copyFileSync(dataFile(original.dataDir, 'nodeId'), dataFile(copy, 'nodeId'));

    expect(await Promise.all([start(url, copy), start(url, undefined, '--speed=2')])).toMatchObject(
      [
        { code: 1, stderr: expect.stringContaining('delete its node-id file') },
        { code: 1, stderr: expect.stringContaining('runs at --speed 1, and this one at 2') },
      ],
    );
    expect(await ann.run({ type: 'say', text: 'undisturbed' })).toEqual({ ok: true });
  });

  test.each([
    ['postgres', 1, 'Check the user and the password'],
    ['mysql', 2, 'takes a URL such as postgres://'],
  ])('on a wrong %s URL, and does not print its password', async (scheme, code, cure) => {
    const outcome = await start(`${scheme}://parlor:hunter2@127.0.0.1:${postgres.server.port}/x`);
    expect(outcome).toEqual({ code, stdout: '', stderr: expect.stringContaining(cure) });
    expect(outcome.stderr).not.toMatch(/hunter2|\n\s+at /);
  });
});
