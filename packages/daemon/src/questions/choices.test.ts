import { expect, test } from '@jest/globals';
import { pairs, read } from './testing/read.ts';

const readItems = (items) => read('quiz.json', JSON.stringify(items));
const PETS = ['Cat', 'Dog', 'Rat'];
const COUNTS = ['3', '1', '2'];
const DOG = { realAnswer: 'Dog', alternateSpellings: [], decoys: ['Cat', 'Rat'] };
const LETTERED = ['A) Cat', 'B) Dog', 'C) Rat'];

test.each([
  ['in full', [PETS, 'Dog'], [COUNTS, '1'], ['Dog', '1']],
  ['by letter', [PETS, 'b'], [COUNTS, 'C'], ['Dog', '2']],
  ['by number from 0', [PETS, 0], [COUNTS, 1], ['Cat', '1']],
  ['by number from 1', [PETS, 3], [COUNTS, 1], ['Rat', '3']],
  ['by numbers that could start at either', [PETS, 1], [PETS, 2], []],
  ['in full, with a slip', [PETS, 'Dog'], [PETS, 'Dgo'], ['Dog']],
  ['by numbers that start at both', [PETS, 0], [PETS, 3], []],
  ['by the position of a lone choice', [['Cat'], 0], [['Dog'], 0], ['Cat', 'Dog']],
  ['by number, under letters', [LETTERED, 1], [LETTERED, 0], ['Dog', 'Cat']],
  ['with what looks like positions', [['1,2', '2,1'], '2,1'], [['AC', 'DC'], 'AC'], ['2,1', 'AC']],
  [
    'with signs and initials',
    [['-1', '1'], '-1'],
    [['A. Pope', 'T. Gray'], 'a'],
    ['-1', 'A. Pope'],
  ],
])('choices answered %s', async (_, first, second, answers) => {
  const items = [first, second].map(([options, answer], at) => ({ q: `${at}?`, options, answer }));
  const { questions } = await readItems(items);
  expect(questions.map(({ realAnswer }) => realAnswer)).toEqual(answers);
});

test.each([
  { options: LETTERED, answer: 'B' },
  { options: LETTERED, answer: 'B) Dog' },
  { options: LETTERED, answer: 'Dog' },
  { options: PETS, answer: 'b. Dog' },
  { options: PETS, answer: 'B (Dog)' },
  { options: 'A) Cat B) Dog C) Rat', answer: 'B' },
  { options: ['Cat', 'Rat'], answer: 'Dog' },
  { options: ['1. Cat', '2. Dog', '3. Rat'], answer: 2 },
  { answer: 'B) Dog', decoys: ['A) Cat', 'C) Rat'] },
  { options: ['Cat', '*Dog', 'Rat'] },
  { answers: ['Cat', 'Dog (correct)', 'Rat'] },
  { options: PETS, correct: [false, true, false] },
  { answers: PETS, correctLetter: 'B' },
  { options: { C: 'Rat', A: 'Cat', B: 'Dog' }, answer: 'b' },
  { answers: { Cat: false, Dog: true, Rat: false } },
  { choices: PETS.map((answer) => ({ answer, correct: answer === 'Dog' })) },
  { answers: PETS.map((text) => ({ text, is_correct: Number(text === 'Dog') })) },
  { options: PETS.map((text, at) => ({ id: `x${at}`, text })), correctOptionId: 'x1' },
])('the right choice is found in %j', async (item) => {
  const { questions } = await readItems([{ question: 'Who barks?', ...item }]);
  expect(questions.map((card) => ({ ...card, decoys: card.decoys.toSorted() }))).toMatchObject([
    DOG,
  ]);
});

const KAHOOT =
  'Question - max 120 characters,Answer 1 - max 75 characters,Answer 2,Answer 3,Time limit (sec),Correct answer(s) - choose at least one';
const BLOOKET =
  'Question #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)",Time Limit (sec),Correct Answer(s) (Only include Answer #)';
const QUIZIZZ = `Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds
Text of the question,Question Type,Text for option 1,Text for option 2,Text for option 3,The correct option,Time`;

test.each([
  ['lettered columns', 'Question,A,B,C,Correct\nWho barks?,Cat,Dog,Rat,B'],
  ['columns out of order', 'Question,C,A,B,Correct\nWho barks?,Rat,Cat,Dog,B'],
  [
    'a column that is named',
    'Q,Option 1,Option 2,Option 3,Answer\nWho barks?,Cat,Dog,Rat,Option 2',
  ],
  ['a star', 'Question,A,B,C\nWho barks?,Cat,Dog*,Rat'],
  ["Kahoot's template", `${KAHOOT}\nWho barks?,Cat,Dog,Rat,20,2`],
  ["Blooket's template", `Blooket\n${BLOOKET}\n1,Who barks?,Cat,Dog,Rat,20,2\n2,,,,,20,`],
  ["Quizizz's template", `${QUIZIZZ}\nWho barks?,Multiple Choice,Cat,Dog,Rat,2,20`],
  [
    "Gimkit's template",
    'Gimkit\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\nWho barks?,Dog,Cat,Rat',
  ],
])('the right choice is found in a sheet with %s', async (_, csv) => {
  expect(await read('quiz.csv', csv)).toMatchObject({ questions: [DOG], skipped: [] });
});

test("a template's number is a position even where it is also a choice", async () => {
  expect(await pairs('quiz.csv', `${KAHOOT}\nOne and two?,2,3,4,20,2`)).toEqual([
    ['One and two?', '3'],
  ]);
});

test('where each choice has a row, the one that is marked is the answer', async () => {
  const csv = 'Question,Answer,Correct\nWho barks?,Cat,FALSE\nWho barks?,Dog,TRUE';
  expect(await pairs('quiz.csv', csv)).toEqual([['Who barks?', 'Dog']]);
});

test.each(['"1,3"', '1; 3', '1.3', '1 3', 'A and C', 'AC', 'Io; Titan'])(
  '%s makes two choices right, and neither a decoy',
  async (positions) => {
    const { questions } = await read(
      'quiz.csv',
      `${KAHOOT}\nName a moon.,Io,Vega,Titan,20,${positions}`,
    );
    expect(questions).toMatchObject([
      { realAnswer: 'Io', alternateSpellings: ['Titan'], decoys: ['Vega'] },
    ]);
  },
);

test("the options of Quizizz's typed question are all right", async () => {
  const { questions } = await read(
    'quiz.csv',
    `${QUIZIZZ}\nWho barks?,Fill-in-the-Blank,Dog,Hound,,,20`,
  );
  expect(questions).toMatchObject([
    { realAnswer: 'Dog', alternateSpellings: ['Hound'], decoys: [] },
  ]);
});

test.each([
  [{ options: PETS }, 'put a * before the right choice'],
  [{ options: PETS, answer: 'E' }, 'none of the choices'],
  [{ options: PETS, answer: -1 }, 'none of the choices'],
  [{ pets: PETS, answer: 'B' }, 'name the choices'],
  [{ pets: PETS, correctIndex: 1 }, 'name the choices'],
])('%j is skipped with its cause', async (item, cause) => {
  const skip = { reason: expect.stringContaining(cause) };
  const items = ['Who?', 'What?'].map((question) => ({ question, ...item }));
  expect(await readItems(items)).toMatchObject({ questions: [], skipped: [skip, skip] });
});
