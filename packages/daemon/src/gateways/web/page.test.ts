import { afterAll, describe, expect, test } from '@jest/globals';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { Agent, get } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { readCommunicationLog } from '../../testing/read-logs.ts';
import { connectSocket, trySocket } from '../../testing/socket-client.ts';
import { removeFolder, temporaryFolder } from '../../testing/temporary-folder.ts';
import { until } from '../../testing/until.ts';
import { daemonStarter } from '../testing/stage.ts';

// Every socket here is on loopback. The other names and addresses are only words in a header.
const startDaemon = daemonStarter();
const start = (gateways = {}, limits = {}) =>
  startDaemon({ gateways: { webFolder, ...gateways }, limits });

const SCRIPT = 'console.log("Parlor");';
const webFolder = temporaryFolder();
mkdirSync(join(webFolder, 'assets'));
writeFileSync(join(webFolder, 'index.html'), '<html><head></head>Parlor</html>');
writeFileSync(join(webFolder, 'assets', 'main-1A2B.js'), SCRIPT);
writeFileSync(join(webFolder, 'assets', 'main-1A2B.js.gz'), gzipSync(SCRIPT));
afterAll(() => removeFolder(webFolder));

async function fetchFrom({ port }, path, headers = {}, agent = false) {
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers, agent }), 'response');
  const bytes = await buffer(response);
  const text = String(response.headers['content-encoding'] ? gunzipSync(bytes) : bytes);
  return { status: response.statusCode, headers: response.headers, text };
}

test.each([
  ['/', './'],
  ['/?from=camera', './'],
  ['/r/den', '../'],
  ['/r/den/', '../../'],
  ['/r/Ann%27s%20v1.2', '../'],
  ['/r/%E5%B1%85%E9%96%93', '../'],
  ['/r/%E5', '../'],
  ['/stage/+ABCDE-23456', '../'],
])('%s is the page, based at %s', async (path, base) => {
  const { status, text } = await fetchFrom(await start(), path);
  expect([status, text]).toEqual([200, `<html><head><base href="${base}"></head>Parlor</html>`]);
});

test('the page is gzipped, always checked for a newer one, and locked down', async () => {
  const { headers } = await fetchFrom(await start(), '/', { 'accept-encoding': 'gzip' });
  expect(headers).toMatchObject({
    'content-encoding': 'gzip',
    'cache-control': 'no-cache',
    'content-security-policy': expect.stringMatching(/^default-src 'none'.*frame-ancestors 'none'/),
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
  });
  expect(headers['content-security-policy']).not.toContain('unsafe');
});

test('an asset is gzipped and cached for good, whatever range is asked for', async () => {
  const asked = { 'accept-encoding': 'gzip', range: 'bytes=5-2' };
  expect(await fetchFrom(await start(), '/assets/main-1A2B.js', asked)).toMatchObject({
    status: 200,
    text: SCRIPT,
    headers: {
      'content-type': 'text/javascript',
      'content-encoding': 'gzip',
      'cache-control': expect.stringContaining('immutable'),
    },
  });
});

test.each(['/assets/gone.js', '/assets/../index.html', '/assets/%2e%2e/index.html', '/r/a/b'])(
  '%s is not found, and that is not cached',
  async (path) => {
    const { status, headers } = await fetchFrom(await start(), path);
    expect([status, headers['cache-control']]).toEqual([404, 'no-store']);
  },
);

test('without the page only monitoring answers, and clients get no link', async () => {
  const daemon = await start({ webFolder: undefined });
  expect((await fetchFrom(daemon, '/')).status).toBe(404);
  expect((await fetchFrom(daemon, '/healthz')).status).toBe(200);
  const ann = await connectSocket(daemon.port, { protocol: 2, name: 'ann' });
  expect(ann.welcome.web).toBeUndefined();
});

test('a client is told the link, and that a daemon on loopback is out of reach', async () => {
  const { port } = await start();
  const ann = await connectSocket(port, { protocol: 2, name: 'ann' });
  expect(ann.welcome.web).toEqual({ url: `http://127.0.0.1:${port}/`, isLocal: true });
});

test('a request is logged by its address alone', async () => {
  const daemon = await start();
  await fetchFrom(daemon, '/r/hideout');
  const log = () => readCommunicationLog(daemon.dataDir);
  await until(() => log().length === 4);

  expect(log().map(({ action }) => action)).toContain('Data sent');
  expect(JSON.stringify(log())).not.toContain('hideout');
});

test('a ban keeps a guest from the page, but not the next one through the same proxy', async () => {
  const daemon = await start({ trustedProxies: ['127.0.0.1'] });
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  const fetchAs = (ip) => fetchFrom(daemon, '/', { 'x-forwarded-for': ip }, agent);
  await daemon.hub.operator.ban('192.0.2.7');

  expect((await fetchAs('192.0.2.8')).status).toBe(200);
  expect(await fetchAs('192.0.2.7')).toMatchObject({
    status: 403,
    text: expect.stringContaining('banned'),
  });
  expect((await fetchAs('192.0.2.8')).status).toBe(200);
  agent.destroy();
});

test('an address at its limit of connections is told so', async () => {
  const daemon = await start({}, { perAddress: 1 });
  await connectSocket(daemon.port, { name: 'ann' });
  expect(await fetchFrom(daemon, '/')).toMatchObject({
    status: 429,
    text: expect.stringContaining('limit of 1 connection'),
  });
});

describe('the name that a guest used', () => {
  const connectsFrom = async ({ port }, Origin, Host) =>
    'welcome' in (await trySocket(port, { name: 'ann' }, { extraHeaders: { Origin, Host } }));

  test.each([
    ['192.168.1.20:4270', true],
    ['[fd00::7]:4270', true],
    ['myhost:4270', true],
    ['myhost.local:4270', true],
    ['myhost.local.:4270', true],
    ['parlor.test:4270', true],
    ['pi.home.arpa', true],
    ['evil.example.org:4270', false],
    ['myhost.local.example.org:4270', false],
    ['127.0.0.1.example.org:4270', false],
  ])('%s: does its page load and connect? %s', async (host, isOwn) => {
    const daemon = await start();
    expect(await connectsFrom(daemon, `http://${host}`, host)).toBe(isOwn);
    expect((await fetchFrom(daemon, '/', { host })).text).toMatch(
      isOwn ? '<html>' : '--public-url',
    );
  });

  test('lets in no other page of the same network or machine', async () => {
    const daemon = await start();
    expect(await connectsFrom(daemon, 'http://printer.local:4270', 'pi.local:4270')).toBe(false);
    expect(await connectsFrom(daemon, 'http://pi.local:8080', 'pi.local:4270')).toBe(false);
  });
});

describe('a public URL', () => {
  const publicUrl = 'https://games.example.org/parlor/';

  test.each(['', '/parlor'])('works if the proxy passes on the prefix "%s"', async (prefix) => {
    const daemon = await start({ publicUrl });
    const headers = { Host: 'games.example.org', Origin: 'https://games.example.org' };
    const options = { path: `${prefix}/socket.io/`, extraHeaders: headers };
    const ann = await connectSocket(daemon.port, { protocol: 2, name: 'ann' }, options);

    expect(ann.welcome.web).toEqual({ url: publicUrl, isLocal: false });
    expect((await fetchFrom(daemon, `${prefix}/r/den`, headers)).text).toContain('href="../"');
    expect((await fetchFrom(daemon, `${prefix}/assets/main-1A2B.js`)).text).toBe(SCRIPT);
  });
});
