import { expect, test } from '@jest/globals';
import { refuse } from '@parlor/core';
import { GAMES } from '@parlor/core/games';
import { lowest } from '@parlor/core/testing/lowest/index';
import { TestRoom } from '@parlor/core/testing/room';
import { TEST_GAMES } from '../../testing/fake-connection.ts';
import { screens } from '../../testing/open-app.tsx';
import { lobbyOf } from '../../testing/rooms.ts';
import { LARGE } from '../../testing/screen.ts';

const { openApp } = screens();
const menu = { launch: { start: 'menu' } };
const connect = { start: 'connect', address: 'example.test:4270' };

test.each([
  ['the menu', ''],
  ['the game picker', '<enter>'],
  ['the name', '<enter><enter>ann'],
  ['who may join', '<down><enter>'],
  ['the address', '<down><down><enter>'],
  ['the help', '?'],
])('%s', async (_, keys) => {
  const preferences = { servers: ['attic:4270', 'office:4270'] };
  const screen = await openApp(lobbyOf(1), 'ann', { ...menu, preferences });
  await screen.type(keys);
  expect(await screen.atBothSizes()).toMatchSnapshot();
});

test('three keys and a name, even in one chunk, put a newcomer in a match', async () => {
  const screen = await openApp(lobbyOf(1), 'ann', menu);
  await screen.type('<enter><enter>ann<enter>');
  expect(screen.text).toContain('Your Role');
  expect(screen.platform.preferences.name).toBe('ann');
});

test('keys that come before the list of games wait for it, but for Ctrl-C', async () => {
  let answer;
  const games = new Promise((resolve) => (answer = resolve));
  const screen = await openApp(lobbyOf(1), 'ann', { ...menu, games });
  await screen.type('<enter><enter>ann<enter>');
  expect(screen.text).toContain('One moment');
  await screen.type('<ctrl-c>');
  expect(screen.hasExited).toBe(true);

  await screen.after(() => answer(TEST_GAMES));
  expect(screen.text).toContain('Your Role');
});

test('a game that only the daemon has, and that has no scene, plays to its end', async () => {
  const room = new TestRoom(['ann'], { games: [lowest] });
  const screen = await openApp(room, 'ann', {
    launch: { start: 'play', game: 'lowest', name: 'ann' },
  });
  expect(screen.text).toMatch(/Lowest.*Which number\?/s);

  await screen.type('1');
  await screen.after(() => room.waitUntil(() => room.view('ann').results));
  expect(screen.text).toContain(room.view('ann').results.headline);
});

test('three clicks and a name put a newcomer in a match', async () => {
  const screen = await openApp(lobbyOf(1), 'ann', menu);
  await screen.click('Play with bots');
  await screen.click('Bingo');
  await screen.type('ann');
  await screen.click('[ Enter ]');
  expect(screen.text).toContain('Eyes down');
});

test.each(GAMES)('play goes straight into $title, and then into every other game', async (game) => {
  const room = lobbyOf(1);
  const screen = await openApp(room, 'ann', {
    launch: { start: 'play', game: game.id },
    preferences: { name: 'ann' },
  });
  const next = GAMES.at(GAMES.indexOf(game) - 1);
  const table = () => ({
    game: room.view('ann').match.game,
    seats: room.view('ann').match.names.length,
  });
  const idealFor = ({ id }) => ({
    game: id,
    seats: TEST_GAMES.find((one) => one.id === id).table.idealSeats,
  });
  expect(table()).toEqual(idealFor(game));

  await screen.after(() => room.command('ann', { type: 'callOff' }));
  await screen.click('Another game');
  await screen.click({ column: 5, row: 2 + GAMES.indexOf(next) });
  expect(table()).toEqual(idealFor(next));
  expect(room.view('ann').match.seat).not.toBeNull();
});

test('a host opens a room, whose lobby tells friends how to join', async () => {
  const screen = await openApp(lobbyOf(1), 'ann', {
    launch: { start: 'host', name: 'ann', room: 'friday' },
  });
  await screen.type('<down><enter>');
  expect(await screen.atBothSizes()).toMatchSnapshot();
});

test('an invitation says that there is a password, and not what it is', async () => {
  const launch = { start: 'host', reach: 'network', name: 'ann', password: 'hunter2' };
  const screen = await openApp(lobbyOf(1), 'ann', { launch, size: LARGE });
  expect(screen.text).toContain('Friends join with your password and');
  await screen.type('<escape>');
  await screen.click('Copy the invitation');
  expect(screen.terminal.clipboard).toContain('There is a password');
  expect(screen.text + screen.terminal.clipboard).not.toContain('hunter2');
});

test('a recent server is one key away, and becomes the most recent', async () => {
  const preferences = { name: 'ann', servers: ['attic:4270', 'office:4270'] };
  const screen = await openApp(lobbyOf(1), 'ann', { ...menu, preferences });
  await screen.type('<down><down><enter><down><down><enter><enter>');
  expect(screen.platform.visits).toMatchObject([{ address: 'office:4270', name: 'ann' }]);
  expect(screen.platform.preferences.servers).toEqual(['office:4270', 'attic:4270']);
});

test('typing replaces a remembered name', async () => {
  const screen = await openApp(lobbyOf(2), 'bob', {
    launch: connect,
    preferences: { name: 'ann' },
  });
  await screen.type('bob<enter>');
  expect(screen.platform.visits).toMatchObject([{ name: 'bob' }]);
});

test('a bad name is explained before any connection', async () => {
  const screen = await openApp(lobbyOf(1), 'ann', { launch: connect });
  await screen.type('ann lee<enter>');
  expect(screen.text).toContain('A name may hold letters');
  expect(screen.text).toContain('› ann lee');
  expect(screen.platform.visits).toEqual([]);
});

test('a taken name offers the free one, without starting a second daemon', async () => {
  const taken = { ...refuse('name-taken', 'ann is taken. Try ann2.'), suggestion: 'ann2' };
  const launch = { start: 'host', reach: 'machine', name: 'ann' };
  const screen = await openApp(lobbyOf(1), 'ann', { launch, connect: () => taken });
  expect(await screen.atBothSizes()).toMatchSnapshot();
  await screen.type('<enter>');
  expect(screen.platform.visits.map(({ name }) => name)).toEqual(['ann', 'ann2']);
  expect(screen.platform.daemonsStarted).toBe(1);
});

test('a password is asked for, and never shown', async () => {
  const wrong = refuse('password', 'That password is wrong.');
  const screen = await openApp(lobbyOf(1), 'ann', {
    launch: { ...connect, name: 'ann' },
    connect: () => wrong,
  });
  expect(screen.text).not.toContain('wrong');
  await screen.type('hunter2<enter>');
  await screen.type('secret');
  expect(screen.platform.visits.at(-1).password).toBe('hunter2');
  expect(await screen.atBothSizes()).toMatchSnapshot();
});

test('an unreachable server can be tried again, and an SSH guest is never led to the menu', async () => {
  const down = refuse(
    'unreachable',
    'Nothing answers at example.test:4270. Is the daemon running?',
  );
  const setup = { launch: { ...connect, name: 'ann' }, connect: () => down, isGuest: true };
  const screen = await openApp(lobbyOf(1), 'ann', setup);
  expect(await screen.atBothSizes()).toMatchSnapshot();
  await screen.type('<enter>');
  expect(screen.platform.visits).toHaveLength(2);
  await screen.type('<escape>');
  expect(screen.hasExited).toBe(true);
});
