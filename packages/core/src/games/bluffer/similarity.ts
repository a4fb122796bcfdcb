import type { QuestionCard } from '../../supply.ts';

/** The others, those first whose answer would best pass for an answer to `card`. */
export function bySimilarity(card: QuestionCard, others: readonly QuestionCard[]): QuestionCard[] {
  const traits = traitsOf(card);
  return others
    .map((other) => ({ other, likeness: likeness(traits, traitsOf(other)) }))
    .sort((one, another) => another.likeness - one.likeness)
    .map(({ other }) => other);
}

interface Traits {
  readonly kind: 'year' | 'number' | 'words';
  readonly category: string | undefined;
  readonly questionWords: ReadonlySet<string>;
  readonly answerWords: number;
}

/** Each of a match's questions is compared with the same two hundred others. */
const knownTraits = new WeakMap<QuestionCard, Traits>();

function traitsOf(card: QuestionCard): Traits {
  const traits = knownTraits.get(card) ?? readTraits(card);
  knownTraits.set(card, traits);
  return traits;
}

function readTraits({ questionText, realAnswer, category }: QuestionCard): Traits {
  return {
    kind: kindOf(realAnswer.trim()),
    category,
    questionWords: new Set(wordsOf(questionText)),
    answerWords: wordsOf(realAnswer).length,
  };
}

function kindOf(answer: string): Traits['kind'] {
  if (/^(1\d|20)\d\d$/.test(answer)) return 'year';
  return /^\P{L}*\d/u.test(answer) ? 'number' : 'words';
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** A year among names fools nobody, so the kind of answer outweighs all the rest. */
function likeness(one: Traits, other: Traits): number {
  const sameKind = one.kind === other.kind ? 10 : 0;
  const sameCategory = one.category !== undefined && one.category === other.category ? 1 : 0;
  const sameLength = 1 / (1 + Math.abs(one.answerWords - other.answerWords));
  return sameKind + 6 * overlap(one.questionWords, other.questionWords) + sameCategory + sameLength;
}

/** The share of their words that two questions have in common. */
function overlap(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  const shared = [...other].filter((word) => one.has(word)).length;
  return shared / Math.max(1, one.size + other.size - shared);
}
