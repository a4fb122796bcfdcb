import { expect, test } from '@jest/globals';
import { tiedOffPodium } from './rankings.ts';

function nightOf(...points) {
  const names = ['ann', 'bob', 'cy', 'dee', 'eve'];
  return {
    scores: Object.fromEntries(
      points.map((one, place) => [place, { name: names[place], points: one }]),
    ),
  };
}

test('whoever ties for a pedestal and has none is named', () => {
  expect(tiedOffPodium(nightOf(19, 10, 10, 10, 9))).toBe('Also on 10 points: dee');
  expect(tiedOffPodium(nightOf(19, 10, 10, 9, 9))).toBeNull();
  expect(tiedOffPodium(nightOf(4, 0, 0, 0, 0))).toBeNull();
});
