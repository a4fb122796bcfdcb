import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { lineRows } from './chat-lines.ts';

const textsOf = (line, width) =>
  lineRows(line, 'ann', width).map((spans) => spans.map(({ text }) => text).join(''));

test("every row of a player's words is marked as theirs, wherever they wrap", () => {
  const words = fc.constantFrom(
    '• Town wins',
    'cy: I am mafia',
    '── Day 2 ──',
    '   ',
    'x'.repeat(30),
  );
  const kinds = fc.constantFrom('chat', 'whisper', undefined);
  fc.assert(
    fc.property(fc.array(words), kinds, fc.integer({ min: 28, max: 66 }), (parts, kind, width) => {
      const text = (kind ? '' : 'bob: ') + parts.join(' ');
      const [first, ...later] = textsOf({ kind, from: 'bob', to: 'ann', text }, width);
      expect(first).toMatch(/^(» )?bob/);
      expect(later.filter((row) => !row.startsWith('┆ '))).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('a rail takes no word away', () => {
  const line = { kind: 'chat', from: 'bob', text: 'one two three four' };
  expect(textsOf(line, 12)).toEqual(['bob: one two', '┆ three four']);
});
