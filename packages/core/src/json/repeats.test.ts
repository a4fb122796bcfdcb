import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Repeats } from './repeats.ts';

test('whatever one end packs, the other unpacks, through JSON', () => {
  const piece = fc.constantFrom('~', '~~', '~AAA', '🎲', '🎳', 'Correct Positions: ', 'a', '1,');
  const text = fc.array(piece, { maxLength: 300, size: 'max' }).map((pieces) => pieces.join(''));
  const carriesAll = fc.property(fc.array(text), (texts) => {
    const [sender, receiver] = [new Repeats(), new Repeats()];
    for (const sent of texts) {
      const packed = sender.pack(sent);
      const received = JSON.parse(JSON.stringify(packed));
      expect(received === null ? sent : receiver.unpack(received)).toBe(sent);
    }
  });
  fc.assert(carriesAll, { seed: 1, numRuns: 50 });
});

test('a text that is much like the last costs little more than what differs', () => {
  const sender = new Repeats();
  const turn = (number) =>
    `Turn ${number}: the quick brown fox jumps over the lazy dog once again.`;
  sender.pack(turn(1234));
  expect(sender.pack(turn(5678))).toBe('~BCA5678~BC0');
});

test.each(['~', '~A', '~AAA', '~ABA', 'abcdef~AFB', 'x'.repeat(10_000), 7])(
  'malformed text number %# is refused',
  (packed) => expect(new Repeats().unpack(packed)).toBeUndefined(),
);
