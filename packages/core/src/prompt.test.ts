import { expect, test } from '@jest/globals';
import { answerInWords, interpret, promptViewOf } from './prompt.ts';
import { refuse } from './refusal.ts';

const choices = [
  { key: 'f', label: 'Forfeit', hotkey: 'f', confirm: true, action: 'forfeit' },
  { key: 'Leave', label: 'Leave', leaves: true },
];
const read = (text) => (text === 'no' ? refuse('no', 'Not that.') : `wrote ${text}`);
const prompt = {
  id: 'guess-1',
  question: 'Your guess?',
  choices,
  text: { maxLength: 4, placeholder: '0123', read },
};

test('a client gets the question without its actions', () => {
  expect(promptViewOf(prompt)).toStrictEqual({
    id: 'guess-1',
    question: 'Your guess?',
    choices: [
      { key: 'f', label: 'Forfeit', hotkey: 'f', confirm: true },
      { key: 'Leave', label: 'Leave' },
    ],
    text: { maxLength: 4, placeholder: '0123' },
  });
});

test.each([
  [{ choice: 'f' }, { action: 'forfeit' }],
  [{ choice: 'Leave' }, { leaves: true }],
  [{ choice: 'x' }, { code: 'unknown-choice' }],
  [{ text: ' \x1b[1mab\n' }, { action: 'wrote ab' }],
  [{ text: 'f' }, { action: 'wrote f' }],
  [{ text: ' ' }, { code: 'empty' }],
  [{ text: 'abcde' }, { code: 'too-long' }],
  [{ text: 'no' }, { message: 'Not that.' }],
])('the answer %j means %j', (answer, meaning) => {
  expect(interpret(prompt, answer)).toMatchObject(meaning);
});

test('text is no answer to a prompt of choices alone', () => {
  expect(interpret({ ...prompt, text: undefined }, { text: 'f' }).code).toBe('choice-expected');
});

test("in a line of text, a choice's key picks it in any case, and all else is text", () => {
  expect(answerInWords(prompt, ' LEAVE ')).toEqual({ choice: 'Leave' });
  expect(answerInWords(prompt, 'f f')).toEqual({ text: 'f f' });
});
