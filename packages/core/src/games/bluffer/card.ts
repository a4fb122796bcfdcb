import * as z from 'zod';
import { cleanText, isSameAnswer } from '../../text/index.ts';
import { MAX_QUESTIONS } from './options.ts';

export const MAX_LIE_LENGTH = 80;

const line = z
  .string()
  .min(1)
  .refine((text) => text === cleanText(text), 'It holds control characters');

const cardSchema = z.object({
  question: line,
  category: line.nullable(),
  truth: line,
  /** Other ways to write the truth. */
  spellings: z.array(line).readonly(),
  /** Wrong answers for bots and short lists: its decoys first, and unplayed answers last. */
  fakes: z.array(line).readonly(),
  /** What bots tell instead, where the fakes would give away answers that are still to come. */
  botLies: z.array(line).readonly().optional(),
  /** The name of the member who wrote it. */
  author: line.optional(),
});

/** One question, with all that a match needs to play it. */
export type Card = Readonly<z.infer<typeof cardSchema>>;

export const supplySchema = z.array(cardSchema).min(1).max(MAX_QUESTIONS).readonly();

export type BlufferSupply = readonly Card[];

/** How answers are compared. It is a parameter of the rules because their versions differ in it. */
export interface Comparison {
  readonly isSame: (one: string, other: string) => boolean;
  readonly isTruth: (truth: string, answer: string) => boolean;
}

export const BY_MEANING: Comparison = { isSame: isSameAnswer, isTruth: isSameAnswer };

type Truth = Pick<Card, 'truth' | 'spellings'>;

export function isTruthOf(card: Truth, answer: string, { isTruth } = BY_MEANING): boolean {
  return [card.truth, ...card.spellings].some((truth) => isTruth(truth, answer));
}

/** Those of the answers that are wrong, each once. */
export function falsehoods(
  card: Truth,
  answers: readonly string[],
  comparison = BY_MEANING,
): string[] {
  return distinctAnswers(answers, [], comparison).filter(
    (answer) => !isTruthOf(card, answer, comparison),
  );
}

/** How an answer stands in a list, so that nothing marks the truth. */
export function asChoice(answer: string): string {
  return answer.trim().toLowerCase().normalize('NFC');
}

/** The first of each group of equal answers, leaving out any that is the same as one `taken`. */
export function distinctAnswers(
  answers: readonly string[],
  taken: readonly string[],
  { isSame } = BY_MEANING,
): string[] {
  const seen = [...taken];
  for (const answer of answers) {
    if (!seen.some((other) => isSame(other, answer))) seen.push(answer);
  }
  return seen.slice(taken.length);
}
