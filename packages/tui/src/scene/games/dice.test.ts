import { expect, test } from '@jest/globals';
import { screens } from '../../testing/open-app.tsx';
import { allChoose, matchOf, namesIn } from '../../testing/rooms.ts';

const { openApp } = screens();

test.each([4, 9])('bidding and a call at a table of %i', async (players) => {
  const room = matchOf('dice', players);
  const mover = () => namesIn(room).find((name) => room.view(name).prompt);
  room.choose(mover(), 'Bid 1 four');
  room.choose(mover(), 'Bid 2 threes');
  const screen = await openApp(room, mover());
  expect(await screen.atBothSizes()).toMatchSnapshot('bidding');

  await screen.after(() => {
    allChoose(room, ['Call']);
    room.wait(4);
  });
  expect(await screen.atBothSizes()).toMatchSnapshot('call');
});
