import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, expect, test } from '@jest/globals';
import ssh2 from 'ssh2';
import { startTestDaemon } from '../../../daemon/src/testing/test-daemon.ts';
import { until } from '../../../daemon/src/testing/until.ts';
import { App } from '../app.tsx';
import { TokenStore } from '../local/token-store.ts';
import { openFrontDoor } from './front-door.ts';
import { generateKey, loadHostKey } from './host-key.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import { logIn, openShell } from './testing/ssh-guest.ts';

const SIZE = { columns: 80, rows: 24 };
const cleanups = [];
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

async function openHouse({ limits, gateways, app = (props) => <App {...props} /> } = {}) {
  const daemon = await startTestDaemon({ gateways: { frontDoorSecret: 'secret', ...gateways } });
  const reports = [];
  const door = await openFrontDoor({
    host: '127.0.0.1',
    port: 0,
    hostKey: Buffer.from(generateKey()),
    daemon: { address: `127.0.0.1:${daemon.port}`, secret: 'secret' },
    limits: { ...DEFAULT_LIMITS, ...limits },
    tokensOf: (fingerprint) => new TokenStore(join(daemon.dataDir, 'guests'), fingerprint),
    report: (_, error) => reports.push(error),
    app,
  });
  cleanups.push(
    () => daemon.stop(),
    () => door.close(),
  );

  async function enter(config) {
    const client = await logIn(door.port, config);
    cleanups.push(() => client.end());
    return client;
  }
  const visit = async (config, size = null, env = {}) => openShell(await enter(config), size, env);
  const inDen = async (config) => {
    const guest = await visit(config);
    guest.channel.write('/join den\n');
    await guest.screen.until(/in the room den/);
    return guest;
  };
  return { daemon, door, reports, enter, visit, inDen };
}

test('a guest with a pty gets the full screen in colour, follows resizes, and gets it back', async () => {
  const { visit } = await openHouse();
  const { screen, channel, exited } = await visit({ username: 'ann' }, SIZE);
  await screen.until(/Codebreaker/);
  expect(screen.received).toMatch(/\[0;(\d;)*3\dm/);

  screen.xterm.resize(120, 40);
  channel.setWindow(40, 120, 0, 0);
  await screen.until(() => screen.rows[39] !== '');
  channel.write('\x03');

  expect(await exited).toBe(0);
  expect(screen.isHandedBack).toBe(true);
});

test("a guest's own NO_COLOR and locale are heeded, and a giant window is not", async () => {
  const { visit } = await openHouse({ limits: { window: { columns: 90, rows: 30 } } });
  const { screen } = await visit(
    { username: 'ann' },
    { columns: 200, rows: 60 },
    { NO_COLOR: '1', LANG: 'C' },
  );
  await screen.until(/Codebreaker/);

  expect(screen.received).not.toMatch(/;[349]\dm|\P{ASCII}/u);
  expect(Math.max(...screen.rows.map((row) => row.length))).toBeLessThanOrEqual(90);
  expect(screen.rows.slice(30).join('')).toBe('');
});

test.each(['dumb', 'unknown'])('a terminal of type %s gets line mode, with echo', async (term) => {
  const { visit } = await openHouse();
  const { screen, channel, exited } = await visit({ username: 'ann' }, { ...SIZE, term });
  await screen.until(/^Welcome to Parlor, ann/m);
  channel.write('oops\x15/join dex漢\x7f\x7f\x1b[An\r');
  await screen.until(/in the room den/);
  channel.write('\x03');

  expect(await exited).toBe(0);
  expect(screen.rows).toContain('/join den');
  expect(screen.received).not.toContain('\x1b');
  expect(screen.received).not.toMatch(/[^\r]\n/);
});

test('a dumb terminal does not show the password, and Ctrl-D ends its visit', async () => {
  const { visit } = await openHouse({ gateways: { password: 'sesame' } });
  const { screen, channel, exited } = await visit({ username: 'ann' }, { ...SIZE, term: 'dumb' });
  await screen.until(/password/);
  channel.write('sesame\r');
  await screen.until(/Welcome/);
  channel.write('\x04');

  expect(await exited).toBe(0);
  expect(screen.received).not.toContain('sesame');
});

test.each([
  ['OpenSSH_9.9', false],
  ['OpenSSH_10.0p2', false],
  ['OpenSSH_10.1', true],
  ['OpenSSH_for_Windows_11.0', true],
])('%s is told why it warns of the key exchange: %s', async (ident, isTold) => {
  const { inDen } = await openHouse();
  const { screen } = await inDen({ username: 'ann', ident });

  expect(screen.received.includes('post-quantum')).toBe(isTold);
});

test('a key brings its holder back to their room; a name or another key does not', async () => {
  const { inDen, visit } = await openHouse();
  const privateKey = generateKey();
  (await inDen({ username: 'ann', privateKey })).client.end();

  for (const stranger of [{}, { privateKey: generateKey() }]) {
    const { screen, exited } = await visit({ username: 'ann', ...stranger });
    expect(await exited).toBe(1);
    expect(screen.text).toContain('ann2');
  }
  await (await visit({ username: 'ann', privateKey })).screen.until(/in the room den/);
});

test('a guest without a key leaves as they go, so that their name is free again', async () => {
  const { daemon, inDen, visit } = await openHouse();
  (await inDen({ username: 'ann' })).client.end();
  await until(() => daemon.status().players === 0);
  const { screen, channel, exited } = await visit({ username: 'ann' });
  channel.end('/rooms\n');

  expect(await exited).toBe(0);
  expect(screen.text).toContain('No room is open');
});

test.each([
  ["another key's signature", (data) => ssh2.utils.parseKey(generateKey()).sign(data)],
  ['a signature that is not one', () => Buffer.from('nonsense')],
])('a public key with %s is refused', async (_, sign) => {
  const { enter } = await openHouse();
  const key = Object.assign(ssh2.utils.parseKey(generateKey()), { sign });
  const authHandler = [{ type: 'publickey', username: 'ann', key }];

  await expect(enter({ username: 'ann', authHandler })).rejects.toThrow(/authentication/);
});

test("the daemon's password is asked for, and its log has the guest's own address", async () => {
  const { daemon, door, visit } = await openHouse({ gateways: { password: 'sesame' } });
  const sock = connect(door.port, '127.0.0.1');
  await once(sock, 'connect');
  const { screen, channel } = await visit({ username: 'ann', sock });
  await screen.until(/password/);
  channel.write('sesame\n');
  await screen.until(/Welcome to Parlor, ann/);

  const log = join(daemon.dataDir, 'logs/communication/communication.log');
  await until(() => readFileSync(log, 'utf8').includes(`"127.0.0.1:${sock.localPort}"`));
  expect(screen.text).not.toContain('sesame');
});

test('nothing but the game is offered', async () => {
  const { daemon, enter } = await openHouse();
  const attempts = [
    (client, done) => client.exec('true', done),
    (client, done) => client.sftp(done),
    (client, done) => client.forwardOut('127.0.0.1', 1, '127.0.0.1', daemon.port, done),
    (client, done) => client.forwardIn('127.0.0.1', 0, done),
    (client, done) => client.shell(false, () => client.shell(false, done)),
  ];

  for (const attempt of attempts) {
    await expect(promisify(attempt)(await enter({ username: 'ann' }))).rejects.toThrow(
      /Unable|failure/,
    );
  }
});

test('a guest past the limit is told so, and a place that is freed can be taken', async () => {
  const { enter } = await openHouse({ limits: { perAddress: 1 } });
  const first = await enter({ username: 'ann' });

  await expect(enter({ username: 'bob' })).rejects.toThrow(/limit is 1 connection/);
  first.end();
  await until(() => enter({ username: 'bob' }).catch(() => null));
});

test('one who never opens a shell, and one who never registers, are seen out', async () => {
  const silent = await openHouse({ limits: { loginMs: 50 } });
  await once(connect(silent.door.port, '127.0.0.1').resume(), 'close');

  const idle = await openHouse({ limits: { registerMs: 50 } });
  const { screen, exited } = await idle.visit({ username: 'not a name' });

  expect(await exited).toBe(1);
  expect(screen.text).toContain('did not join in time');
});

test("one guest's flood or crash leaves the others playing", async () => {
  const Broken = () => {
    throw new Error('A bug');
  };
  const app = (props) => (props.launch.name === 'unlucky' ? <Broken /> : <App {...props} />);
  const { inDen, visit, reports } = await openHouse({ app });
  const ann = await inDen({ username: 'ann' });

  const unlucky = await visit({ username: 'unlucky' }, SIZE);
  const typist = await visit({ username: 'typist' }, SIZE);
  const hose = await visit({ username: 'hose' });
  typist.channel.write('\x1b[B'.repeat(5000));
  hose.channel.write(Buffer.alloc(1024 * 1024, 'x'));
  await Promise.all([unlucky.exited, typist.exited, hose.exited]);

  expect(unlucky.screen.text).toContain('met a fault');
  expect(typist.screen.text).toContain('keys a second');
  expect(typist.screen.isHandedBack && unlucky.screen.isHandedBack).toBe(true);
  expect(reports).toEqual([new Error('A bug')]);
  ann.channel.write('still here\n');
  await ann.screen.until(/<ann> still here/);
});

test('a guest who asks for compression gets in, and cannot use it to pass the limit', async () => {
  const { visit } = await openHouse();
  const algorithms = { compress: ['zlib@openssh.com', 'zlib', 'none'] };
  const { screen, channel, exited } = await visit({ username: 'ann', algorithms });
  await screen.until(/Welcome/);
  channel.end(`${'x'.repeat(1024 * 1024)}\n/rooms\n`);
  await exited;

  expect(screen.text).not.toContain('No room is open');
});

test('a guest who never reads is dropped', async () => {
  const { daemon, visit } = await openHouse({ limits: { unreadBytes: 1000 } });
  const { client, channel } = await visit({ username: 'ann' });
  await until(() => daemon.status().players === 1);
  channel.pause().write('/help\n'.repeat(3000));

  await new Promise((resolve) => client.on('close', resolve));
  await expect(until(() => daemon.status().players === 0)).resolves.toBe(true);
});

test('the host key is made once and kept private, and a damaged one is not replaced', async () => {
  const path = join((await openHouse()).daemon.dataDir, 'key');

  expect(loadHostKey(path).fingerprint).toMatch(/^SHA256:/);
  expect(loadHostKey(path)).toEqual(loadHostKey(path));
  expect(statSync(path).mode & 0o777).toBe(0o600);
  writeFileSync(path, 'damaged');
  expect(loadHostKey(path)).toMatchObject({ code: 'host-key' });
  expect(readFileSync(path, 'utf8')).toBe('damaged');
});
