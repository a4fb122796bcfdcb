import { expect, test } from '@jest/globals';
import { TestTable } from '../testing/table.ts';
import { bingo } from './bingo/index.ts';
import { playTimed } from './bingo/testing/play.ts';
import { bluffer } from './bluffer/index.ts';
import { codebreaker } from './codebreaker/index.ts';
import { tableWithCode } from './codebreaker/testing/play.ts';
import { mafia } from './mafia/index.ts';
import { FIVE, Town } from './mafia/testing/town.ts';
import { pawns } from './pawns/index.ts';
import { playChallenge } from './pawns/testing/play.ts';

const told = (game, state) =>
  game.awards(game.view(state, null)).map(({ title, seat, reason }) => [title, seat, reason]);

test('Bluffer honours lies that were picked and truths that were found', () => {
  const card = { question: 'Who?', category: null, truth: 'Noah', spellings: [], fakes: [] };
  const options = { questions: 1, revealSeconds: 0 };
  const table = new TestTable(bluffer, { players: 3, options, supply: [card] });
  ['moses', 'jonah', 'job'].forEach((lie, seat) => table.write(seat, lie));
  ['noah', 'moses', 'moses'].forEach((pick, seat) => table.choose(seat, pick));

  expect(told(bluffer, table.state)).toEqual([
    ['Best liar', 0, 'had lies picked 2 times'],
    ['Know-it-all', 0, 'found 1 of 1 truth'],
  ]);
});

test('Codebreaker honours a crack, and no forfeit', () => {
  const table = tableWithCode('1234', 2);
  table.write(0, '5678');
  table.write(0, '1234');
  table.leave(1);
  expect(told(codebreaker, table.state)).toEqual([
    ['Fastest crack', 0, 'cracked 4 digits in 2 guesses'],
  ]);
});

test('Mafia honours a vote against the mafia, and not one against the town', () => {
  const town = new Town(FIVE).skipTo('accusation');
  town.play({ bob: 'ann', cy: 'ann', dee: 'eve' }).play({ bob: 'Yes' });
  expect(told(mafia, town.state)).toEqual([
    ['Sharpest vote', 1, 'named the mafia in 1 of 1 vote'],
    ['Sharpest vote', 2, 'named the mafia in 1 of 1 vote'],
  ]);
});

test('Mafia honours a mafioso who was never tried', () => {
  const town = new Town(FIVE).execute('eve', 'bob').skipTo('over');
  expect(told(mafia, town.state)).toEqual([['Perfect cover', 0, expect.stringMatching(/days$/)]]);
});

test('Bingo honours a line, and not the last player left', () => {
  const state = playTimed(['expert', 'expert'], 1);
  expect(told(bingo, state)).toEqual([
    ['Luckiest card', state.winners[0], `had a line after ${state.drawn.length} balls`],
  ]);

  const table = new TestTable(bingo, { players: 2 });
  table.leave(1);
  expect(told(bingo, table.state)).toEqual([]);
});

test.each([
  [[0, 0, 0], [['Clean sweep', 0, 'beat bob 3-0']]],
  [[1, 1, 0, 0, 0], [['Best comeback', 0, 'beat bob 3-2 from 2 down']]],
  [[0, 1, 0, 0], []],
])('pawn races won by seats %j earn %j', (winners, awards) => {
  const played = playChallenge(['easy', 'easy'], 1);
  const finished = winners.map((winner) => ({ ...played.race, winner }));
  const state = { ...played, finished, phase: { ...played.phase, winner: 0 } };
  expect(told(pawns, state)).toEqual(awards);
});
