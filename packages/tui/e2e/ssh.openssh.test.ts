import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { machines } from './testing/machine.ts';
import { KEYS } from './testing/pty.ts';
import { setTable } from './testing/table.ts';

const newMachine = machines();

/** Starts `mafia-tui serve`, and returns what makes the arguments of `ssh` for it. */
async function serve(machine, { dataDir }, ...flags) {
  const door = machine.piped(['serve', '--ssh-port=0', `--data-dir=${dataDir}`, ...flags]);
  const [, port] = await door.until(/ssh -p (\d+) /);
  const options = [
    `UserKnownHostsFile=${join(machine.home, 'known_hosts')}`,
    'StrictHostKeyChecking=accept-new',
    'IdentitiesOnly=yes',
    'IdentityAgent=none',
  ];
  const ssh = (name, key = 'none') => [
    '-Fnone',
    `-p${port}`,
    `-oIdentityFile=${key}`,
    ...options.map((option) => `-o${option}`),
    `${name}@127.0.0.1`,
  ];
  return { door, ssh };
}

async function makeKey(machine, type) {
  const path = join(machine.home, type);
  await machine.inPipe('ssh-keygen', ['-q', '-t', type, '-N', '', '-f', path]).finish();
  return path;
}

test('a guest with no key clicks into a room, resizes, pastes, and gets their terminal back', async () => {
  const machine = newMachine();
  const table = await setTable(machine, 'bluffer');
  const { door, ssh } = await serve(machine, table.daemon);
  const ann = machine.inPty('ssh', ssh('ann'));
  await ann.until(/den +Bluffer/);
  await ann.keep(
    () => ann.click(/den +Bluffer/),
    () => /Chat/.test(ann.text),
  );

  ann.resize({ columns: 120, rows: 40 });
  await ann.until(() => ann.rows[39] !== '');
  await table.start('ann');
  await ann.until(/Write a lie/);
  ann.type('\x1b[200~a rubber duck\x1b[201~', KEYS.enter);
  await ann.until(() => table.deedsOf('ann').includes('Lie written'));
  ann.type(KEYS.ctrlC);

  expect(await ann.exited).toBe(0);
  expect(ann.isHandedBack).toBe(true);
  expect(ann.received).toMatch(/\[0;(\d;)*3\dm/);
  expect(door.stderr).toBe('');
});

test.each(['ed25519', 'ecdsa', 'rsa'])(
  'an %s key keeps a seat from line mode to full screen',
  async (type) => {
    const machine = newMachine();
    const table = await setTable(machine, 'codebreaker');
    const [{ ssh }, key] = await Promise.all([
      serve(machine, table.daemon),
      makeKey(machine, type),
    ]);
    const lines = await machine
      .inPipe('ssh', ['-T', ...ssh('ann', key)])
      .finish('/join den\n8\n01234567\n');
    expect(lines).toMatchObject({ code: 0, stdout: expect.stringContaining('01234567: Correct') });

    await machine.inPty('ssh', ssh('ann', key)).until(/0 ?1 ?2 ?3 ?4 ?5 ?6 ?7/);
  },
);

test('commands, file transfer and forwarding are refused', async () => {
  const machine = newMachine();
  const daemon = await machine.daemon();
  const { ssh } = await serve(machine, daemon);
  const errorOf = async (...args) => (await machine.inPipe('ssh', args).finish()).stderr;

  expect(await errorOf(...ssh('ann'), 'true')).toContain('exec request failed');
  expect(await errorOf('-s', ...ssh('ann'), 'sftp')).toContain('subsystem request failed');
  expect(await errorOf('-W', daemon.address, ...ssh('ann'))).toContain('forwarding failed');
});

test('the password is asked for, one guest too many is told why, and a stop hands terminals back', async () => {
  const machine = newMachine();
  const { door, ssh } = await serve(
    machine,
    await machine.daemon('--password=sesame'),
    '--max-connections=1',
  );
  const ann = machine.inPty('ssh', ssh('ann'));
  await ann.until(/password/i);
  ann.type('sesame', KEYS.enter);
  await ann.until(/Codebreaker/);

  expect((await machine.inPipe('ssh', ssh('bob')).finish()).stderr).toContain('Parlor is full');
  expect((await door.kill('SIGTERM')).code).toBe(0);
  await ann.exited;
  expect(ann.isHandedBack).toBe(true);
  expect(ann.text).toContain('closing its SSH door');
});

test('a guest with only a hardware key gets in, and is told why it does not count', async () => {
  const machine = newMachine();
  const { ssh } = await serve(machine, await machine.daemon());
  // ssh offers a public key before it asks the device for anything.
  const type = 'sk-ssh-ed25519@openssh.com';
  const fields = [type, 'k'.repeat(32), 'ssh:'].flatMap((text) => [
    Buffer.of(0, 0, 0, text.length),
    Buffer.from(text),
  ]);
  const key = join(machine.home, 'hardware.pub');
  writeFileSync(key, `${type} ${Buffer.concat(fields).toString('base64')}\n`, { mode: 0o600 });
  const { stdout, stderr } = await machine.inPipe('ssh', ['-T', ...ssh('ann', key)]).finish();

  expect(stdout).toContain('Welcome to Parlor, ann');
  expect(stderr).toContain('cannot check hardware keys');
});
