import { expect, test } from '@jest/globals';
import { TestRoom } from '@parlor/core/testing/room';
import { testNames } from '@parlor/core/testing/table';
import { FakeConnection } from '../testing/fake-connection.ts';
import { Narrator } from './narrator.ts';

const NAMES = testNames(7);
const START = { type: 'start', game: 'mafia' };

/** Gives what a member is told besides the room's own lines. */
function narratorFor(room, name) {
  const connection = new FakeConnection(room, name);
  const narrator = new Narrator(connection);
  return () => {
    connection.refresh();
    connection.snapshot = { ...connection.snapshot, lines: [] };
    return narrator.news();
  };
}

function mafiosoIn(room) {
  return NAMES.find((name) => room.view(name).heardBy === 'mafia');
}

test('who hears a player, and how long they have, is said before the question', async () => {
  const room = new TestRoom(NAMES);
  const narrators = new Map(NAMES.map((name) => [name, narratorFor(room, name)]));
  for (const news of narrators.values()) await news();
  room.command('ann', START);
  const news = narrators.get(mafiosoIn(room));

  expect((await news()).slice(0, 3)).toEqual([
    'Your chat is private now: mafia only',
    'On the clock: 45 seconds',
    expect.stringMatching(/^\? /),
  ]);
  expect(await news()).toEqual([]);
  room.wait(45);
  expect(await news()).toContain('Everyone hears your chat now');
});

test('a player who comes back is told their role and the time that is left', async () => {
  const room = new TestRoom(NAMES);
  room.command('ann', START);
  room.wait(30);

  expect(await narratorFor(room, mafiosoIn(room))()).toEqual(
    expect.arrayContaining([
      'Mafia: Night 1',
      'Your Role: Mafia',
      'Your chat is private now: mafia only',
      'On the clock: 15 seconds',
    ]),
  );
});

test('a spectator who comes in late is told of the match, of a pause, and of who drops', async () => {
  const room = new TestRoom(NAMES);
  room.command('ann', START);
  room.command('ann', { type: 'pause' });
  room.join('zed', { watches: true });
  const news = narratorFor(room, 'zed');

  expect(await news()).toEqual(
    expect.arrayContaining(['Mafia: Night 1', 'The clocks are paused.']),
  );
  room.drop('bob');
  expect(await news()).toEqual(['bob has lost the connection']);
});
