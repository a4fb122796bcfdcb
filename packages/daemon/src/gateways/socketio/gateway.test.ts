import { expect, jest, test } from '@jest/globals';
import {
  LATEST_PROTOCOL,
  PROTOCOL_VERSION,
  roomViewSchema,
  welcomeSchema,
} from '@parlor/core/protocol';
import { once } from 'node:events';
import { connect, Socket } from 'node:net';
import { connectSocket, trySocket } from '../../testing/socket-client.ts';
import {
  connectRaw,
  RawWebsocket,
  UPGRADE_PATH,
  upgradeRequest,
} from '../testing/raw-websocket.ts';
import { daemonStarter } from '../testing/stage.ts';

const start = daemonStarter();
const JOIN = { type: 'join', room: 'den' };

test("a welcome comes first, and a command's update before its reply", async () => {
  const ann = await connectSocket((await start()).port, { name: 'ann' });
  expect(welcomeSchema.parse(ann.welcome)).toMatchObject({ name: 'ann', view: null });

  expect(await ann.run(JOIN)).toEqual({ ok: true });
  expect(roomViewSchema.parse(ann.view).name).toBe('den');
  expect(ann.received.map((packet) => packet.slice(0, 6))).toEqual([
    '0{"sid',
    '2["wel',
    '2["upd',
    '30[{"o',
  ]);
});

test('an update and its reply leave in one write', async () => {
  const { port } = await start();
  const ann = await connectSocket(port, { name: 'ann' });
  const writes = ['_write', '_writev'].map((method) => jest.spyOn(Socket.prototype, method));
  await ann.must(JOIN);

  const writers = writes.flatMap((spy) => spy.mock.contexts);
  jest.restoreAllMocks();
  expect(writers.filter(({ localPort }) => localPort === port)).toHaveLength(1);
});

test.each([
  [PROTOCOL_VERSION - 1, /Update the client\.$/],
  [LATEST_PROTOCOL + 1, /Update the daemon\.$/],
])('protocol %i is told which side to update, whatever else it sent', async (protocol, cure) => {
  expect(await trySocket((await start()).port, { protocol, name: ['ann'] })).toEqual({
    ok: false,
    code: 'protocol',
    message: expect.stringMatching(cure),
  });
});

test('a refused handshake carries the whole refusal', async () => {
  const { port } = await start();
  await connectSocket(port, { name: 'ann' });
  expect(await trySocket(port, { name: 'ann' })).toMatchObject({
    code: 'name-taken',
    suggestion: 'ann2',
  });
  expect(await trySocket(port, { name: 7 })).toMatchObject({ code: 'malformed' });
  expect(await trySocket(port, { protocol: undefined })).toMatchObject({ code: 'malformed' });
});

test.each([
  ['command', 1, { type: 'dance' }],
  ['command', 1, { ...JOIN, host: true }],
  ['command', 1, Buffer.from('join')],
  ['command', 0, JOIN],
  ['command', JOIN],
  ['command'],
  ['query', JOIN],
  ['toString'],
])('malformed message %# is refused in words', async (...message) => {
  const ann = await connectSocket((await start()).port, { name: 'ann' });
  expect(await ann.socket.emitWithAck(...message)).toMatchObject({ code: 'malformed' });
  expect(ann.view).toBeNull();
  await ann.must(JOIN);
});

test('a command without an acknowledgement takes effect all the same', async () => {
  const ann = await connectSocket((await start()).port, { name: 'ann' });
  ann.socket.emit('query', { type: 'games' });
  ann.socket.emit('command', 1, JOIN, 'not a function');
  expect(await ann.until((view) => view?.name)).toBe('den');
});

test('a command resent under its number on a new connection takes effect once', async () => {
  const { port } = await start();
  const say = { type: 'say', text: 'only once' };
  const first = await connectSocket(port, { name: 'ann' });
  await first.must(JOIN, say);

  const second = await connectSocket(port, { token: first.welcome.token });
  expect(await second.run(say, first.number)).toEqual({ ok: true });
  expect(second.lines.filter(({ text }) => text === say.text)).toHaveLength(1);
});

test('a client that is replaced gets a goodbye, and a disconnect that it does not fight', async () => {
  const { port } = await start();
  const first = await connectSocket(port, { name: 'ann' });
  await connectSocket(port, { token: first.welcome.token });

  expect(await first.closed).toBe('io server disconnect');
  expect(first.goodbye).toMatchObject({ code: 'replaced' });
});

test('a daemon that stops closes the transport, so that clients come back', async () => {
  const daemon = await start();
  const ann = await connectSocket(daemon.port, { name: 'ann' });
  await daemon.stop();

  expect(await ann.closed).toBe('transport close');
  expect(ann.goodbye).toBeNull();
});

test('one connection registers one player, however many handshakes it sends', async () => {
  const daemon = await start();
  const raw = await connectRaw(daemon.port);
  raw.send(...['ann', 'bob'].map((name) => `40${JSON.stringify({ protocol: 1, name })}`));
  await raw.receives('one handshake');
  await raw.receives('"welcome"');
  expect(daemon.hub.status().players).toBe(1);
});

test('a client that leaves during its handshake is not left connected', async () => {
  const daemon = await start();
  const raw = await connectRaw(daemon.port);
  const hubConnect = daemon.hub.connect.bind(daemon.hub);
  const dropped = new Promise((resolve) => {
    daemon.hub.connect = async (...args) => {
      raw.socket.end();
      await raw.closed;
      const session = await hubConnect(...args);
      return { close: (how) => session.close(how).then(() => resolve(how)) };
    };
  });
  raw.send('40{"protocol":1,"name":"ann"}');
  expect(await dropped).toBe('drop');
});

test('there is no polling, and no moving to a second websocket', async () => {
  const { port } = await start();
  expect(await trySocket(port, { name: 'ann' }, { transports: ['polling'] })).toMatchObject({
    code: 'unreachable',
  });

  const [, sid] = /"sid":"([^"]+)"/.exec((await connectRaw(port)).text);
  const second = new RawWebsocket(connect(port, '127.0.0.1'));
  await once(second.socket, 'connect');
  second.socket.write(upgradeRequest(`${UPGRADE_PATH}&sid=${sid}`));
  await second.closed;
  expect(second.text).toMatch(/^HTTP\/1.1 400/);
});
