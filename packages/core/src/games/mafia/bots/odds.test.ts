import { expect, test } from '@jest/globals';
import { quickRng } from '../../../random/index.ts';
import { clueOf, isOn, oddsOf } from './odds.ts';

test('with no clue, every seat is as likely as the next', () => {
  expect(oddsOf(12, 4, [])).toEqual(Array(12).fill(expect.closeTo(1 / 3, 9)));
});

test('stands folded into one clue weigh each team as they do one by one', () => {
  const rng = quickRng(1);
  const factor = () => 0.2 + 2 * rng.fraction();
  const stands = Array.from({ length: 40 }, () => {
    const [seat, target] = rng.shuffle([0, 1, 2, 3, 4, 5, 6]);
    const fit = { mafiaOnMafia: factor(), mafiaOnTown: factor(), townOnMafia: factor() };
    return { seat, target, fit };
  });
  const oneByOne = stands.map(({ seat, target, fit }) => (team) => {
    if (isOn(team, seat)) return isOn(team, target) ? fit.mafiaOnMafia : fit.mafiaOnTown;
    return isOn(team, target) ? fit.townOnMafia : 1;
  });

  expect(oddsOf(7, 3, [clueOf(7, stands)])).toEqual(
    oddsOf(7, 3, oneByOne).map((odds) => expect.closeTo(odds, 9)),
  );
});
