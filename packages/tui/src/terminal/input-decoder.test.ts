import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { InputDecoder, MAX_PASTE_LENGTH } from './input-decoder.ts';

const key = (name) => ({ type: 'key', name });
const typed = (text) => ({ type: 'character', text });
const pasted = (text) => ({ type: 'paste', text });

function decode(...chunks) {
  const decoder = new InputDecoder();
  return [...chunks.flatMap((chunk) => decoder.push(Buffer.from(chunk))), ...decoder.flush()];
}

function split(bytes, cuts) {
  const edges = [0, ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b)];
  return edges.map((edge, index) => bytes.subarray(edge, edges[index + 1]));
}

const SAMPLES = [
  ['hi\r\n', [typed('h'), typed('i'), key('enter')]],
  [' é漢😀', [typed(' '), typed('é'), typed('漢'), typed('😀')]],
  ['\x7f\b\x1b[3~', [key('backspace'), key('backspace'), key('delete')]],
  ['\x03\x17\t\x1b[Z', [key('ctrl-c'), key('ctrl-w'), key('tab'), key('shift-tab')]],
  ['\x1b[A\x1bOB\x1b[1;2C', [key('up'), key('down'), key('right')]],
  ['\x1b[1;5D\x1bf', [key('word-left'), key('word-right')]],
  ['\x1b[H\x1b[4~\x1b[5~\x1b[6;2~', [key('home'), key('end'), key('pageup'), key('pagedown')]],
  ['\x1bOP\x1b[12~\x1b[[C', [key('f1'), key('f2'), key('f3')]],
  ['\x1b\x1b[A\x1b\x1bOB\x1b\x1b[D', [key('up'), key('down'), key('word-left')]],
  ['\x1b\x1b[3~\x1b\x1b[24~\x1b\t', [key('delete'), key('tab')]],
  ['\x1bq\x1b1\x1bé\x1b.', []],
  ['\x1b\x1b\x1b[A', [key('escape'), key('up')]],
  ['\x1b\x1b[<0;10;5M', [key('escape'), { type: 'click', column: 9, row: 4 }]],
  ['\x1b[a\x1bOd\x1b[3$x', [key('up'), key('word-left'), key('delete'), typed('x')]],
  ['\x1b]11;rgb:00/00/00\x07\x1bP>|XTerm(379)\x1b\\', []],
  ['\x1b[<0;10;5M\x1b[<0;10;5m', [{ type: 'click', column: 9, row: 4 }]],
  ['\x1b[M *%\x1b[M#*%', [{ type: 'click', column: 9, row: 4 }]],
  ['\x1b[<65;1;1M', [{ type: 'wheel', direction: 'down', column: 0, row: 0 }]],
  ['\x1b[I\x1b[O\x1b[1;5I\x1b[?1;2c\x1b[<2;1;1M\x00', []],
  ['\x1b[1;\x03', [key('ctrl-c')]],
  ['\x1b[200~q\rf\x1b[2\x1b\x1b[201~', [pasted('q\rf\x1b[2\x1b')]],
];

test.each(SAMPLES)('%j is decoded', (bytes, events) => {
  expect(decode(bytes)).toEqual(events);
});

test('keys in any order and any chunks arrive as they were pressed', () => {
  const presses = fc.array(fc.constantFrom(...SAMPLES));
  fc.assert(
    fc.property(presses, fc.array(fc.nat()), (samples, cuts) => {
      const bytes = Buffer.from(samples.map(([text]): string => text).join(''));
      expect(decode(...split(bytes, cuts))).toEqual(samples.flatMap(([, events]) => events));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('for any bytes, chunking changes nothing and no control is typed as text', () => {
  const fragment = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.constantFrom('\x1b', '\x1b[', '\x1bO', '\x1b[M', '\x1b[<', '\x1b[200~', '\x1b[201~', '1;'),
  );
  fc.assert(
    fc.property(fc.array(fragment, { size: 'medium' }), fc.array(fc.nat()), (fragments, cuts) => {
      const bytes = Buffer.concat(fragments.map((part) => Buffer.from(part)));
      const events = decode(bytes);
      expect(decode(...split(bytes, cuts))).toEqual(events);
      expect(events.filter((e) => e.type === 'character' && /\p{Cc}/u.test(e.text))).toEqual([]);
    }),
    { seed: 2, numRuns: 500 },
  );
});

test('a lone ESC is the Escape key only after a silence', () => {
  const decoder = new InputDecoder();

  expect(decoder.push(Buffer.from('\x1b'))).toEqual([]);
  expect(decoder.patienceMs).toBeLessThan(100);
  expect(decoder.flush()).toEqual([key('escape')]);
  expect(decoder.patienceMs).toBeNull();
});

test('Escape pressed twice in a hurry counts twice', () => {
  expect(decode('\x1b\x1b')).toEqual([key('escape'), key('escape')]);
});

test('the excess of a giant paste is never taken for keys', () => {
  const events = decode('\x1b[200~', 'q'.repeat(3 * MAX_PASTE_LENGTH), '\x1b[201~a');

  expect(events).toEqual([pasted('q'.repeat(MAX_PASTE_LENGTH)), typed('a')]);
});
