import { expect, test } from '@jest/globals';
import { screens } from '../../testing/open-app.tsx';
import { boardFor, matchOf, namesIn } from '../../testing/rooms.ts';

const { openApp } = screens();

test('watching during a bye, and the table between rounds', async () => {
  const room = matchOf('pawncup', 9);
  const bye = namesIn(room).find((name) => !boardFor(room, name).isPlaying);
  const screen = await openApp(room, bye);
  await screen.type('3');
  expect(boardFor(room, bye).board).toBe(2);
  expect(await screen.atBothSizes()).toMatchSnapshot('bye');

  await screen.after(() => room.waitUntil(() => boardFor(room, bye).phase.kind === 'break'));
  expect(await screen.atBothSizes()).toMatchSnapshot('table');
});
