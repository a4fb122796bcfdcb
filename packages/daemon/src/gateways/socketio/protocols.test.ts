import { expect, test } from '@jest/globals';
import { GAMES } from '@parlor/core/games';
import { manifestSchema, sceneViewSchema, TERSE } from '@parlor/core/protocol';
import { connectSocket } from '../../testing/socket-client.ts';
import { daemonStarter } from '../testing/stage.ts';

const start = daemonStarter();
const JOIN = { type: 'join', room: 'den' };

async function gather(...handshakes) {
  const { port } = await start();
  const players = [];
  for (const [index, handshake] of handshakes.entries()) {
    players.push(await connectSocket(port, { name: `p${index}`, ...handshake }));
    await players[index].must(JOIN);
  }
  return players;
}

async function guessOnce(player) {
  await player.must({ type: 'start', game: 'codebreaker' });
  await player.answer({ choice: '8' });
  await player.answer({ text: '01234567' });
}

const codesOf = ({ lines }) => lines.flatMap(({ code }) => code ?? []);

test('protocol 2 has a banner and a scene where protocol 1 has a board', async () => {
  const [two, one] = await gather({ protocol: 2 }, { protocol: 1 });
  await guessOnce(two);
  await one.until((view) => view.match?.board.used?.[0] === 1);

  expect(sceneViewSchema.parse(two.view)).toEqual(two.view);
  expect(two.view.match.banner.phase).toBe('8 digits');
  expect(JSON.stringify(two.view.match.scene)).toContain('01234567');
  expect(two.view.match).not.toHaveProperty('board');
  expect(codesOf(two)).toEqual(['seal', 'reply']);

  expect(one.received.join()).not.toMatch(/"(?:scene|banner|table|preview|caption)"|"code":"/);
});

test('the chosen game comes with its table, and with what its options mean', async () => {
  const [ann] = await gather({ protocol: 2 });
  await ann.must({ type: 'chooseGame', game: 'mafia' });
  expect(ann.view).toMatchObject({ table: { start: 'host' }, preview: { isExample: true } });

  await ann.must({ type: 'addBots', count: 5 });
  expect(ann.view.preview).toMatchObject({ isExample: false, isFault: false });
  expect(codesOf(ann)).toEqual(['ready']);

  await ann.must({ type: 'chooseGame', game: 'pawns' });
  expect(ann.view.preview).toBeNull();
});

test('only protocol 2 has manifests, and a match in words', async () => {
  const [two, one] = await gather({ protocol: 2 }, { protocol: 1 });
  const { games } = await two.ask({ type: 'games' });
  expect(games.map((game) => manifestSchema.parse(game))).toEqual(games);
  expect(games.map(({ rules }) => rules)).toEqual(GAMES.map(({ rules }) => rules));
  expect(Object.keys((await one.ask({ type: 'games' })).games[0])).toEqual([
    'id',
    'title',
    'blurb',
  ]);

  await guessOnce(two);
  expect((await two.ask({ type: 'describe' })).lines[0]).toBe('Codebreaker: 8 digits');
  expect(await one.ask({ type: 'describe' })).toMatchObject({ code: 'malformed' });
});

test('a secret channel is marked in protocol 2 alone', async () => {
  const players = await gather(...[2, 2, 2, 2, 2, 2, 2].map((protocol) => ({ protocol })));
  await players[0].must({ type: 'start', game: 'mafia' });
  for (const player of players) await player.until((view) => view.match);
  const mafia = players.find(({ view }) => view.isChannelSecret);
  expect(players.map(({ view }) => view.isChannelSecret)).toEqual(
    players.map(({ view }) => view.heardBy === 'mafia'),
  );

  await mafia.must({ type: 'say', text: 'hush' });
  expect(mafia.lines.at(-1)).toMatchObject({ text: 'hush', isSecret: true });
  const port = Number(mafia.socket.io.opts.port);
  const again = await connectSocket(port, { protocol: 1, token: mafia.welcome.token });
  expect(again.lines.find(({ text }) => text === 'hush')).toEqual({
    kind: 'chat',
    from: mafia.welcome.name,
    text: 'hush',
    channel: 'mafia',
  });
});

test('a terse spectator knows what a plain one does, from fewer bytes', async () => {
  const [ann, plain, terse] = await gather({}, { protocol: 2 }, { protocol: 2, terse: 1 });
  for (const watcher of [plain, terse]) await watcher.must({ type: 'sitOut' });
  await plain.until((view) => view.members[terse.welcome.id].place === 'watching');
  for (const watcher of [plain, terse]) watcher.received.length = 0;
  await guessOnce(ann);
  await ann.must({ type: 'say', text: 'done' });
  for (const watcher of [plain, terse]) await watcher.hears(/^done$/);

  expect(terse.view).toEqual(plain.view);
  expect(terse.received.join().length).toBeLessThan(0.75 * plain.received.join().length);
});

test('a terse command is acknowledged with nothing, and refused in words', async () => {
  const [ann] = await gather({ protocol: 2, terse: 1 });
  const send = (number, text) => ann.socket.emitWithAck('c', number, text);
  expect(await send(2, TERSE.encode({ type: 'sitOut' }))).toBeUndefined();
  expect(await send(3, TERSE.encode({ type: 'sitOut' }))).toMatchObject({ code: 'watching' });
  expect(await send(3, '{h')).toMatchObject({ code: 'malformed' });
});

test('a version of the terse encoding that the daemon lacks leaves the connection plain', async () => {
  const [ann] = await gather({ protocol: 2, terse: 99 });
  expect(ann.welcome.terse).toBeUndefined();
  expect(ann.received.join()).toContain('["update",{');
});

test('a client that draws scenes is spared the details, but for its clue and the seal', async () => {
  const [ann] = await gather({ protocol: 2, drawsScenes: true });
  await guessOnce(ann);
  await ann.answer({ choice: 'f' });
  const repeats = ann.lines.filter(({ tone, kind }) => tone === 'detail' || kind === 'summary');
  expect(repeats.map(({ code }) => code)).toEqual(['seal', 'reply', 'seed']);
});
