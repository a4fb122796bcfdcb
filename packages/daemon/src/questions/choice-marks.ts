import { plainText } from './plain-text.ts';
import type { RawItem } from './reading.ts';

const LETTERS = 'abcdefgh';
/** `C) `, `(c) `, `C. ` or `3. ` before a choice. */
const LABEL = /^[([]?([a-h1-8])(?:[)\]] ?|[.:] | [-–] | (?=\())(?=\S)/i;
/** A star, a tick or a word that singles out the right choice. */
const MARK =
  /^(?:[*✓✔✅]\ufe0f?|\[x\]) ?(?=[^*])|(?<=[^*]) ?(?:[*✓✔✅]\ufe0f?|[([]correct[)\]])$/iu;

/** Takes the marks and labels off the choices. Marked ones are the answer, if there is no other. */
export function withPlainChoices(item: RawItem): RawItem {
  if (item.choices.length === 0) return withPlainDecoys(item);

  const texts = item.choices.map(plainText);
  const answer = plainText(item.answer);
  const hasMarks = answer === '' && marksSome(texts);
  const unmarked = hasMarks ? texts.map((text) => text.replace(MARK, '')) : texts;
  const choices = isLabelled(unmarked) ? unmarked.map(withoutLabel) : unmarked;
  if (hasMarks) return withRight(item, choices, (at) => MARK.test(texts[at] ?? ''));

  const named = positionsNamedBy(answer, choices);
  if (named.length > 0) return withRight(item, choices, (at) => named.includes(at));

  const isNumbered =
    choices !== unmarked && /^\W?1/.test(texts[0] ?? '') && !choices.includes(answer);
  return { ...item, answer, choices, countsFromOne: item.countsFromOne || isNumbered };
}

/** The choices that an answer such as `B) Dog`, `B (Dog)` or `Dog; Fox` names. */
function positionsNamedBy(answer: string, choices: readonly string[]): number[] {
  const label = positionOfLabel(answer);
  if (choices[label] === withoutLabel(answer).replace(/^\((.*)\)$/, '$1')) return [label];

  const parts = answer.split(/ ?[,;|] ?/);
  const areChoices = parts.every((part) => /\p{L}{2}/u.test(part) && choices.includes(part));
  return areChoices && !choices.includes(answer) ? parts.map((part) => choices.indexOf(part)) : [];
}

/** An answer `C) Leveret` would stand out, even where the wrong choices are listed apart. */
function withPlainDecoys(item: RawItem): RawItem {
  const texts = [item.answer, ...item.decoys].map((text) => text.trim());
  const haveBrackets = texts.every((text) => /^\(?[a-h]\)/i.test(text));
  if (!haveBrackets || !isLabelled(texts.toSorted())) return item;

  const [answer = '', ...decoys] = texts.map(withoutLabel);
  return { ...item, answer, decoys };
}

/** Whether some of these choices, but not all, are marked as right. */
export function marksSome(choices: readonly string[]): boolean {
  const filled = choices.map((choice) => choice.trim()).filter(Boolean);
  return filled.some((text) => MARK.test(text)) && !filled.every((text) => MARK.test(text));
}

function isLabelled(choices: readonly string[]): boolean {
  const filled = choices.filter(Boolean);
  return filled.length > 1 && filled.every((choice, at) => positionOfLabel(choice) === at);
}

function positionOfLabel(text: string): number {
  const label = LABEL.exec(text)?.[1]?.toLowerCase();
  return label === undefined ? -1 : positionOf(label, 1);
}

function withoutLabel(text: string): string {
  return text.replace(LABEL, '');
}

/** Of several right choices the first is the answer, and nobody may offer another as a lie. */
export function withRight(
  item: RawItem,
  choices: readonly string[],
  isRight: (at: number) => boolean,
): RawItem {
  const [answer = '', ...others] = choices.filter((_, at) => isRight(at));
  const decoys = [...item.decoys, ...choices.filter((_, at) => !isRight(at))];
  const spellings = [...others, ...item.spellings];
  return { ...item, answer, spellings, decoys, choices: [], isPosition: false };
}

/** The index of the choice with this letter or digit. */
export function positionOf(pointer: string, firstNumber: number): number {
  return LETTERS.includes(pointer) ? LETTERS.indexOf(pointer) : Number(pointer) - firstNumber;
}
