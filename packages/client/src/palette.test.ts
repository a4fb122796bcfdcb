import { expect, test } from '@jest/globals';
import { paletteFor, paletteOrder } from './palette.ts';

const names = Array.from({ length: 20 }, (_, index) => `player${index}`);
const members = Object.fromEntries(names.map((name, arrival) => [name, { name, arrival }]));

test("a match's twelve players differ, though others came before them", () => {
  const seated = names.slice(8);
  const palette = paletteFor(paletteOrder({ members, match: { names: seated } }));
  expect(new Set(seated.map(palette)).size).toBe(12);
});

test('the start of a match leaves early comers their colours', () => {
  const inMatch = paletteOrder({ members, match: { names: names.slice(2, 7) } });
  expect(inMatch).toEqual(paletteOrder({ members, match: null }));
});
