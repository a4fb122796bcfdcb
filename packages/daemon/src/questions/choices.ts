import { sameAsAny } from '@parlor/core/text';
import { positionOf, withPlainChoices, withRight } from './choice-marks.ts';
import { folded } from './plain-text.ts';
import type { Draft } from './reading.ts';

const POINTER = /^(?:option|choice|answer)?([a-h]|\d)$/;
const RUN_OF_POINTERS = /^(?:A?B?C?D?E?|[A-H\d](?: [A-H\d])+)$/;
const UNMARKED = 'no answer; add one, or put a * before the right choice';
const NO_SUCH_CHOICE = 'the answer is none of the choices';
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
  const slips = new Set(slipsAmong(written, offered.length));

  return drafts.map((draft) => {
    if (slips.has(draft)) return { ...draft, flaw: NO_SUCH_CHOICE };
    if (pointing.has(draft)) return followed(draft, firstNumber);
    if (hasChoices(draft) && draft.answer === '') return { flaw: UNMARKED, ...draft };
    if (hasChoices(draft)) return { ...draft, decoys: [...draft.decoys, ...draft.choices] };
    return draft.isPosition && draft.answer ? withoutChoices(draft) : draft;
  });
}

/** Some files list only the wrong choices. In the others, an answer that is no choice is a slip. */
function slipsAmong(written: readonly Draft[], total: number): Draft[] {
  const strays = written.filter(
    (draft) => !isInFull(draft) && !sameAsAny(draft.choices)(draft.answer),
  );
  return strays.length <= total / 2 ? strays : strays.filter(({ answer }) => answer === '-1');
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
    return { ...draft, flaw: NO_SUCH_CHOICE };
  }
  return withRight(draft, draft.choices, (at) => positions.includes(at));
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
