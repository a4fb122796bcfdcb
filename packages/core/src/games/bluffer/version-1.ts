import { foldAnswer } from '../../text/index.ts';
import type { Comparison } from './card.ts';

const ARTICLE = /^[\s\p{P}]*(?:an?|the)\s+(?=.*[\p{L}\p{N}])/iu;

function formsOf(answer: string): string[] {
  return [answer, answer.replace(ARTICLE, '')].map(foldAnswer);
}

/** Version 1 compares letters and digits alone, and only the truth without its article. */
export const BY_LETTERS: Comparison = {
  isSame: (one, other) => foldAnswer(one) === foldAnswer(other),
  isTruth: (truth, answer) => formsOf(answer).some((form) => formsOf(truth).includes(form)),
};
