import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, expect, test } from '@jest/globals';
import { refuse } from '@parlor/core';
import { TERSE } from '@parlor/core/protocol';
import { Server } from 'socket.io';
import { io as openSocket } from 'socket.io-client';
import { connect, until } from './connect.ts';
import { roomView } from './testing/room-view.ts';

const cleanups = [];
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

async function listen(http) {
  await once(http.listen(0, '127.0.0.1'), 'listening');
  return `127.0.0.1:${http.address().port}`;
}

/** A real socket.io server that welcomes everyone, and otherwise does what the test says. */
async function scriptedDaemon(script = () => {}) {
  const http = createServer();
  const io = new Server(http);
  const daemon = { io, sockets: [], refusal: null, welcome: {}, address: await listen(http) };
  io.use((_, next) => next(daemon.refusal && Object.assign(new Error(), { data: daemon.refusal })));
  io.on('connection', (socket) => {
    daemon.sockets.push(socket);
    const identity = { id: 'a', name: 'ann', token: 'secret', lastCommand: 7 };
    const welcome = { ...identity, now: 5000, speed: 1, view: roomView(), lines: [] };
    socket.emit('welcome', { ...welcome, ...daemon.welcome });
    script(socket, daemon.sockets.length);
  });
  cleanups.push(() => io.close());
  return daemon;
}

function environmentFor(address) {
  const settings = { transports: ['websocket'], forceNew: true, reconnection: false };
  return {
    address,
    openSocket: (auth) => openSocket(`ws://${address}`, { ...settings, auth }),
    explainFailure: (error) => refuse('unreachable', String(error)),
    after(milliseconds, task) {
      const timer = setTimeout(() => task(), milliseconds);
      return () => clearTimeout(timer);
    },
    soon: setImmediate,
    now: () => performance.now(),
  };
}

async function join({ address }, options, world) {
  const environment = { ...environmentFor(address), ...world };
  const connection = await connect(environment, { name: 'ann', retryDelayMs: () => 1, ...options });
  cleanups.push(() => connection.close?.());
  return connection;
}

const say = (text) => ({ type: 'say', text });

test('an update on the heels of the welcome is not missed', async () => {
  const daemon = await scriptedDaemon((socket) => {
    socket.emit('update', { patch: { game: 'mafia' }, lines: [{ text: 'hello' }] });
  });
  const { room, lines } = await until(await join(daemon), ({ lines }) => lines.length > 0);

  expect(room).toEqual(roomView({ game: 'mafia' }));
  expect(lines).toEqual([{ text: 'hello' }]);
});

test.each([
  ['the socket is cut', (socket) => socket.conn.close(), 10_000],
  ['no reply comes', () => {}, 1500],
])(
  'when %s, a command is resent under its number, before the next',
  async (_, fault, patienceMs) => {
    const received = [];
    const daemon = await scriptedDaemon((socket, count) => {
      socket.on('command', (number, { text }, reply) => {
        received.push([number, text]);
        if (count === 1) fault(socket);
        else reply({ ok: true });
      });
    });
    const connection = await join(daemon, { patienceMs });
    const replies = await Promise.all([connection.send(say('one')), connection.send(say('two'))]);

    expect(replies).toEqual([{ ok: true }, { ok: true }]);
    expect(received.join(' ')).toBe('8,one 8,one 9,two');
    expect(daemon.sockets[1].handshake.auth).toMatchObject({
      protocol: 2,
      name: 'ann',
      token: 'secret',
    });
  },
);

test('attempts are counted while the daemon is busy, and a ban ends them', async () => {
  const daemon = await scriptedDaemon();
  const connection = await join(daemon);
  daemon.refusal = { ok: false, code: 'unavailable', message: 'Later.' };
  daemon.sockets[0].conn.close();
  await until(connection, ({ link }) => link.attempt >= 3);
  const waiting = connection.send(say('hello'));
  expect(await connection.ask({ type: 'rooms' })).toMatchObject({ code: 'offline' });

  daemon.refusal = { ok: false, code: 'banned', message: 'You are banned.' };

  expect(await waiting).toEqual(daemon.refusal);
  expect(connection.snapshot.link).toEqual({ state: 'closed', reason: daemon.refusal });
});

test('a replaced client does not fight back', async () => {
  const daemon = await scriptedDaemon();
  const connection = await join(daemon);
  const reason = { ok: false, code: 'replaced', message: 'You connected elsewhere.' };
  daemon.sockets[0].emit('goodbye', reason);
  daemon.sockets[0].disconnect(true);

  const { link } = await until(connection, () => false);

  expect(link).toEqual({ state: 'closed', reason });
  expect(daemon.sockets).toHaveLength(1);
});

test('commands are not replayed for a new identity', async () => {
  const daemon = await scriptedDaemon((socket) => socket.on('command', () => socket.conn.close()));
  const connection = await join(daemon);
  daemon.welcome = { id: 'b', token: 'fresh', lastCommand: 0 };

  expect(await connection.send(say('hello'))).toMatchObject({ code: 'forgotten' });
  expect(connection.token).toBe('fresh');
});

test('a command that would make the daemon hang up is refused here', async () => {
  const connection = await join(await scriptedDaemon());

  expect(await connection.send(say('é'.repeat(5000)))).toMatchObject({ code: 'too-long' });
});

test('escape sequences from a foreign server never reach a snapshot or a reply', async () => {
  const daemon = await scriptedDaemon((socket) => {
    socket.emit('update', { patch: { game: 'a\x1b[2Jb' }, lines: [{ text: 'c\x1b]0;x\x07\nd' }] });
    socket.on('query', (_, reply) => reply({ ok: false, code: 'no', message: '\x1b[31mred' }));
  });
  const connection = await join(daemon);

  expect(await connection.ask({ type: 'rooms' })).toMatchObject({ message: 'red' });
  expect(connection.snapshot).toMatchObject({ room: { game: 'ab' }, lines: [{ text: 'c d' }] });
});

test.each([
  { patch: { members: 5 } },
  { patch: { name: [] } },
  { patch: 'text' },
  { patch: { muted: { length: 4e9 } } },
  { patch: { muted: { 4e9: 'a' } } },
  { lines: [{ text: 1 }] },
])('the update %j is dropped for a fresh welcome', async (update) => {
  const daemon = await scriptedDaemon((socket, count) => {
    socket.emit('update', count === 1 ? update : { lines: [{ text: 'again' }] });
  });
  const { room } = await until(await join(daemon), ({ lines }) => lines[0]?.text === 'again');

  expect(room).toEqual(roomView());
});

test('the lines of one room do not follow the player into the next', async () => {
  const daemon = await scriptedDaemon((socket) => {
    socket.emit('update', { lines: [{ text: 'old' }] });
    socket.emit('update', { patch: { name: 'attic' }, lines: [{ text: 'new' }] });
  });
  const { lines } = await until(await join(daemon), ({ room }) => room.name === 'attic');

  expect(lines).toEqual([{ text: 'new' }]);
});

test("the daemon's refusal arrives whole", async () => {
  const daemon = await scriptedDaemon();
  daemon.refusal = { ok: false, code: 'name-taken', message: 'Taken.', suggestion: 'ann2' };

  expect(await join(daemon)).toEqual(daemon.refusal);
});

test('a check of a link that only looks open replaces it, and a check of a lost one tries at once', async () => {
  const daemon = await scriptedDaemon();
  const connection = await join(daemon, { patienceMs: 1500, retryDelayMs: () => 3_600_000 });
  connection.check();
  await until(connection, ({ link }) => link.state === 'retrying');

  connection.check();
  await until(connection, ({ link }) => link.state === 'online');
  expect(daemon.sockets).toHaveLength(2);
});

test('a check of a live link sets the clock, which may have slept', async () => {
  const daemon = await scriptedDaemon((socket) =>
    socket.on('query', (_, reply) => reply({ ok: true, now: 9e6 })),
  );
  const connection = await join(daemon);
  connection.check();

  await until(connection, () => connection.now() >= 9e6);
  expect(daemon.sockets).toHaveLength(1);
});

test('a stored token is sent, and a new one is stored', async () => {
  const daemon = await scriptedDaemon();
  const stored = new Map([['ann', 'old']]);
  const tokens = {
    find: (name) => stored.get(name),
    keep: (name, token) => stored.set(name, token),
  };
  await join(daemon, {}, { tokens });

  expect([daemon.sockets[0].handshake.auth.token, stored.get('ann')]).toEqual(['old', 'secret']);
});

test('a daemon that agrees to the terse encoding is spoken to in it', async () => {
  const daemon = await scriptedDaemon((socket) => {
    socket.on('c', (_, text, reply) => {
      socket.emit('u', TERSE.encode({ lines: [{ text: TERSE.decode(text).text }] }));
      reply();
    });
  });
  daemon.welcome = { terse: 1 };
  const connection = await join(daemon);

  expect(await connection.send(say('hello'))).toEqual({ ok: true });
  expect(connection.snapshot.lines).toEqual([{ text: 'hello' }]);
});

test('a block of an unknown type shows its text, and is still patched as it was sent', async () => {
  const banner = { phase: 'Go', timer: null, waiting: null, tone: 'dusk' };
  const scene = [{ type: 'wheel', text: 'It spins', spokes: [1] }];
  const match = { number: 1, game: 'new', names: [], seat: null, standIns: [], isOver: false };
  const daemon = await scriptedDaemon((socket) => {
    socket.emit('update', { patch: { match: [{ ...match, banner, scene, scores: [] }] } });
    socket.emit('update', {
      patch: { match: { scene: { 0: { text: 'It stops', spokes: { 0: 2 } } } } },
    });
    socket.emit('update', { lines: [{ text: 'done' }] });
  });
  const { room } = await until(await join(daemon), ({ lines }) => lines.length > 0);

  expect(room.match.scene).toEqual([{ type: 'text', lines: ['It stops'] }]);
});
