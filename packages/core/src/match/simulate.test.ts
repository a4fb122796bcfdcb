import { expect, test } from '@jest/globals';
import { codebreaker } from '../games/codebreaker/index.ts';
import { bluffer } from '../games/bluffer/index.ts';
import { lowest } from '../testing/lowest/index.ts';
import { SAMPLE_STOCK } from '../testing/sample-stock.ts';
import { simulate } from './index.ts';

function run(game, simulation) {
  const steps = simulate(game, { players: 2, matches: 20, seed: 1, ...simulation });
  const progress = [];
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return { progress, report: step.value };
    progress.push(step.value);
  }
}

const inTeams = {
  ...lowest,
  status(state) {
    const status = lowest.status(state);
    const withSide = (standing) => ({ ...standing, side: standing.seat === 0 ? 'north' : 'south' });
    return status.standings ? { ...status, standings: status.standings.map(withSide) } : status;
  },
};

test('progress is told after every match', () => {
  const { progress } = run(lowest, { matches: 3 });
  expect(progress).toEqual([1, 2, 3].map((played) => ({ played, matches: 3 })));
});

test('the same seed gives the same report, and other seeds others', () => {
  const scoreOf = (seed) => run(bluffer, { seed, stock: SAMPLE_STOCK }).report.meanScore;
  expect(scoreOf(1)).toBe(scoreOf(1));
  expect(new Set([1, 2, 3, 4].map(scoreOf)).size).toBeGreaterThan(2);
});

test('a game without sides has a mean score', () => {
  // Two picks among five numbers differ four times in five, and then one of the two seats scores.
  const { report } = run(lowest, { matches: 2000 });
  expect(report.meanScore).toBeCloseTo(0.4, 1);
  expect(report).not.toHaveProperty('winRates');
});

test('a game of sides has win rates that, with the draws, add up to one', () => {
  const { winRates } = run(inTeams, { matches: 2000 }).report;
  const near = (rate) => expect.closeTo(rate, 1);

  expect(winRates).toEqual({ north: near(0.4), south: near(0.4), draw: near(0.2) });
  expect(winRates.north + winRates.south + winRates.draw).toBeCloseTo(1, 10);
});

test('the bots play at the level asked for, and a side that never wins is still listed', () => {
  const game = { ...inTeams, bot: ({ level, view }) => (level === 'expert' ? view.seat + 1 : 1) };
  expect(run(game, { level: 'expert' }).report.winRates).toEqual({ north: 1, south: 0, draw: 0 });
  expect(run(game, { level: 'easy' }).report.winRates).toEqual({ north: 0, south: 0, draw: 1 });
});

test.each([
  ['too many players', lowest, { players: 9 }, 'Lowest seats 2 to 8 players'],
  ['no matches', lowest, { matches: 0 }, 'at least one'],
  ['no questions', bluffer, {}, 'A match needs 3 questions'],
  ['too few questions', bluffer, { stock: SAMPLE_STOCK, options: { questions: 9 } }, 'only 8'],
])('a simulation with %s is refused before it starts', (_, game, simulation, cause) => {
  const { progress, report } = run(game, simulation);
  expect(progress).toEqual([]);
  expect(report.message).toContain(cause);
});

test('too many players are pointed to the option that would seat them, if there is one', () => {
  const refusalOf = (players) =>
    simulate(codebreaker, { players, matches: 1, seed: 1 }).next().value;

  expect(refusalOf(6).message).toMatch(/not 6\. Set seats to 6\.$/);
  expect(refusalOf(999).message).toMatch(/not 999\.$/);
});
