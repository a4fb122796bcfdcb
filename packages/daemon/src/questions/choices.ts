import { folded, plainText } from './plain-text.ts';
import type { Draft } from './reading.ts';

const LETTERS = 'abcdefgh';
/** `C) `, `(c) `, `C. ` or `3. ` before a choice. */
const LABEL = /^[([]?([a-h1-8])(?:[)\]] ?|[.:] | [-–] )(?=\S)/i;
/** A star, a tick or a word that singles out the right choice. */
const MARK =
  /^(?:[*✓✔✅]\ufe0f?|\[x\]) ?(?=[^*])|(?<=[^*]) ?(?:[*✓✔✅]\ufe0f?|[([]correct[)\]])$/iu;
const POINTER = /^(?:option|choice|answer)?([a-h]|\d)$/;
const RUN_OF_POINTERS = /^(?:A?B?C?D?E?|[A-H\d](?: [A-H\d])+)$/;
const UNMARKED = 'no answer; add one, or put a * before the right choice';
const ASKS_FOR_LETTER = /\b(?:letter|vitamin|note|grade|key|symbol|blood|numeral)/i;

/**
 * Turns a file's multiple-choice items into an answer and decoys. Whether `2` is an answer or the
 * position of one, and whether positions start at 0, shows only in the file as a whole.
 */
export function resolveChoices(raw: readonly Draft[]): Draft[] {
  const drafts = raw.map(withPlainChoices);
  if (lacksChoices(drafts)) return drafts.map(withoutChoices);

  const offered = drafts.filter(hasChoices);
  const written = offered.filter((draft) => draft.answer && pointersOf(draft).length === 0);
  const mustPoint = offered.filter((draft) => pointersOf(draft).length > 0 && !isInFull(draft));
  const lead = mustPoint.length - written.length;
  const pointing = new Set(offered.filter((draft) => points(draft, lead)));
  const firstNumber = firstNumberOf([...pointing]);

  return drafts.map((draft) => {
    if (pointing.has(draft)) return followed(draft, firstNumber);
    if (hasChoices(draft) && draft.answer === '') return { flaw: UNMARKED, ...draft };
    if (hasChoices(draft)) return { ...draft, decoys: [...draft.decoys, ...draft.choices] };
    return draft.isPosition && draft.answer ? withoutChoices(draft) : draft;
  });
}

/** Takes the marks and labels off the choices. Marked ones are the answer, if there is no other. */
function withPlainChoices(draft: Draft): Draft {
  if (draft.choices.length === 0) return withPlainDecoys(draft);

  const texts = draft.choices.map(plainText);
  const answer = plainText(draft.answer);
  const hasMarks = answer === '' && marksSome(texts);
  const unmarked = hasMarks ? texts.map((text) => text.replace(MARK, '')) : texts;
  const choices = isLabelled(unmarked) ? unmarked.map(withoutLabel) : unmarked;
  if (hasMarks) return withRight(draft, choices, (at) => MARK.test(texts[at] ?? ''));

  const label = positionOfLabel(answer);
  if (choices[label] === withoutLabel(answer))
    return withRight(draft, choices, (at) => at === label);

  const isNumbered =
    choices !== unmarked && /^\W?1/.test(texts[0] ?? '') && !choices.includes(answer);
  return { ...draft, answer, choices, countsFromOne: draft.countsFromOne || isNumbered };
}

/** An answer `C) Leveret` would stand out, even where the wrong choices are listed apart. */
function withPlainDecoys(draft: Draft): Draft {
  const texts = [draft.answer, ...draft.decoys].map((text) => text.trim());
  if (!texts.every((text) => /^\(?[a-h]\)/i.test(text)) || !isLabelled(texts.toSorted()))
    return draft;

  const [answer = '', ...decoys] = texts.map(withoutLabel);
  return { ...draft, answer, decoys };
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

/** The letters or digits of an answer such as `B`, `Option 2`, `1,3` or `AC`; otherwise none. */
function pointersOf(draft: Draft): string[] {
  const answer = draft.answer.normalize('NFKC').replace(/^(\d)[.,]0+$/, '$1');
  // Where decimals have a comma, a spreadsheet stores `1,3` as the number 1.3.
  const separator = draft.countsFromOne ? /[,;|/&+.]| and / : /[,;|&]| and /;
  const parts = RUN_OF_POINTERS.test(answer) ? answer.match(/\S/g) : answer.split(separator);
  const pointers = (parts ?? [])
    .filter((part) => part.trim() !== '')
    .map((part) => (/^[-.]\d/.test(part) ? '' : (POINTER.exec(folded(part))?.[1] ?? '')));
  return pointers.includes('') ? [] : pointers;
}

/** `lead` is how many more of the file's answers are surely positions than surely written out. */
function points(draft: Draft, lead: number): boolean {
  const pointers = pointersOf(draft);
  if (pointers.length === 0) return false;
  if (!isInFull(draft) || draft.isPosition) return true;

  const fits = pointers.every((pointer) => positionOf(pointer, 1) < countOf(draft));
  return fits && (draft.countsFromOne ? lead >= 0 : lead > 0 && pointers.length === 1);
}

function followed(draft: Draft, shownByFile: number | undefined): Draft {
  const pointers = pointersOf(draft);
  const namesColumn = /^\p{L}{2}/u.test(draft.answer);
  const firstNumber = shownByFile ?? (namesColumn ? 1 : undefined);
  if (firstNumber === undefined && pointers.some((pointer) => /\d/.test(pointer))) {
    return { ...draft, flaw: 'unclear whether choices count from 0 or 1; write the answer out' };
  }

  const positions = pointers.map((pointer) => positionOf(pointer, firstNumber ?? 0));
  if (!positions.every((at) => draft.choices[at])) {
    return { ...draft, flaw: 'the answer is none of the choices' };
  }
  return withRight(draft, draft.choices, (at) => positions.includes(at));
}

/** Of several right choices the first is the answer, and nobody may offer another as a lie. */
export function withRight(
  draft: Draft,
  choices: readonly string[],
  isRight: (at: number) => boolean,
): Draft {
  const [answer = '', ...others] = choices.filter((_, at) => isRight(at));
  const decoys = [...draft.decoys, ...choices.filter((_, at) => !isRight(at))];
  const spellings = [...others, ...draft.spellings];
  return { ...draft, answer, spellings, decoys, choices: [], isPosition: false };
}

function positionOf(pointer: string, firstNumber: number): number {
  return LETTERS.includes(pointer) ? LETTERS.indexOf(pointer) : Number(pointer) - firstNumber;
}

/** A 0 shows that positions count from 0, and the number of the last choice that they count from 1. */
function firstNumberOf(drafts: readonly Draft[]): number | undefined {
  const zeros = drafts.filter((draft) => pointersOf(draft).includes('0')).length;
  const ones = drafts.filter(
    (draft) => draft.countsFromOne || pointersOf(draft).includes(`${countOf(draft)}`),
  ).length;
  if (zeros === ones) return undefined;
  return zeros > ones ? 0 : 1;
}

function countOf({ choices }: Draft): number {
  return choices.findLastIndex(Boolean) + 1;
}

/** A lone choice may be another spelling, unless the answer is its position. */
function hasChoices(draft: Draft): boolean {
  return countOf(draft) > 0 && (draft.choices.length > 1 || /^[01]$/.test(draft.answer));
}

function isInFull({ answer, choices }: Draft): boolean {
  return choices.some((choice) => choice.toLowerCase() === answer.toLowerCase());
}

/** Whether every answer is a letter, with its choices under some name that is not known. */
function lacksChoices(drafts: readonly Draft[]): boolean {
  const isBareLetter = ({ question, answer, choices, decoys }: Draft): boolean =>
    /^[a-e]$/i.test(answer.trim()) &&
    !ASKS_FOR_LETTER.test(question) &&
    ![...choices, ...decoys].some(Boolean);
  return drafts.length > 1 && drafts.every(isBareLetter);
}

function withoutChoices(draft: Draft): Draft {
  return {
    ...draft,
    flaw: 'the answer points to a choice; name the choices "Options" or "Option 1"',
  };
}
