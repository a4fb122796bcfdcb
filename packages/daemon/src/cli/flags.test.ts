import { expect, test } from '@jest/globals';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { readArguments } from '@parlor/node/read-arguments';
import { START_FLAGS } from './flags.ts';

const read = (argv, env = {}) => readArguments(START_FLAGS, argv, env).flags;

test('the defaults are loopback and the usual ports and limits', () => {
  expect(read([])).toMatchObject({
    host: '127.0.0.1',
    port: 4270,
    tbgpPort: 4271,
    password: null,
    rateLimit: 20,
    maxPerAddress: 256,
    maxConnections: 20_000,
    proxyProtocol: false,
  });
});

test('a flag wins over its variable, and an empty variable is not set', () => {
  const env = { GAME_DAEMON_PORT: '1', GAME_DAEMON_TBGP_PORT: '2', GAME_DAEMON_PASSWORD: '' };
  expect(read(['--port', '0'], env)).toMatchObject({ port: 0, tbgpPort: 2, password: null });
});

test('a repeatable flag gathers its values, and so does its variable', () => {
  const both = [resolve('a,b.csv'), resolve('c')];
  expect(read(['--questions', 'a,b.csv', '--questions=c']).questions).toEqual(both);
  expect(read([], { GAME_DAEMON_QUESTIONS: `a,b.csv${delimiter}c` }).questions).toEqual(both);
  expect(read([], { GAME_DAEMON_TRUSTED_PROXY: '::1, 10.0.0.0/8' }).trustedProxy).toEqual([
    '::1',
    '10.0.0.0/8',
  ]);
});

test('a switch is on as a flag, and either way as a variable', () => {
  expect(read(['--proxy-protocol']).proxyProtocol).toBe(true);
  expect(read([], { GAME_DAEMON_PROXY_PROTOCOL: '1' }).proxyProtocol).toBe(true);
  expect(read([], { GAME_DAEMON_PROXY_PROTOCOL: 'false' }).proxyProtocol).toBe(false);
});

test('after --, what looks like a switch is an operand', () => {
  const { operands } = readArguments(START_FLAGS, ['--', '--proxy-protocol=on'], {});
  expect(operands).toEqual(['--proxy-protocol=on']);
});

test('a misspelt variable does not turn a switch on', () => {
  expect(() => read([], { GAME_DAEMON_PROXY_PROTOCOL: 'of' })).toThrow(
    'GAME_DAEMON_PROXY_PROTOCOL takes on or off.',
  );
});

test.each(['007', '1e3', 'true', 'a=b', '-x', ' two words ', 'pâté', "it's"])(
  'the password %j is kept as typed',
  (password) => {
    expect(read([`--password=${password}`]).password).toBe(password);
  },
);

test('values are read as people write them', () => {
  const argv = ['--host=[::1]', '--data-dir=~/games', '--allow-origin=https://Example.org/play'];
  expect(read(argv)).toMatchObject({
    host: '::1',
    dataDir: join(homedir(), 'games'),
    allowOrigin: ['https://example.org'],
  });
});

test.each([
  [['--prot', '1'], 'There is no flag --prot.'],
  [['--pasword=hunter2'], 'There is no flag --pasword.'],
  [['--no-password'], 'There is no flag --no-password.'],
  [['--__proto__.x=1'], 'There is no flag --__proto__.x.'],
  [['--proxy-protocol=on'], '--proxy-protocol takes no value.'],
  [['--port'], '--port needs a value, as in --port=N.'],
  [['--password', ''], '--password needs a value, as in --password=TEXT.'],
  [['--password', '-hunter2'], '--password needs a value, as in --password=TEXT.'],
  [['--port', '65536'], '--port takes a whole number from 0 to 65535.'],
  [['--port', '-1'], '--port takes a whole number from 0 to 65535.'],
  [['--port', '80.5'], '--port takes a whole number from 0 to 65535.'],
  [['--speed', '0'], '--speed takes a number from 0.01 to 10000.'],
  [['--host', 'localhost:80'], '--host takes an IP address or a host name, without a port.'],
  [['--communication-detail', 'hour'], '--communication-detail takes message or minute.'],
  [['--trusted-proxy', '10.0.0.0/33'], /^--trusted-proxy takes an IP address/],
  [['--store', 'mysql://ann:hunter2@db'], /^--store takes a URL such as [^ ]+database\.$/],
])('%j is refused in a sentence', (argv, sentence) => {
  expect(() => read(argv)).toThrow(sentence);
});

test('a bad variable is named', () => {
  expect(() => read([], { GAME_DAEMON_PORT: 'x' })).toThrow(/^GAME_DAEMON_PORT takes/);
});
