import type { QuestionCard, Stock } from '../supply.ts';

export function questionCard(
  questionText: string,
  realAnswer: string,
  rest: Partial<QuestionCard> = {},
): QuestionCard {
  return { questionText, realAnswer, alternateSpellings: [], decoys: [], ...rest };
}

/** A few questions for tests, with and without decoys. */
export const SAMPLE_STOCK: Stock = {
  questions: [
    questionCard('What is a group of flamingos called?', 'A flamboyance', {
      alternateSpellings: ['flamboyance'],
      decoys: ['A blush', 'A parade', 'A carnival'],
      category: 'Animals',
    }),
    questionCard('What is a baby hare called?', 'A leveret', {
      decoys: ['A harrier', 'A kindle'],
      category: 'Animals',
    }),
    questionCard("What is an otter's den called?", 'A holt', { category: 'Animals' }),
    questionCard('What is the capital of Paraguay?', 'Asunción', { category: 'Places' }),
    questionCard('What is the capital of Bhutan?', 'Thimphu', { category: 'Places' }),
    questionCard('What is the capital of Suriname?', 'Paramaribo', { category: 'Places' }),
    questionCard('In which year was the Eiffel Tower finished?', '1889'),
    questionCard('In which year did the Panama Canal open?', '1914'),
  ],
};
