import { expect, test } from '@jest/globals';
import { screens } from '../../testing/open-app.tsx';
import { allChoose, AWKWARD_NAMES, boardFor, matchOf, must } from '../../testing/rooms.ts';
import { HUGE, LARGE, SMALL } from '../../testing/screen.ts';

const { openApp } = screens();

const moverIn = (room) => ['ann', 'bob'].find((name) => room.view(name).prompt);

/** Rolls until someone has steps to take. */
function stepping() {
  const room = matchOf('pawns', 2);
  while (boardFor(room, 'ann').phase.stepsLeft === null) must(room.choose(moverIn(room), 'Roll'));
  const { colour } = boardFor(room, 'ann').phase;
  const place = () => boardFor(room, 'ann').race.pawns[colour];
  return { room, mover: moverIn(room), place, isWhite: colour === 'white' };
}

/** White makes for the goal while Black stands still. */
function raceUntil(room, isDone) {
  while (!isDone(boardFor(room, 'ann'))) {
    const isWhite = boardFor(room, 'ann').phase.colour === 'white';
    allChoose(room, isWhite ? ['Roll', 'Left', 'Up', 'Down'] : ['Roll', 'Stop']);
  }
}

test.each(['ann', 'bob', 'zoe'])('before the first roll, as %s', async (name) => {
  const room = matchOf('pawns', 2);
  must(room.join('zoe'));
  expect(await (await openApp(room, name)).atBothSizes()).toMatchSnapshot();
});

test.each([SMALL, LARGE, HUGE])('the board tells both positions ($columns wide)', async (size) => {
  const room = matchOf('pawns', ['Wolfeschlegelstein10', 'Wolfeschlegelstein11']);
  const screen = await openApp(room, 'Wolfeschlegelstein10', { size });
  expect(screen.text).toMatch(/White Wolfeschlegelstein1\d: column 4, row \d\./);
  expect(screen.text).toMatch(/Black Wolfeschlegelstein1\d: column 0, row \d/);
});

test('with steps to take', async () => {
  const { room, mover } = stepping();
  expect(await (await openApp(room, mover)).atBothSizes()).toMatchSnapshot();
});

test.each(['ann', 'bob'])('after a match and after the challenge, as %s', async (name) => {
  const room = matchOf('pawns', 2);
  const screen = await openApp(room, name);
  await screen.after(() => raceUntil(room, ({ finished }) => finished.length === 1));
  expect(await screen.atBothSizes()).toMatchSnapshot('match');
  await screen.after(() => raceUntil(room, ({ phase }) => phase.kind === 'over'));
  expect(await screen.atBothSizes()).toMatchSnapshot('challenge');
});

test('long names leave the score between them', async () => {
  const room = matchOf('pawns', AWKWARD_NAMES.slice(0, 2));
  const screen = await openApp(room, AWKWARD_NAMES[0]);
  expect(screen.text).toMatch(/● \S+… █▀█ +▄ +█▀█ ○ \S+…/);
});

test.each([
  ['Space', (screen) => screen.type(' ')],
  ['the button', (screen) => screen.click('[ Roll ]')],
])('%s rolls', async (_, roll) => {
  const room = matchOf('pawns', 2);
  const screen = await openApp(room, moverIn(room));
  await roll(screen);
  expect(boardFor(room, 'ann').race.rolls).toHaveLength(1);
});

test('an arrow key steps, and a step off the board is refused in words', async () => {
  const { room, mover, place, isWhite } = stepping();
  const screen = await openApp(room, mover);
  await screen.type(isWhite ? '<right>' : '<left>');
  expect(screen.text).toContain('You cannot step');
  await screen.type(isWhite ? '<left>' : '<right>');
  expect(place().column).toBe(isWhite ? 3 : 1);
});

test('a click on a square steps there', async () => {
  const { room, mover, place, isWhite } = stepping();
  const screen = await openApp(room, mover);
  await screen.click(isWhite ? '←' : '→');
  expect(place().column).toBe(isWhite ? 3 : 1);
});
