import { expect, test } from '@jest/globals';
import { TestRoom } from '@parlor/core/testing/room';
import { screens } from '../../testing/open-app.tsx';

const { openApp } = screens();

function lobby() {
  const room = new TestRoom(['ann', 'bob', 'cy', 'dee', 'eve', 'fay']);
  room.command('ann', { type: 'chooseGame', game: 'mafia' });
  return room;
}

test('a note and a mark are made from the keys, and the mark shows on the board', async () => {
  const room = lobby();
  room.command('ann', { type: 'start' });
  const screen = await openApp(room, 'bob');

  await screen.type('<ctrl-o><enter>');
  await screen.type('cy is quiet<enter>');
  await screen.type('<down><down><right><ctrl-o>');

  expect(room.view('bob').notes).toEqual({
    lines: ['cy is quiet'],
    marks: [{ seat: 0, mark: 'suspect' }],
  });
  expect(screen.text).toContain('"suspect"');
});

test('a moderator is shown in the header, and ends a phase from the prompt', async () => {
  const room = lobby();
  room.command('ann', { type: 'moderate', on: true });
  room.command('ann', { type: 'start' });
  const screen = await openApp(room, 'ann');

  await screen.type('n<enter>');
  expect(screen.text).toMatch(/ann is moderating.*Day 1/);
});
