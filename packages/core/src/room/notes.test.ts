import { expect, test } from '@jest/globals';
import { MAX_NOTES } from '../limits.ts';
import { TestRoom } from '../testing/room.ts';
import { describeNotes } from './index.ts';

function started() {
  const room = new TestRoom(['ann', 'bob', 'cy', 'dee', 'eve']);
  room.command('ann', { type: 'start', game: 'mafia' });
  return room;
}

test('notes and marks are private, and outlast a dropped connection', () => {
  const room = started();
  const before = [room.sceneView('bob'), room.heard('bob')];
  room.command('ann', { type: 'note', text: 'bob is quiet' });
  room.command('ann', { type: 'mark', name: 'BOB', mark: 'suspect' });
  room.drop('ann');
  room.comeBack('ann');

  const { players } = room.sceneView('ann').match.scene.find(({ type }) => type === 'players');
  expect(JSON.stringify(players[1].secret.badges)).toContain('suspect');
  expect(describeNotes(room.view('ann'))).toEqual([
    'You marked bob: suspect',
    'Note 1: bob is quiet',
  ]);
  expect([room.sceneView('bob'), room.heard('bob')]).toEqual(before);
});

test('notes are limited, and can be erased', () => {
  const room = started();
  for (let note = 0; note < MAX_NOTES; note++)
    room.command('ann', { type: 'note', text: `${note}` });

  expect(room.command('ann', { type: 'note', text: 'more' }).code).toBe('too-many-notes');
  expect(room.command('ann', { type: 'erase', number: 0 }).code).toBe('unknown-note');
  room.command('ann', { type: 'erase', number: 1 });
  expect(room.view('ann').notes.lines[0]).toBe('1');
});

test('one setting turns the club rules on and off, and a senseless one is refused', () => {
  const room = new TestRoom(['ann']);
  const set = (option, value) => room.command('ann', { type: 'set', option, value });
  room.command('ann', { type: 'chooseGame', game: 'mafia' });

  set('club', 'on');
  expect(room.view('ann').options).toMatchObject({ wills: true, preset: 'balanced' });
  expect(set('trial', 'off').message).toMatch(/^A defence needs a trial/);
  set('club', 'off');
  expect(room.view('ann').options).toEqual({ club: false });
});
