import { expect, test } from '@jest/globals';
import { autoplay, openMatch, outcomeOf } from '../../match/index.ts';
import { withDefaults } from '../../options.ts';
import { hashOf, quickRng } from '../../random/index.ts';
import { TestTable } from '../../testing/table.ts';
import { oddsOf } from './bot.ts';
import { dice } from './index.ts';

/** A table with these hands, and ann to open. */
function rigged(hands, options = {}) {
  const table = new TestTable(dice, { players: hands.length, options });
  table.state = { ...table.state, hands, phase: { ...table.state.phase, seat: 0 } };
  return table;
}

const bid = (table, seat, count, face) => table.act(seat, { type: 'bid', count, face });

test.each([
  [2, 5],
  [5, 5],
  [6, 4],
  [8, 3],
  [9, 2],
  [12, 2],
])('%i players start with %i dice each', (players, count) => {
  expect(new Set(new TestTable(dice, { players }).view(null).counts)).toEqual(new Set([count]));
});

test('a raise is more dice, or as many of a higher face, and never more than there are', () => {
  const table = rigged([
    [2, 3],
    [4, 5],
  ]);
  bid(table, 0, 2, 4);
  expect(bid(table, 1, 2, 4)).toMatchObject({ code: 'too-low' });
  expect(bid(table, 1, 1, 6)).toMatchObject({ code: 'too-low' });
  expect(bid(table, 1, 5, 2)).toMatchObject({ code: 'too-high' });
  bid(table, 1, 2, 5);
  bid(table, 0, 3, 2);
  expect(table.heard(null).slice(-3)).toEqual([
    'ann bids 2 fours',
    'bob bids 2 fives',
    'ann bids 3 twos',
  ]);
});

test('there is no calling before a bid, nor playing out of turn', () => {
  const table = rigged([[2], [4]]);
  expect(table.act(0, { type: 'call' })).toMatchObject({ code: 'no-bid' });
  expect(bid(table, 1, 1, 2)).toMatchObject({ code: 'not-your-turn' });
});

test.each([
  [true, 'There were 2 fives: bob loses a die, and has 1', 1],
  [false, 'There was 1 five: ann loses a die, and has 1', 0],
])('with wild ones %s, whoever was wrong loses a die and starts', (wildOnes, notice, loser) => {
  const table = rigged(
    [
      [1, 3],
      [4, 5],
    ],
    { wildOnes },
  );
  bid(table, 0, 2, 5);
  table.choose(1, 'Call');
  expect(table.heard(null).slice(-3)).toEqual(['ann had 1 3', 'bob had 4 5', notice]);
  expect(table.notices.at(-1).code).toBe('reveal');
  table.timeOut();
  expect(table.state.phase).toMatchObject({ kind: 'bidding', seat: loser });
});

test('any raise can be reached from the prompt, unseen by the others', () => {
  const table = rigged([
    [2, 3],
    [4, 5],
  ]);
  const before = table.view(1);
  table.choose(0, 'More dice');
  table.choose(0, 'More dice');
  expect(table.view(1)).toEqual(before);
  table.choose(0, 'Bid 3 sixes');
  expect(table.heard(1).at(-1)).toBe('ann bids 3 sixes');
});

test('the last with dice wins, and the others rank by how long they lasted', () => {
  const table = rigged([[2], [3], [4]]);
  bid(table, 0, 3, 6);
  table.choose(1, 'Call');
  table.timeOut();
  table.leave(2);
  expect(table.outcome.standings.map(({ seat, score }) => [seat, score])).toEqual([
    [1, 'won (1 die)'],
    [2, 'out'],
    [0, 'out'],
  ]);
});

test('a leaving starts the round again', () => {
  const table = rigged([[2], [3], [4]]);
  bid(table, 0, 3, 6);
  table.leave(0);
  expect(table.view(null)).toMatchObject({ bids: [], counts: [0, 1, 1], phase: { seat: 1 } });
});

test("the expert's odds are exact", () => {
  const view = rigged([
    [5, 5],
    [2, 2, 2],
  ]).view(0);
  expect(oddsOf({ count: 2, face: 5 }, view)).toBeCloseTo(1);
  expect(oddsOf({ count: 3, face: 5 }, view)).toBeCloseTo(1 - (2 / 3) ** 3);
  expect(oddsOf({ count: 3, face: 1 }, view)).toBeCloseTo(1 / 216);
});

function duelsWon(level, against, duels) {
  const rng = quickRng(1);
  const bots = { seats: 2, levelOf: (seat) => (seat === 0 ? level : against), rng };
  const options = withDefaults(dice.options);
  let won = 0;
  for (let duel = 0; duel < duels; duel++) {
    const opening = { names: ['a', 'b'], options, supply: null, seed: hashOf(`${duel}`), at: 0 };
    let { match } = openMatch(dice, opening);
    for (const { step } of autoplay(dice, { match, at: 0 }, bots)) match = step.match;
    if (outcomeOf(dice, match).standings[0].seat === 0) won++;
  }
  return won / duels;
}

test.each([
  ['expert', 'normal'],
  ['normal', 'easy'],
])('%s beats %s in 60% of duels', (level, against) => {
  expect(duelsWon(level, against, 400)).toBeGreaterThan(0.6);
});
