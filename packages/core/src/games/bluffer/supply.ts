import { MAX_ITEM_LENGTH } from '../../limits.ts';
import type { Rng } from '../../random/index.ts';
import { refuse, type Refusal } from '../../refusal.ts';
import { markOf, wordingOf, type QuestionCard, type Supplier } from '../../supply.ts';
import { cleanText, counted, lengthOf, sameAsAny } from '../../text/index.ts';
import { MAX_LIE_LENGTH, supplySchema, type BlufferSupply, type Card } from './card.ts';
import type { BlufferOptions } from './options.ts';
import { bySimilarity } from './similarity.ts';

/** Enough for a different lie from every bot at a full table. */
const FAKES_A_CARD = 12;
/** How many other questions are looked at for similar answers. */
const NEIGHBOURS = 200;
/** Among this many unplayed questions, an answer without its question gives nothing away. */
const LARGE_PACK = 100;

/** Draws without reading the whole stock: the cost follows what the room has seen. */
export const supplier: Supplier<BlufferSupply, BlufferOptions> = {
  needs: 'questions',
  schema: supplySchema,
  own: {
    noun: 'question',
    fields: [
      { label: 'Question', maxLength: MAX_ITEM_LENGTH },
      { label: 'Answer', maxLength: MAX_LIE_LENGTH },
      { label: 'Wrong answers, with commas between', maxLength: MAX_ITEM_LENGTH, isOptional: true },
    ],
    itemOf: ([questionText = '', realAnswer = '', wrong = '']): QuestionCard => ({
      questionText,
      realAnswer,
      alternateSpellings: [],
      decoys: wrong.split(/,\s+|,(?!\d)/).filter((decoy) => decoy !== ''),
    }),
  },

  draw({ questions: stock }, { options, used }, rng) {
    const drawn = drawQuestions(stock, options.questions, used, rng);
    if (drawn.length < options.questions) return tooFewQuestions(drawn.length, options.questions);

    const others = othersOf(drawn, drawNeighbours(stock, drawn, rng), new Set(used));
    return {
      supply: drawn.map((card) => prepare(card, others, rng)),
      used: drawn.map(({ questionText }) => markOf(questionText)),
    };
  },
};

/** The questions that a card may borrow from, and the answers that it must keep back. */
interface Others {
  readonly neighbours: readonly QuestionCard[];
  readonly isInMatch: (answer: string) => boolean;
  readonly isStillToCome: (answer: string) => boolean;
}

function othersOf(
  drawn: readonly QuestionCard[],
  neighbours: readonly QuestionCard[],
  used: ReadonlySet<string>,
): Others {
  const unplayed = neighbours.filter((card) => !used.has(markOf(card.questionText)));
  const toCome = unplayed.length < LARGE_PACK ? [...drawn, ...unplayed] : drawn;
  return {
    neighbours,
    isInMatch: sameAsAny(answersOf(drawn)),
    isStillToCome: sameAsAny(answersOf(toCome)),
  };
}

export function tooFewQuestions(found: number, wanted: number): Refusal {
  return refuse(
    'too-few-questions',
    `A match needs ${counted(wanted, 'question')}, and there ${found === 1 ? 'is' : 'are'} ` +
      `only ${found}. Add questions, or lower the questions option.`,
  );
}

function tidy(text: string): string {
  return cleanText(text).trim();
}

/** Unseen questions first; failing that, some of those that the room saw longest ago. */
function drawQuestions(
  stock: readonly QuestionCard[],
  count: number,
  used: readonly string[],
  rng: Rng,
): QuestionCard[] {
  const lastSeen = new Map(used.map((mark, age) => [mark, age]));
  const met = new Set<string>();
  const unseen: QuestionCard[] = [];
  const seen: { card: QuestionCard; age: number }[] = [];

  for (const card of inRandomOrder(stock, rng)) {
    const mark = markOf(card.questionText);
    if (met.has(mark) || !tidy(card.questionText) || !tidy(card.realAnswer)) continue;
    met.add(mark);

    const age = lastSeen.get(mark);
    if (age === undefined) unseen.push(card);
    else seen.push({ card, age });
    if (unseen.length === count) return unseen;
  }

  const missing = count - unseen.length;
  seen.sort((one, other) => one.age - other.age);
  const oldest = seen.slice(0, Math.max(missing, Math.ceil(seen.length / 2)));
  const repeats = rng.shuffle(oldest).slice(0, missing);
  return [...unseen, ...repeats.map(({ card }) => card)];
}

function drawNeighbours(
  stock: readonly QuestionCard[],
  drawn: readonly QuestionCard[],
  rng: Rng,
): QuestionCard[] {
  const inMatch = new Set(drawn.map(({ questionText }) => wordingOf(questionText)));
  const neighbours: QuestionCard[] = [];
  for (const card of inRandomOrder(stock, rng)) {
    if (!inMatch.has(wordingOf(card.questionText))) neighbours.push(card);
    if (neighbours.length === NEIGHBOURS) break;
  }
  return neighbours;
}

/** A Fisher-Yates shuffle that works only as far as it is read. */
function* inRandomOrder<Item>(items: readonly Item[], rng: Rng): Generator<Item> {
  const moved = new Map<number, number>();
  for (let place = 0; place < items.length; place++) {
    const other = place + rng.int(items.length - place);
    const item = items[moved.get(other) ?? other];
    moved.set(other, moved.get(place) ?? place);
    if (item !== undefined) yield item;
  }
}

function prepare(card: QuestionCard, others: Others, rng: Rng): Card {
  const truth = tidy(card.realAnswer);
  const spellings = [...new Set(card.alternateSpellings.map(tidy))].filter(
    (spelling) => spelling !== '' && spelling !== truth,
  );
  const isTruth = sameAsAny([truth, ...spellings]);

  const similar = bySimilarity(card, others.neighbours);
  const decoys = rng.shuffle(card.decoys).map(tidy);
  const borrowed = answersOf(similar);
  const fakes = firstFakes(
    [...decoys, ...borrowed],
    (fake) => isTruth(fake) || (others.isInMatch(fake) && !decoys.includes(fake)),
  );

  const category = tidy(card.category ?? '') || null;
  const question = tidy(card.questionText);
  const { author } = card;
  const prepared = { question, category, truth, spellings, fakes, ...(author && { author }) };
  if (!fakes.some(others.isStillToCome)) return prepared;

  const spare = [...similar.flatMap((other) => other.decoys), ...borrowed];
  const botLies = firstFakes(
    [...decoys, ...nearbyNumbers(truth, rng), ...spare],
    (lie) => isTruth(lie) || others.isStillToCome(lie),
  );
  // A list is filled from the front, so an unplayed answer shows only if nothing else can.
  const ownDecoys = fakes.filter((fake) => decoys.includes(fake) && !others.isInMatch(fake));
  const fillers = [...new Set([...ownDecoys, ...botLies, ...fakes])].slice(0, FAKES_A_CARD);
  return { ...prepared, fakes: fillers, botLies };
}

function answersOf(cards: readonly QuestionCard[]): string[] {
  return cards.map(({ realAnswer }) => realAnswer);
}

/** Stops once it has enough, since comparing answers is the costly part of a draw. */
function firstFakes(candidates: readonly string[], isBarred: (fake: string) => boolean): string[] {
  const fakes: string[] = [];
  const repeats: ((answer: string) => boolean)[] = [];
  for (const fake of new Set(candidates.map(tidy))) {
    if (fake === '' || lengthOf(fake) > MAX_LIE_LENGTH || isBarred(fake)) continue;
    if (repeats.some((isRepeat) => isRepeat(fake))) continue;
    repeats.push(sameAsAny([fake]));
    if (fakes.push(fake) === FAKES_A_CARD) break;
  }
  return fakes;
}

/** The answer with its one whole number changed. The truth is anywhere in their range. */
function nearbyNumbers(truth: string, rng: Rng): string[] {
  const [, before, digits, after] = /^(\D*)(\d{1,9})(\D*)$/.exec(truth) ?? [];
  if (digits === undefined) return [];

  const lowest = Math.max(0, Number(digits) - rng.int(FAKES_A_CARD + 1));
  const numbers = Array.from({ length: FAKES_A_CARD + 1 }, (_, place) => lowest + place);
  return rng.shuffle(numbers).map((number) => `${before}${number}${after}`);
}
