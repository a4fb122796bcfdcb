import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { isRefusal } from '../refusal.ts';
import {
  cleanText,
  counted,
  foldName,
  listed,
  numberedName,
  parseName,
  parseRoomName,
  parseText,
} from './index.ts';

const RUNS = { seed: 1, numRuns: 2000 };
const troubledText = fc.string({
  unit: fc.oneof(
    fc.constantFrom(
      ...Array.from('\x1b\x9b\x9d\x9c\x07\r\n\u202e\u2028[];\\0mP'),
      '\ud83d',
      '\ude00',
    ),
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
  ),
  maxLength: 30,
});

describe('cleaning', () => {
  test.each([
    ['colours', '\x1b[1;31mred\x1b[0m', 'red'],
    ['an eight-bit sequence', '\x9b2Jgone', 'gone'],
    ['a window title', '\x1b]0;title\x07text', 'text'],
    ['a link', '\x1b]8;;http://example.com\x1b\\here\x1b]8;;\x1b\\', 'here'],
    ['a reset', 'a\x1bcb', 'ab'],
    ['line breaks', 'one\r\nGAMEMSG two\u2028three', 'one GAMEMSG two three'],
    ['direction overrides', 'a\u202eb\u2066c', 'abc'],
    ['half a surrogate pair', 'a\ud83db', 'ab'],
  ])('removes %s', (_, raw, clean) => {
    expect(cleanText(raw)).toBe(clean);
  });

  test.each(['naïve [1] 100%', '漢字', 'שלום', '👩‍👩‍👧', 'می‌خواهم'])('keeps %s', (text) => {
    expect(cleanText(text)).toBe(text);
  });

  test('leaves nothing that a terminal obeys, and nothing for a second pass', () => {
    const property = fc.property(troubledText, (raw) => {
      const clean = cleanText(raw);
      expect(clean).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/u);
      expect(cleanText(clean)).toBe(clean);
    });
    fc.assert(property, RUNS);
  });

  // A pattern that went back over the text would need hours for these.
  test.each([
    ['openers', '\x1b]'.repeat(500_000), 0],
    ['eight-bit openers', '\x9d'.repeat(1_000_000), 0],
    ['parameters', `\x9b${'0'.repeat(1_000_000)}`, 1_000_000],
    ['intermediates', `\x1b${' '.repeat(1_000_000)}`, 1_000_000],
  ])('gets through a million characters of unfinished %s', (_, raw, length) => {
    expect(cleanText(raw)).toHaveLength(length);
  });

  test('text is trimmed, and refused if empty or too long, counting code points', () => {
    expect(parseText(' 😀😀😀\n', 3)).toBe('😀😀😀');
    expect(parseText('abcd', 3).message).toBe('That is 4 characters; the limit is 3.');
    expect(parseText(' \x1b[0m ', 3).code).toBe('empty');
  });
});

describe('names', () => {
  test.each(['ann', "O'Neil", 'a.b-c_9', '小明', 'דנה', 'अनु', '𝒜'.repeat(20)])(
    '%s is one',
    (name) => {
      expect(parseName(` ${name} `)).toBe(name);
    },
  );

  test.each(['', 'a'.repeat(21), 'a b', 'a:b', 'a\nb', '\x1b[1ma', '😀', '\u3164', '\u0301a'])(
    '%j is none',
    (name) => {
      expect(parseName(name).code).toBe('bad-name');
    },
  );

  test("a room's name may have spaces and 32 characters", () => {
    expect(parseRoomName(' Friday   night ')).toBe('Friday night');
    expect(parseRoomName('a'.repeat(32))).toHaveLength(32);
    expect(parseRoomName('a'.repeat(33)).code).toBe('bad-room-name');
    expect(parseRoomName('+code').code).toBe('bad-room-name');
  });

  test.each([
    ['Ann', 'ANN'],
    ['Zoë', 'zoe\u0308'],
    ['Straße', 'STRASSE'],
    ['ΟΔΟΣ', 'οδοσ'],
    ['ａｎｎ', 'ann'],
  ])('%s and %s are the same', (one, other) => {
    expect(foldName(one)).toBe(foldName(other));
  });

  test('an accent makes another name', () => {
    expect(foldName('Zoë')).not.toBe(foldName('Zoe'));
  });

  test('whatever is accepted is clean, and stays a name with a number on it', () => {
    const letters = fc.constantFrom(...Array.from("aZé𝒜小_.'-7 \u0301\u200d\x1b"));
    const raws = fc.string({ unit: letters, maxLength: 22, size: 'max' });
    const property = fc.property(raws, fc.integer({ min: 2, max: 9999 }), (raw, number) => {
      const name = parseName(raw);
      if (isRefusal(name)) return;
      expect(cleanText(name)).toBe(name);
      expect(parseName(numberedName(name, number))).toBe(numberedName(name, number));
    });
    fc.assert(property, RUNS);
  });

  test('a full-length name makes room for its number', () => {
    expect(numberedName('𝒜'.repeat(20), 12)).toBe(`${'𝒜'.repeat(18)}12`);
  });
});

test('counts of one are singular, and lists read as a sentence', () => {
  expect([0, 1, 2].map((n) => counted(n, 'guess', 'guesses'))).toEqual([
    '0 guesses',
    '1 guess',
    '2 guesses',
  ]);
  expect([listed([]), listed(['a']), listed(['a', 'b']), listed(['a', 'b', 'c'], 'or')]).toEqual([
    '',
    'a',
    'a and b',
    'a, b or c',
  ]);
});
