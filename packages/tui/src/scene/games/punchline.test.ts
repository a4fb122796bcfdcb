import { expect, test } from '@jest/globals';
import { screens } from '../../testing/open-app.tsx';
import { matchOf, namesIn } from '../../testing/rooms.ts';

const { openApp } = screens();

test('writing, a vote and its reveal', async () => {
  const room = matchOf('punchline', 5);
  const names = namesIn(room);
  const asked = () => names.filter((name) => room.view(name).prompt);
  const writer = await openApp(room, names[0]);
  expect(await writer.atBothSizes()).toMatchSnapshot('writing');

  await writer.after(() => {
    for (const name of [...names, ...names]) room.write(name, `Whatever ${name} had for lunch`);
  });
  const voter = await openApp(room, asked()[0]);
  expect(await voter.atBothSizes()).toMatchSnapshot('vote');

  await voter.after(() => {
    for (const [index, name] of asked().entries()) {
      room.choose(name, room.view(name).prompt.choices[index % 2].label);
    }
    room.wait(4);
  });
  expect(await voter.atBothSizes()).toMatchSnapshot('reveal');
});
