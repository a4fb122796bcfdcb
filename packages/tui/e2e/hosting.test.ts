import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { runDaemonProgram } from '../../daemon/src/testing/daemon-process.ts';
import { until } from '../../daemon/src/testing/until.ts';
import { machines, TUI_PROGRAM } from './testing/machine.ts';

const OUTSIDE_GAME = fileURLToPath(new URL('testing/coin.mjs', import.meta.url));

const newMachine = machines();

function hostOn(machine, name, ...flags) {
  const folder = join(machine.home, 'data');
  const where = ['--host=127.0.0.1', '--port=0', '--tbgp-port=0', `--data-dir=${folder}`];
  const operate = (order) => runDaemonProgram([order, '--data-dir', folder]);
  machine.onClose(() => existsSync(join(folder, 'daemon.json')) && operate('stop'));
  return { host: machine.piped(['host', '--name', name, ...where, ...flags]), folder, operate };
}

function isAnswering(port) {
  return new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(socket.destroy() && true));
    socket.on('error', () => resolve(false));
  });
}

test('a private daemon ends, and its folder goes, even when the client is killed', async () => {
  const machine = newMachine();
  const ann = machine.piped(['play', 'pawns', '--name', 'ann']);
  await ann.until(/Welcome/);
  const [folder] = readdirSync(machine.temporary);
  const { port } = JSON.parse(readFileSync(join(machine.temporary, folder, 'daemon.json'), 'utf8'));
  expect(await isAnswering(port)).toBe(true);

  await ann.kill();
  await until(() => readdirSync(machine.temporary).length === 0);

  expect(await isAnswering(port)).toBe(false);
});

test('a host who is the last to go takes the daemon along', async () => {
  const { host, operate } = hostOn(newMachine(), 'ann', '--password=sesame');
  const { code, stdout } = await host.finish();

  expect(stdout).toMatch(
    /Guests join with your password and: mafia-tui connect 127.0.0.1:\d+\n[^]*Welcome/,
  );
  expect(stdout).not.toContain('still running');
  expect(code).toBe(0);
  expect((await operate('status')).code).toBe(1);
});

test.each([
  ['full screen', [], /Friends join/],
  ['line mode', ['--plain'], /Welcome/],
])('closing the window of a lone host in %s stops the daemon', async (_, flags, shown) => {
  const machine = newMachine();
  const folder = join(machine.home, 'data');
  const where = ['--host=127.0.0.1', '--port=0', '--tbgp-port=0', `--data-dir=${folder}`];
  machine.onClose(() => runDaemonProgram(['stop', '--data-dir', folder]));
  const host = machine.tui(['host', '--name=ann', '--room=den', ...where, ...flags]);
  await host.until(shown);

  expect(await host.hangUp()).toBe(0);
  expect(existsSync(join(folder, 'daemon.json'))).toBe(false);
});

test('a daemon outlives its window, and still stops cleanly', async () => {
  const machine = newMachine();
  const program = join(dirname(TUI_PROGRAM), '../../daemon/bin/game-daemon.js');
  const folder = `--data-dir=${join(machine.home, 'data')}`;
  const args = [program, 'start', '--port=0', '--tbgp-port=0', folder];
  const window = machine.inPty(process.execPath, args);
  await window.until(/Ctrl-C stops it/);
  const exited = window.hangUp();

  expect((await runDaemonProgram(['status', folder])).code).toBe(0);
  await runDaemonProgram(['stop', folder]);
  expect(await exited).toBe(0);
});

test('while others play, daemon and SSH door stay up, and one command stops both', async () => {
  const machine = newMachine();
  const { host, folder, operate } = hostOn(machine, 'ann', '--ssh-port=0');
  const [, sshPort] = await host.until(/ssh -p (\d+) /);
  const { host: bob } = hostOn(machine, 'bob', '--ssh-port=0');
  await bob.until(/Welcome/);
  const { stdout } = await host.finish();

  expect(bob.stdout).toContain(`ssh -p ${sshPort} `);
  expect(stdout).toMatch(/still running for 1 other player/);
  expect(stdout.endsWith(`game-daemon stop --data-dir ${folder}\n`)).toBe(true);
  expect(await isAnswering(sshPort)).toBe(true);

  await operate('stop');
  await until(async () => !(await isAnswering(sshPort)));
});

test('a host is told when the daemon that runs lacks their game or any password', async () => {
  const machine = newMachine();
  await hostOn(machine, 'ann').host.until(/Welcome/);
  const refusalOf = async (flag) => (await hostOn(machine, 'bob', flag).host.finish()).stderr;

  expect(await refusalOf(`--game=${OUTSIDE_GAME}`)).toContain('running already, without Coin.');
  expect(await refusalOf('--password=sesame')).toContain('running already, without a password.');
});

test('a port in use and an unusable data folder are explained, and nothing is left running', async () => {
  const machine = newMachine();
  const { port } = await machine.daemon();
  const { host, operate } = hostOn(machine, 'ann', `--ssh-port=${port}`);
  writeFileSync(join(machine.home, 'file'), '');
  const hosting = (...flags) =>
    machine.piped(['host', '--host=127.0.0.1', '--tbgp-port=0', ...flags]).finish();
  const failure = (cause) => ({ code: 1, stderr: expect.stringMatching(cause) });

  expect(await host.finish()).toMatchObject(failure(/in use.*--ssh-port/));
  expect((await operate('status')).code).toBe(1);
  expect(await hosting(`--port=${port}`, '--data-dir=other')).toMatchObject(failure(/--port/));
  expect(await hosting('--port=0', '--data-dir=file/data')).toMatchObject(failure(/--data-dir/));
});
