import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { loopbackCertificate } from '../../daemon/src/gateways/testing/certificate.ts';
import { machines } from './testing/machine.ts';
import { KEYS } from './testing/pty.ts';
import { setTable } from './testing/table.ts';

const newMachine = machines();

/** For each game: a line that it prints, and what a player types on reading that. */
const first = [/^ {2}1\. /, () => '1'];
const HABITS = {
  mafia: [first, [/"pass" for/, () => 'I am only a citizen'], [/^Defend yourself/, () => 'not me']],
  bluffer: [first, [/Type your answer/, (_, count) => `lie number ${count}`]],
  codebreaker: [
    [/Type one of: 3/, () => '3'],
    [/Type your answer/, (_, count) => (count < 3 ? `01${count + 2}` : 'f')],
  ],
  pawns: [first],
  bingo: [[/^Drawing: (\w+)/, ([, ball]) => ball]],
};

test.each([
  ['mafia', 'Night pick made'],
  ['bluffer', 'Answer picked'],
  ['codebreaker', 'Guess made'],
  ['pawns', 'Pawn moved'],
  ['bingo', 'Number marked'],
])('%s is played to its end in lines', async (game, deed) => {
  const machine = newMachine();
  const table = await setTable(machine, game);
  const ann = machine.piped(table.argsFor('ann'));
  let count = 0;
  ann.onLine((line) => {
    const [pattern, reply] = HABITS[game].find(([each]) => each.test(line)) ?? [];
    if (pattern && !ann.stdout.includes('Summary:')) ann.send(reply(pattern.exec(line), count++));
  });
  await table.start('ann');
  await ann.until(/^Summary: .*ann: /m);

  expect(table.deedsOf('ann')).toContain(deed);
  expect(ann.stdout).not.toContain('\x1b');
  expect(await ann.kill('SIGINT')).toMatchObject({ code: 0, stderr: '' });
});

test('"play" asks for a name, deals, and leaves nothing behind when the input ends', async () => {
  const machine = newMachine();
  const { code, stdout } = await machine.piped(['play', 'mafia']).finish('ann\r\n/who');

  expect(stdout).toMatch(/^Your Role: [^]*^ann: host, seated/m);
  expect(code).toBe(0);
  expect(readdirSync(machine.temporary)).toEqual([]);
});

test('two players chat and whisper, and a flood of lines is slowed and not lost', async () => {
  const machine = newMachine();
  const { address } = await machine.daemon('--rate-limit=10');
  const ann = machine.piped(['connect', address, '--name', 'ann', '--room', 'den']);
  await ann.until(/in the room den/);
  const chatter = Array.from({ length: 60 }, (_, number) => `line ${number}\n`).join('');
  const bob = machine.piped(['connect', ...address.split(':')]);
  const { stdout } = await bob.finish(
    `bob\n/join den\n${chatter}${'/rooms\n'.repeat(6)}/w ann psst\n/start\n/dance\n7\n/quit\nlate\n`,
  );
  await ann.until(/<bob> \(whisper to ann\) psst/);

  expect(ann.stdout.match(/<bob> line/g)).toHaveLength(60);
  expect(stdout.match(/^den: /gm)).toHaveLength(6);
  expect(stdout.match(/^! .*/gm)).toEqual([
    expect.stringContaining('host'),
    expect.stringContaining('no such command'),
    expect.stringContaining('Nothing is asked'),
  ]);
  expect(ann.stdout).not.toMatch(/late|<bob> 7/);
});

test('after the daemon is killed, the player is back and no line is told twice', async () => {
  const machine = newMachine();
  const daemon = await machine.daemon();
  const ann = machine.piped(['connect', daemon.address, '--name', 'ann', '--room', 'den']);
  ann.send('before');
  await ann.until(/<ann> before/);
  await daemon.kill();
  await ann.until(/connection is lost/);
  ann.send('meanwhile');
  const again = await daemon.restart();
  machine.onClose(() => again.kill());
  await ann.until(/<ann> meanwhile/);

  expect(ann.stdout.match(/<ann> \w+|Connected again/g)).toEqual([
    '<ann> before',
    'Connected again',
    '<ann> meanwhile',
  ]);
});

test('an unreachable server, a taken name and a wrong password each fail in a sentence', async () => {
  const [machine, other] = [newMachine(), newMachine()];
  const daemon = await machine.daemon('--password=sesame');
  const enter = (name) => ['connect', daemon.address, '--name', name];
  const failure = (cause) => ({ code: 1, stderr: expect.stringMatching(cause) });
  const ann = machine.piped(enter('ann'));
  ann.send('sesame');
  await ann.until(/Welcome/);

  expect(await other.piped(enter('ANN')).finish('sesame\n')).toMatchObject(failure(/ANN2.*\n$/i));
  expect(await other.piped(enter('bob')).finish('open\n')).toMatchObject(
    failure(/not the password/),
  );
  await daemon.kill();
  expect(await other.piped(enter('bob')).finish()).toMatchObject(failure(/no daemon is listening/));
});

test('on a terminal a password is edited unseen, and what follows it is echoed again', async () => {
  const machine = newMachine();
  const { address } = await machine.daemon('--password=sesame');
  const ann = machine.tui(['connect', address, '--plain']);
  await ann.until(/your name/);
  ann.type('ann', KEYS.enter);
  await ann.until(/What is the password/);
  ann.type('sesami', KEYS.enter);
  await ann.until(/not the password[^]*What is the password/);
  ann.type('sesami', KEYS.backspace, 'e', KEYS.enter);
  await ann.until(/Welcome/);
  ann.type('/join den', KEYS.enter);
  await ann.until(/in the room den/);
  ann.type(KEYS.ctrlC);

  expect(await ann.exited).toBe(0);
  expect(ann.received).toContain('/join den');
  expect(ann.received).not.toContain('sesam');
  expect(ann.received).not.toContain('\x1b');
});

test("a daemon's certificate is checked, and --ca trusts a private one", async () => {
  const machine = newMachine();
  const { cert, key } = loopbackCertificate();
  const [certFile, keyFile] = [join(machine.home, 'cert.pem'), join(machine.home, 'key.pem')];
  writeFileSync(certFile, cert);
  writeFileSync(keyFile, key);
  const { address, port } = await machine.daemon('--tls-cert', certFile, '--tls-key', keyFile);
  const run = (...args) => machine.piped(['connect', ...args, '--name', 'ann']).finish();

  expect((await run(address)).stderr).toContain(`connect to https://${address}`);
  expect((await run(`https://${address}`)).stderr).toContain('--ca FILE');
  expect((await run(`https://localhost:${port}`, '--ca', certFile)).stderr).toContain(
    'another name',
  );
  expect((await run(`https://${address}`, '--ca', keyFile)).stderr).toContain('no PEM certificate');
  expect((await run(`https://${address}`, '--ca', certFile)).stdout).toContain('Welcome');
});

test('an identity is carried to another machine, which takes over the seat', async () => {
  const [desk, laptop] = [newMachine(), newMachine()];
  const { address } = await desk.daemon();
  const atDesk = desk.piped(['connect', address, '--name', 'ann', '--room', 'den']);
  await atDesk.until(/in the room den/);
  const file = join(desk.home, 'ann.json');
  await desk.piped(['identity', 'export', file]).finish();
  const imported = await laptop.piped(['identity', 'import', file]).finish();
  const atLaptop = await laptop.piped(['connect', address, '--name', 'ann']).finish();

  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(imported.stdout).toBe(`Imported ann on ${address}.\n`);
  expect(atLaptop.stdout).toContain('in the room den');
  expect(await atDesk.exited).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('took over'),
  });
});

test('an import never writes over another identity', async () => {
  const machine = newMachine();
  const importing = (token) => {
    const identities = [{ server: 'example.org:4270', name: 'ann', token }];
    return machine
      .piped(['identity', 'import'])
      .finish(JSON.stringify({ format: 'parlor-identities', identities }));
  };
  await importing('first');

  expect((await importing('second')).stderr).toContain('has another identity for ann');
  expect((await machine.piped(['identity', 'export']).finish()).stdout).toContain('"first"');
});
