import { expect, test } from '@jest/globals';
import { connect } from 'node:net';
import { RawWebsocket } from '../testing/raw-websocket.ts';
import { daemonStarter } from '../testing/stage.ts';

const start = daemonStarter();

/** What `curl --http2` sends to an http:// address. */
const offerOfHttp2 = (path) =>
  `GET ${path} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade, HTTP2-Settings\r\n` +
  'Upgrade: h2c\r\nHTTP2-Settings: AAMAAABkAAQCAAAAAAIAAAAA\r\n\r\n';

async function answerTo(port, bytes) {
  const client = new RawWebsocket(connect(port, '127.0.0.1'));
  client.socket.write(bytes);
  await client.closed;
  return client.text;
}

test.each([
  ['/healthz', /^HTTP\/1.1 200[^]*"status":"ok"/],
  ['/metrics', /^HTTP\/1.1 200[^]*# HELP/],
  ['/no/such/page.txt', /^HTTP\/1.1 404/],
])('an offer of HTTP/2 on %s is answered in HTTP/1.1', async (path, answer) => {
  const { port } = await start();
  expect(await answerTo(port, offerOfHttp2(path))).toMatch(answer);
});

test('an offer sent behind another request ends only that connection', async () => {
  const { port } = await start();
  await answerTo(port, `GET /metrics HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n${offerOfHttp2('/')}`);
  expect(await answerTo(port, offerOfHttp2('/healthz'))).toMatch(/^HTTP\/1.1 200/);
});
