import { stripVTControlCharacters } from 'node:util';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { bold, fitted, printed, row, spread, widthOf, wrapped } from './index.ts';

const letters = fc.constantFrom('a', 'W', ' ', '王', 'א', 'e\u0301', '👍', '─', '●', '…', '\u200b');
const text = fc.string({ unit: letters, maxLength: 40 });
const width = fc.integer({ min: 6, max: 30 });
const plain = (spans) => stripVTControlCharacters(printed(spans));
const SEEDED = { seed: 1 };

test('the measure agrees with string-width on single characters, number signs apart', () => {
  const characters = Array.from({ length: 0x2700 }, (_, code) => String.fromCharCode(code));
  const disputed = characters.filter((character) => widthOf(character) !== stringWidth(character));
  expect(disputed.join('')).toMatch(/^[\u0600-\u08e2]{11}$/);
});

test('a fitted or spread row is exactly as wide as asked', () => {
  const property = fc.property(text, text, width, (one, other, columns) => {
    expect(stringWidth(plain(fitted(row(one, bold(other)), columns, 'centre')))).toBe(columns);
    expect(stringWidth(plain(spread(one, other, columns)))).toBe(columns);
  });
  fc.assert(property, SEEDED);
});

test('wrapping overflows no row and loses no letter', () => {
  const property = fc.property(text, text, width, (one, other, columns) => {
    const rows = wrapped(row(one, bold(other)), columns, 2).map(plain);
    expect(Math.max(...rows.map((line) => stringWidth(line)))).toBeLessThanOrEqual(columns);
    expect(rows.join('').replaceAll(' ', '')).toBe((one + other).replace(/[ \u200b]/g, ''));
  });
  fc.assert(property, SEEDED);
});

test.each([
  ['น้ำ', 2],
  ['ນ້ຳ', 2],
  ['नमस्ते', 4],
  ['स्त्री', 4],
  ['লক্ষ্মী', 5],
  ['ខ្មែរ', 4],
  ['\u0600١', 2],
  ['한'.normalize('NFD'), 2],
  ['👨‍👩‍👧👍🏽🇹🇭❤️1️⃣', 10],
])('%s takes %d columns', (word, columns) => {
  expect(widthOf(word)).toBe(columns);
});

test.each(['น้ำทำ'.repeat(20), 'क्षत्रिय स्त्री '.repeat(9).trim(), 'क्'.repeat(50)])(
  'wrapping keeps every letter of %s within the row',
  (words) => {
    const rows = wrapped(words, 17).map((spans) => plain(fitted(spans, 17)));
    expect(rows.join('').replaceAll(' ', '')).toBe(words.replaceAll(' ', ''));
  },
);

test('text cannot colour the screen or break a row', () => {
  expect(printed(row('a\x1b[31mb\r\nc\x1b]0;title\x07'))).toBe('ab c');
});

test('a word is not broken where its look changes', () => {
  const rows = wrapped(row('by ', bold('ann'), ', cy'), 6);
  expect(rows.map(plain)).toEqual(['by', 'ann,', 'cy']);
});
