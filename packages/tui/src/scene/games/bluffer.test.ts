import { describe, expect, test } from '@jest/globals';
import { screens } from '../../testing/open-app.tsx';
import { allChoose, AWKWARD_NAMES, boardFor, matchOf, must, namesIn } from '../../testing/rooms.ts';
import { LARGE } from '../../testing/screen.ts';

const { openApp } = screens();

const LIES = ['A fib', 'A whopper', 'Pure invention', 'Poppycock'];

function picking(players = 4, lieOf = (seat) => LIES[seat]) {
  const room = matchOf('bluffer', players, { questions: 1 });
  must(room.join('zoe', { watches: true }));
  namesIn(room).forEach((name, seat) => must(room.write(name, lieOf(seat))));
  return room;
}

describe.each(['ann', 'zoe'])('Bluffer as %s', (name) => {
  test('while lies are written', async () => {
    const room = matchOf('bluffer', 4);
    must(room.join('zoe', { watches: true }));
    must(room.write('bob', 'A fib'));
    expect(await (await openApp(room, name)).atBothSizes()).toMatchSnapshot();
  });

  test('picking, the reveal and the results', async () => {
    const room = picking();
    const screen = await openApp(room, name);
    expect(await screen.atBothSizes()).toMatchSnapshot('picking');

    await screen.after(() => {
      allChoose(room, ['a fib', 'a whopper']);
      room.wait(boardFor(room, name).phase.seconds - 1);
    });
    expect(await screen.atBothSizes()).toMatchSnapshot('reveal');
    await screen.after(() => room.wait(1));
    expect(await screen.atBothSizes()).toMatchSnapshot('results');
  });
});

test('the chat and the rankings wait for the board to tell the truth', async () => {
  const room = picking();
  const screen = await openApp(room, 'ann', { size: LARGE });
  const side = () => screen.text.replace(/^.{72}/gm, '');
  await screen.after(() => {
    allChoose(room, ['a fib', 'a whopper']);
    must(room.command('bob', { type: 'say', text: 'I fooled you' }));
  });
  expect(side()).toContain('bob: I fooled you');
  expect(side()).not.toMatch(/ann fooled|correct|wrong|[1-9]\d?pts/);

  await screen.after(() => room.wait(5));
  expect(side()).toMatch(/15pts[^]*ann fooled[^]*The correct answer is[^]*wrong! \+15pts/);
});

test('the reveal unfolds lie by lie, with the truth last', async () => {
  const room = picking();
  allChoose(room, ['a fib', 'a whopper']);
  const screen = await openApp(room, 'ann');
  const board = () => screen.text.replace(/^(.{48}).*$/gm, '$1');
  expect(board().match(/✗/g)).toHaveLength(1);
  expect(board()).not.toContain('The correct answer');

  await screen.after(() => room.wait(boardFor(room, 'ann').phase.seconds - 1));
  expect(board().match(/✗/g)).toHaveLength(4);
  expect(board()).toContain('The correct answer');
});

test('a card on the board can be clicked', async () => {
  const room = picking();
  const screen = await openApp(room, 'ann', { size: LARGE });
  const card = screen.find('poppycock');
  await screen.click(card);
  await screen.click(card);
  expect(boardFor(room, 'ann').phase.pick).toBe('poppycock');
});

test('twelve lies of the greatest length can all be read, and the truth still shows', async () => {
  const room = picking(
    AWKWARD_NAMES,
    (seat) => `${'a very long lie '.repeat(5).slice(0, 72)} no. ${seat + 10}`,
  );
  const screen = await openApp(room, AWKWARD_NAMES[0]);
  expect(await screen.atBothSizes()).toMatchSnapshot();

  for (const { label } of room.view(AWKWARD_NAMES[0]).prompt.choices) {
    await screen.type('<down>');
    expect(screen.text).toContain(label.split(' ').at(-1));
  }
  await screen.after(() => {
    allChoose(room, []);
    room.wait(boardFor(room, 'zoe').phase.seconds - 1);
  });
  expect(screen.text.replace(/^(.{40}).*$/gm, '$1')).toContain('The correct answer');
});
