import { expect, test } from '@jest/globals';
import { pairs, read } from './testing/read.ts';

const en = { question: 'Who barks?', answer: 'Dog' };
const fr = { question: 'Qui aboie ?', answer: 'Chien' };
const byField = {
  question: { fr: fr.question, en: en.question },
  answer: { fr: 'Chien', en: 'Dog' },
};

test.each([
  ['each item', JSON.stringify([{ fr, en }])],
  ['each list', JSON.stringify({ 'fr-CA': [fr], 'en-GB': [en] })],
  [
    'a wrapper',
    JSON.stringify([
      { lang: 'fr', all: [fr] },
      { lang: 'en', all: [en] },
    ]),
  ],
  ['each field', JSON.stringify([byField])],
  [
    'a key',
    JSON.stringify([
      { ...fr, lang: 'fr' },
      { ...en, lang: 'en' },
    ]),
  ],
  ['a column', 'Language,Question,Answer\nFrench,Qui aboie ?,Chien\nEnglish,Who barks?,Dog'],
])(
  'of two languages in %s, English is read unless the name asks for the other',
  async (_, text) => {
    expect(await read('quiz.txt', text)).toMatchObject({
      questions: [{ realAnswer: 'Dog' }],
      skipped: [{ reason: 'only English is read; for French, name the file quiz.fr.txt' }],
    });
    expect(await pairs('quiz.fr.txt', text)).toEqual([['Qui aboie ?', 'Chien']]);
  },
);

test('groups that only look like languages are all read', async () => {
  expect(
    await pairs(
      'quiz.json',
      JSON.stringify({ it: [en], French: [fr], art: [{ q: 'Who?', a: 'Me' }] }),
    ),
  ).toHaveLength(3);
});
