import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { BUILT_IN_PACK } from './install-paths.ts';
import { folded } from './plain-text.ts';
import { read } from './testing/read.ts';

const text = readFileSync(BUILT_IN_PACK, 'utf8');
const { questions } = JSON.parse(text);
const truthsOf = (card) => [card.realAnswer, ...card.alternateSpellings];
const wordsOf = (phrase) =>
  ` ${phrase
    .split(/[\s-]+/)
    .map(folded)
    .join(' ')} `;

test('the pack has at least 600 questions, and is read exactly as it is written', async () => {
  expect(questions.length).toBeGreaterThanOrEqual(600);
  expect(await read('built-in.json', text)).toEqual({ questions, skipped: [] });
});

test('every question has four decoys or more, and none is a truth', () => {
  const isSound = (card) =>
    card.decoys.length >= 4 &&
    card.decoys.every((decoy) => !truthsOf(card).map(folded).includes(folded(decoy)));
  expect(questions.filter((card) => !isSound(card))).toEqual([]);
});

test('no question gives its answer away', () => {
  const tells = (card) =>
    truthsOf(card).some((truth) => wordsOf(card.questionText).includes(wordsOf(truth)));
  expect(questions.filter(tells)).toEqual([]);
});
