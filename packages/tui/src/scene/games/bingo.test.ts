import { expect, test } from '@jest/globals';
import { markedLine } from '@parlor/core/games/bingo';
import { screens } from '../../testing/open-app.tsx';
import { boardFor, lobbyOf, matchOf, must } from '../../testing/rooms.ts';
import { HUGE } from '../../testing/screen.ts';

const { openApp } = screens();

function markAll(room, name) {
  const { drawn, hand } = boardFor(room, name);
  for (const ball of drawn) if (hand.card.includes(ball)) must(room.write(name, String(ball)));
}

function drawUntilLine(room, name) {
  room.waitUntil(() => markedLine(boardFor(room, name).hand.card, boardFor(room, name).drawn));
  markAll(room, name);
}

test('the countdown, and the card before the first ball', async () => {
  const room = lobbyOf(3);
  must(room.command('ann', { type: 'chooseGame', game: 'bingo' }));
  room.wait(15);
  const screen = await openApp(room, 'bob');
  expect(await screen.atBothSizes()).toMatchSnapshot('countdown');
  await screen.after(() => room.wait(45));
  expect(await screen.atBothSizes()).toMatchSnapshot('eyes down');
});

test.each(['ann', 'zoe'])('drawing, last claims and the end, as %s', async (name) => {
  const room = matchOf('bingo', 3);
  must(room.join('zoe', { watches: true }));
  room.wait(60);
  markAll(room, 'ann');
  const screen = await openApp(room, name);
  expect(await screen.atBothSizes()).toMatchSnapshot('drawing');

  await screen.after(() => {
    drawUntilLine(room, 'ann');
    must(room.choose('ann', 'Bingo'));
  });
  expect(await screen.atBothSizes()).toMatchSnapshot('last claims');
  await screen.after(() => room.wait(5));
  expect(await screen.atBothSizes()).toMatchSnapshot('over');
});

test('a false claim takes a second key; the cheater is told, and may watch', async () => {
  const screen = await openApp(matchOf('bingo', 3), 'ann');
  await screen.type('!');
  expect(screen.text).toContain('Enter confirms: Bingo');
  await screen.type('<enter>');
  expect(await screen.atBothSizes()).toMatchSnapshot();
});

test('a number is marked by cursor, by click or by typing it', async () => {
  const room = matchOf('bingo', 2);
  room.waitUntil(() => boardFor(room, 'ann').drawn.length === 75);
  const { card } = boardFor(room, 'ann').hand;
  const screen = await openApp(room, 'ann');

  await screen.type('<up><left> ');
  await screen.click({
    column: screen.find('G    O').column + 5,
    row: screen.find('B    I').row + 2,
  });
  await screen.type(`${card[24]}<enter>`);
  expect(new Set(boardFor(room, 'ann').hand.marks)).toEqual(new Set([card[6], card[4], card[24]]));
});

test('the button calls Bingo', async () => {
  const room = matchOf('bingo', 2);
  drawUntilLine(room, 'ann');
  const screen = await openApp(room, 'ann', { size: HUGE });
  await screen.click('[ Bingo! ]');
  expect(screen.text).toContain('Bingo for ann!');
});

test('among 500 players the rankings still show your own place', async () => {
  const screen = await openApp(matchOf('bingo', 500), 'player499');
  expect(screen.text).toContain('player499 (you)');
  expect(await screen.atBothSizes()).toMatchSnapshot();
});

test('a number that is not on the card does not spoil the next one typed', async () => {
  const room = matchOf('bingo', 2);
  room.waitUntil(() => boardFor(room, 'ann').drawn.length === 75);
  const { drawn, hand } = boardFor(room, 'ann');
  const screen = await openApp(room, 'ann');

  await screen.type(`${drawn.find((ball) => !hand.card.includes(ball))}<enter>`);
  expect(screen.text).toContain('not on your card');
  await screen.type(`${hand.card[0]}<enter>`);
  expect(boardFor(room, 'ann').hand.marks).toEqual([hand.card[0]]);
});

test('an undrawn number that is typed takes a second Enter', async () => {
  const room = matchOf('bingo', 3);
  const [ball] = boardFor(room, 'ann').hand.card;
  const screen = await openApp(room, 'ann');

  await screen.type(`${ball}<enter>`);
  expect(screen.text).toContain(`B${ball} would cost you. Enter confirms.`);
  expect(boardFor(room, 'ann').playing).toBe(3);
  await screen.type('<enter>');
  expect(boardFor(room, 'ann').playing).toBe(2);
});
