import { expect, test } from '@jest/globals';
import { screens } from '../../testing/open-app.tsx';
import { allChoose, matchOf, namesIn } from '../../testing/rooms.ts';

const { openApp } = screens();

test('naming a team, the vote and the return, at a table of nine', async () => {
  const room = matchOf('expedition', 9);
  const names = namesIn(room);
  const leader = names.find((name) => room.view(name).prompt);
  for (const member of ['ann', 'bob']) room.choose(leader, member);
  const screen = await openApp(room, leader);
  expect(await screen.atBothSizes()).toMatchSnapshot('naming');

  await screen.after(() => {
    room.choose(leader, 'cy');
    names.forEach((name, seat) => room.choose(name, seat % 3 ? 'Approve' : 'Reject'));
  });
  expect(await screen.atBothSizes()).toMatchSnapshot('votes');

  await screen.after(() => {
    room.wait(6);
    allChoose(room, ['Sabotage', 'Help']);
    room.wait(6);
  });
  expect(await screen.atBothSizes()).toMatchSnapshot('second expedition');
});
