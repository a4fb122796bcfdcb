import { expect, test } from '@jest/globals';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Server } from 'socket.io';
import { connectRaw, frame, OPCODE } from '../testing/raw-websocket.ts';
import { emitJson, forgetHeaders, ping, watchInput, watchOutput } from './engine-socket.ts';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Runs `check` on both ends of a bare engine.io connection. */
async function withWire(check) {
  const http = createServer();
  const io = new Server(http, { transports: ['websocket'] });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const [[wire], client] = await Promise.all([
    once(io.engine, 'connection'),
    connectRaw(http.address().port),
  ]);
  try {
    await check(wire, client);
  } finally {
    client.socket.destroy();
    await io.close();
  }
}

test('socket.io runs on the very engine.io that is pinned', () => {
  const { dependencies } = readJson(new URL('../../../package.json', import.meta.url));
  const socketIo = createRequire(import.meta.url).resolve('socket.io');
  const engine = dirname(createRequire(socketIo).resolve('engine.io'));

  expect(readJson(join(engine, '../package.json')).version).toBe(dependencies['engine.io']);
});

test("a turn's packets are held back until its end, and then arrive in order", () =>
  withWire(async (wire, client) => {
    const { socket } = wire.request;
    const deferred = [];
    const connection = { socket, limiter: { output: () => null }, record() {} };
    watchOutput(wire, connection, { defer: (write) => deferred.push(write) });
    const written = socket.bytesWritten;
    emitJson(wire, ['update', 1]);
    emitJson(wire, ['update', 2]);
    expect(socket.bytesWritten).toBe(written);
    expect(deferred).toHaveLength(1);

    deferred[0]();
    await client.receives('42["update",2]');
    expect(client.text).toMatch(/42\["update",1\][^]{2}42\["update",2\]$/);
  }));

test("a websocket's own pings are metered, with the request's headers gone", () =>
  withWire(async (wire, client) => {
    const metered = new Promise((resolve) => {
      watchInput(wire, { limiter: { message: () => resolve(true) } });
    });
    forgetHeaders(wire);
    client.socket.write(frame('', OPCODE.ping));

    expect(await metered).toBe(true);
    expect(wire.request.headers).toEqual({});
  }));

test("the answer to our ping counts as engine.io's own heartbeat", () =>
  withWire(async (wire, client) => {
    ping(wire);
    await client.receives('\x81\x012');
    client.send('3');
    await once(wire, 'heartbeat');

    expect(wire.readyState).toBe('open');
  }));
