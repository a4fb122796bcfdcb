import { expect, test } from '@jest/globals';
import { eventsOf } from '../testing/screen.ts';
import { bufferOf, edited } from './text-buffer.ts';

test.each([
  ['abc<left><backspace>', 'a|c'],
  ['abc<home><delete>', '|bc'],
  ['<backspace><delete><left><right><ctrl-w>', '|'],
  ['one two  <ctrl-w>', 'one |'],
  ['one two<word-left><ctrl-u>', '|two'],
  ['one two<ctrl-a><word-right><ctrl-k>', 'one|'],
  ['one<ctrl-a>x<ctrl-e>y', 'xoney|'],
  ['ae\u0301<backspace>', 'a|'],
  ['a👩‍👩‍👧b<left><left>', 'a|👩‍👩‍👧b'],
])('%s leaves %s', (keys, expected) => {
  const { before, after } = eventsOf(keys).reduce(edited, bufferOf(''));
  expect(`${before}|${after}`).toBe(expected);
});

test('a paste becomes one line of plain text', () => {
  const pasted = edited(bufferOf(''), { type: 'paste', text: 'one\r\n\x1b[31mtwo\n' });
  expect(pasted).toEqual({ before: 'one two', after: '', isPasted: true });
});
