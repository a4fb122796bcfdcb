import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { hashOf } from '../random/index.ts';
import { TERSE, TERSE_WORDS } from '../protocol/index.ts';

const SEEDED = { seed: 1, numRuns: 500 };
const throughJson = (value) => JSON.parse(JSON.stringify(value));

test('any value reads back as it would through JSON', () => {
  const word = fc.constantFrom(...TERSE_WORDS, '0', '01', '', "3'", '__proto__');
  const values = fc.oneof(
    fc.jsonValue({ stringUnit: 'binary' }),
    fc.dictionary(word, fc.array(fc.oneof(word, fc.double(), fc.constant(undefined)))),
  );
  fc.assert(
    fc.property(values, (value) => {
      expect(JSON.stringify(TERSE.decode(TERSE.encode(value)))).toBe(JSON.stringify(value));
    }),
    SEEDED,
  );
});

test('the path down a patch takes two or three bytes a step', () => {
  const update = { patch: { match: { scene: { 1: { rows: 3 } } } }, lines: undefined };
  expect(TERSE.encode(update)).toBe('.a.c.d.1,.m3,');
  expect(TERSE.decode('.a.c.d.1,.m3,')).toEqual(throughJson(update));
});

test.each([
  '',
  '[',
  '{a}',
  '.a',
  '!!',
  "9'short",
  '1.2.3,',
  '1e999,',
  '&Z',
  '{!!}',
  '['.repeat(9000),
  7,
])('malformed text %# reads as undefined', (text) => expect(TERSE.decode(text)).toBeUndefined());

test('version 1 has the words that it was published with, each once', () => {
  expect(new Set(TERSE_WORDS).size).toBe(TERSE_WORDS.length);
  expect(hashOf(TERSE_WORDS.join(' ')).slice(0, 12)).toBe('c55359d605d4');
});
