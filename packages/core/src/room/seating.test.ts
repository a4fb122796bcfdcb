import { expect, test } from '@jest/globals';
import { TestRoom } from '../testing/room.ts';
import { placesOf } from './descriptions.ts';

const seated = ({ room }) => room.running?.opening.names;

function annBotsAndBob(count) {
  const room = new TestRoom(['ann']);
  room.command('ann', { type: 'addBots', count });
  room.join('bob');
  return room;
}

test.each(['pawns', 'codebreaker', 'mafia'])('%s seats people before bots', (game) => {
  const room = annBotsAndBob(12);
  room.command('ann', { type: 'start', game });
  expect(seated(room).slice(0, 2)).toEqual(['ann', 'bob']);
});

test('so does a match that starts by itself', () => {
  const room = annBotsAndBob(2);
  room.command('ann', { type: 'chooseGame', game: 'pawns' });
  expect(seated(room)).toEqual(['ann', 'bob']);
});

test('queued bots take no seat from people who have yet to answer', () => {
  const room = annBotsAndBob(2);
  room.command('ann', { type: 'start', game: 'pawns' });
  room.waitUntil(() => !room.room.running);
  room.wait(5);
  expect(seated(room)).toBeUndefined();
  room.command('ann', { type: 'start' });
  expect(seated(room)).toEqual(['ann', 'bob']);
});

test('a friend who arrives during a match against a bot is first in the queue, and plays the host next', () => {
  const room = new TestRoom(['ann']);
  room.command('ann', { type: 'addBots', count: 2 });
  room.command('ann', { type: 'start', game: 'pawns' });
  room.join('bob');
  expect(room.heard('bob')).toContain('You are number 1 in the lobby queue');

  room.waitUntil(() => !room.room.running);
  room.wait(5);
  room.choose('ann', 'Play again');
  expect(seated(room)).toEqual(['bob', 'ann']);
});

test('two players who had one name in a night can be told apart in its score', () => {
  const room = new TestRoom(['ann', 'bob']);
  room.command('ann', { type: 'planNight', games: ['pawns', 'pawns', 'pawns'] });
  for (const id of [room.idOf('bob'), 'second', 'third']) {
    room.step({ type: 'enter', id, name: 'bob', watches: false });
    room.command('ann', { type: 'start' });
    room.step({ type: 'command', by: id, command: { type: 'leave' } });
  }
  const names = placesOf(room.room.night).map(({ name }) => name);
  expect(names).toEqual(['ann', 'bob', 'bob (2)', 'bob (3)']);
});

test('a look-alike name neither gets round a kick nor doubles a bot', () => {
  const room = new TestRoom(['ann', 'bob']);
  room.command('ann', { type: 'kick', name: 'bob' });
  expect(room.join('b\u03bfb')).toMatchObject({ code: 'barred' });

  room.command('ann', { type: 'addBots', count: 1 });
  room.join('Spr\u03bfcket');
  expect(Object.values(room.room.members).map(({ name }) => name)).not.toContain('Sprocket');
});

test('a mute holds when the player comes back under the same name without a token', () => {
  const room = new TestRoom(['ann', 'troll']);
  room.command('ann', { type: 'mute', name: 'troll', muted: true });
  room.command('troll', { type: 'leave' });
  room.step({ type: 'enter', id: 'new', name: 'Troll', watches: false });
  room.step({ type: 'command', by: 'new', command: { type: 'say', text: 'boo' } });
  expect(room.heard('ann')).not.toContain('boo');
  expect(room.view('ann').muted).toEqual(['new']);
});

test('muting a second player keeps the mute of one who is out of the room', () => {
  const room = new TestRoom(['ann', 'troll', 'other']);
  room.command('ann', { type: 'mute', name: 'troll', muted: true });
  room.command('troll', { type: 'leave' });
  room.command('ann', { type: 'mute', name: 'other', muted: true });
  room.join('troll');
  room.command('troll', { type: 'say', text: 'boo' });
  expect(room.heard('ann')).not.toContain('boo');
});
