import { expect, test } from '@jest/globals';
import { readQuestions } from './read-questions.ts';
import { pairs, read } from './testing/read.ts';

const readItems = (items) => read('quiz.json', JSON.stringify(items));

test.each([
  ['It&#039;s <i>Jaws</i>,<br>or **not**?', "It's Jaws, or not?"],
  ['What do <b> and &lt;i&gt; do at AT&T?', 'What do <b> and <i> do at AT&T?'],
  ['\x1b[31mRed\x1b[0m\u00a0\tor\u202e\nblue?\0', 'Red or blue?'],
  ['A ______ and a [blank].', 'A <BLANK> and a <BLANK>.'],
])('%j is shown as %j', async (question, shown) => {
  const json = JSON.stringify([{ question, answer: ' So ' }]);
  expect(await pairs('quiz.json', json)).toEqual([[shown, 'So']]);
});

test.each([
  ['Owls hoot.', 'TRUE', 'true/false'],
  ['Do owls hoot?', 'Yes', 'yes/no'],
  ['Which one of the following hoots?', 'Owl', 'which of these'],
  ['Each of these birds hoots EXCEPT:', 'Wren', 'which of these'],
  ['Of these three, who hoots?', 'Owl', 'which of these'],
  ['Which bird among the following hoots?', 'Owl', 'which of these'],
  ['Which is not an owl?', 'Wren', 'which of these'],
  ['Which bird does NOT hoot?', 'Wren', 'which of these'],
  ['Which statement is true?', 'Owls hoot', 'which of these'],
  ['Who hoots? A) Wren B) Owl', 'B', 'which of these'],
  ['Lequel de ces oiseaux hulule ?', 'Hibou', 'which of these'],
  ['Who hoots?', 'Both A and B', 'which of these'],
  ['Who is this? <img src="owl.png">', 'Owl', 'a picture'],
  ['How many owls?', '#DIV/0!', 'spreadsheet error'],
  ['What hoots?', 'All of the above', 'which of these'],
  ['What hoots?', 'o'.repeat(81), 'the answer is over 80'],
  ['o'.repeat(501), 'Owl', 'the question is over 500'],
])('%.40s with the answer %.20s is skipped', async (question, answer, reason) => {
  expect(await readItems([{ question, answer }])).toMatchObject({
    questions: [],
    skipped: [{ file: 'quiz.json', place: 'line 1', reason: expect.stringContaining(reason) }],
  });
});

test.each([
  'A group of these birds is called a parliament.',
  'Complete the following line: to be or not to <BLANK>.',
  'Which letter is in no state name, and does not appear in the periodic table?',
  'Every planet except which is named after a Greek or Roman god, and has life?',
  'Who directed the sequel of the following year?',
  'Which poets, A. Pope and B. Jonson aside, lie in the Abbey?',
])('%s needs no list, and is played', async (question) => {
  expect((await readItems([{ question, answer: 'So' }])).skipped).toEqual([]);
});

test('a decoy is never the truth in other clothes', async () => {
  const decoys = ['CREME-BRULEE', 'burnt cream', 'Flan', 'flan!', '', 'None of the above'];
  const item = { question: 'What?', answer: 'Crème brûlée', spellings: ['Burnt cream'], decoys };
  expect((await readItems([item])).questions[0].decoys).toEqual(['Flan']);
});

test('a decoy that differs from the truth by a point or a sign is kept', async () => {
  const item = { question: 'How much?', answer: '1.5', decoys: ['15', '-15', '0.15'] };
  expect((await readItems([item])).questions[0].decoys).toEqual(item.decoys);
});

test('a duplicate in a later file points to the first, and a look-alike is kept', async () => {
  const { questions, skipped } = await readQuestions([
    { name: 'a.csv', bytes: Buffer.from('Q,A\nWhat is 6 - 2?,4') },
    { name: 'b.csv', bytes: Buffer.from('Q,A\nWHAT is 6-2,4\nWhat is 6 / 2?,3') },
  ]);
  expect(questions).toHaveLength(2);
  expect(skipped).toMatchObject([{ file: 'b.csv', reason: 'a duplicate of a.csv, line 2' }]);
});
