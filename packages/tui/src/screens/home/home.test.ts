import { expect, test } from '@jest/globals';
import { screens } from '../../testing/open-app.tsx';
import { lobbyOf, matchOf } from '../../testing/rooms.ts';

const { openApp } = screens();

const rating = (name, points) => ({ name, rating: points, played: 12, won: 5 });
const facts = {
  rooms: {
    rooms: [
      { name: 'friday', game: 'mafia', people: 5, bots: 0, isPlaying: true, hasSpace: false },
      { name: 'the attic', game: null, people: 1, bots: 0, isPlaying: false, hasSpace: true },
    ],
  },
  leaderboard: { top: [rating('eve', 1310), rating('bob', 1122)], yours: rating('zoe', 987) },
};

test('home lists the games, the open rooms and the leaderboard', async () => {
  expect(await (await openApp(lobbyOf(1), 'zoe', { facts })).atBothSizes()).toMatchSnapshot();
});

test('quick play asks for the marked game', async () => {
  const screen = await openApp(lobbyOf(1), 'zoe');
  await screen.type('<down><enter>');
  expect(screen.connection.sent).toEqual([{ type: 'quickPlay', game: 'codebreaker' }]);
});

test.each([
  ['New room', 'den', { room: 'den', private: false }],
  ['New private room', '', { room: "zoe's room", private: true }],
  ['Join by invitation code', 'ABCDE-23456', { room: '+ABCDE-23456' }],
])('%s', async (label, text, request) => {
  const screen = await openApp(lobbyOf(1), 'zoe');
  await screen.click(label);
  await screen.type(text);
  expect(screen.text).toMatchSnapshot();
  await screen.type('<enter>');
  expect(screen.connection.sent).toEqual([{ type: 'join', ...request }]);
});

test('a room with a match under way offers to be watched', async () => {
  const screen = await openApp(matchOf('mafia', 5), 'zoe', { facts });
  await screen.click('friday');
  expect(screen.text).toMatchSnapshot();
  await screen.type('<down><enter>');
  expect(screen.text).toContain('Watching');
});

test('a latecomer who takes the first way in has a seat in the next match', async () => {
  const room = matchOf('mafia', 5);
  const screen = await openApp(room, 'zoe', { facts });
  await screen.click('friday');
  await screen.type('<enter>');
  expect(room.room.members[room.idOf('zoe')].place).toBe('queued');
});

test('so does one that the command line named', async () => {
  const launch = { start: 'connect', address: 'localhost', name: 'zoe', room: 'friday' };
  const screen = await openApp(matchOf('mafia', 5), 'zoe', { launch });
  expect(screen.text).toContain('Watch');
});

test('a kicked player is told why they are back home', async () => {
  const room = lobbyOf(2);
  const screen = await openApp(room, 'bob');
  await screen.after(() => room.command('ann', { type: 'kick', name: 'bob' }));
  expect(screen.text).toContain('You were removed from friday');
});

test('Enter takes a guest to the room that is open, not to a new one', async () => {
  const screen = await openApp(lobbyOf(1), 'zoe', { facts });
  await screen.type('<enter>');
  expect(screen.connection.sent).toEqual([{ type: 'join', room: 'friday' }]);
});

test('a hundred open rooms leave quick play in sight', async () => {
  const rooms = Array.from({ length: 100 }, (_, index) => ({
    ...facts.rooms.rooms[1],
    name: `room ${index}`,
  }));
  const screen = await openApp(lobbyOf(1), 'zoe', { facts: { rooms: { rooms } } });
  expect(screen.text).toContain('Quick play');
  await screen.type('<end>');
  expect(screen.text).toContain('room 99');
});
