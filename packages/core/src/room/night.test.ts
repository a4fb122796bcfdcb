import { expect, test } from '@jest/globals';
import { TestRoom } from '../testing/room.ts';
import { placesOf } from './descriptions.ts';

function playNext(room) {
  expect(room.command('ann', { type: 'start' })).toEqual({ ok: true });
  room.waitUntil(() => !room.room.running);
}

test('a night goes through its playlist as the host says, and ends on a recap', () => {
  const room = new TestRoom(['ann']);
  room.command('ann', { type: 'addBots', count: 1 });
  room.command('ann', { type: 'planNight', games: ['pawns', 'CODEBREAKER'] });
  playNext(room);
  room.wait(600);
  expect(room.view('ann')).toMatchObject({
    game: 'codebreaker',
    match: { number: 1 },
    prompt: null,
  });

  playNext(room);
  const { night } = room.view('ann');
  expect(placesOf(night)).toEqual([
    { rank: 1, name: 'Sprocket', points: 2 },
    { rank: 2, name: 'ann', points: 0 },
  ]);
  expect(room.heard('ann').slice(-5, -2)).toEqual([
    'Game night in friday: 2 games',
    '1. Sprocket, 2 points',
    '2. ann, 0 points',
  ]);
  expect(night.isOver).toBe(true);
});

test('a match that is called off is played again, and a night can be cut short', () => {
  const room = new TestRoom(['ann', 'bob']);
  expect(room.command('ann', { type: 'planNight', games: ['pawns', 'chess'] })).toMatchObject({
    code: 'unknown-game',
  });
  room.command('ann', { type: 'planNight', games: ['pawns', 'bingo'] });
  room.command('ann', { type: 'start' });
  room.command('ann', { type: 'callOff' });
  expect(room.room.game).toBe('pawns');

  playNext(room);
  room.command('ann', { type: 'endNight' });
  expect(room.room.night).toMatchObject({ games: ['pawns'], isOver: true });
});

test.each([
  ['pawns', null],
  ['mafia', 'mafia'],
])('clearing away a night of %s starts no match', (game, left) => {
  const room = new TestRoom(['ann']);
  room.command('ann', { type: 'addBots', count: 4 });
  room.command('ann', { type: 'planNight', games: [game] });
  playNext(room);
  room.command('ann', { type: 'endNight' });
  room.wait(600);
  expect(room.room).toMatchObject({ night: null, game: left, matches: 1 });
  expect(room.heard('ann').at(-1).includes('Choose a game')).toBe(left === null);
});

test('a pause stops the clock, the bots and the moves; added time puts the deadline off', () => {
  const room = new TestRoom(['ann']);
  room.command('ann', { type: 'addBots', count: 1 });
  room.command('ann', { type: 'start', game: 'codebreaker' });
  room.wait(10);
  room.command('ann', { type: 'pause' });
  expect(room.next()).toBe(false);
  expect(room.choose('ann', '5')).toMatchObject({ code: 'paused' });

  room.wait(1000);
  room.command('ann', { type: 'unpause' });
  room.command('ann', { type: 'addTime', seconds: 30 });
  room.wait(49);
  expect(room.view('ann').prompt.text).toBeUndefined();
  room.wait(1);
  expect(room.view('ann').prompt.text).toBeDefined();
});
