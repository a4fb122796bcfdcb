import { sameAsAny } from '@parlor/core/text';
import { positionOf, withPlainChoices, withRight } from './choice-marks.ts';
import { folded } from './plain-text.ts';
import type { RawItem } from './reading.ts';

const POINTER = /^(?:option|choice|answer)?([a-h]|\d)$/;
const RUN_OF_POINTERS = /^(?:A?B?C?D?E?|[A-H\d](?: [A-H\d])+)$/;
const UNMARKED = 'no answer; add one, or put a * before the right choice';
const NO_SUCH_CHOICE = 'the answer is none of the choices';
const ASKS_FOR_LETTER = /\b(?:letter|vitamin|note|grade|key|symbol|blood|numeral)/i;

/**
 * Turns a file's multiple-choice items into an answer and decoys. Whether `2` is an answer or the
 * position of one, and whether positions start at 0, shows only in the file as a whole.
 */
export function resolveChoices(raw: readonly RawItem[]): RawItem[] {
  const items = raw.map(withPlainChoices);
  if (lacksChoices(items)) return items.map(withoutChoices);

  const offered = items.filter(hasChoices);
  const written = offered.filter((item) => item.answer && pointersOf(item).length === 0);
  const mustPoint = offered.filter((item) => pointersOf(item).length > 0 && !isInFull(item));
  const lead = mustPoint.length - written.length;
  const pointing = new Set(offered.filter((item) => points(item, lead)));
  const firstNumber = firstNumberOf([...pointing]);
  const slips = new Set(slipsAmong(written, offered.length));

  return items.map((item) => {
    if (slips.has(item)) return { ...item, flaw: NO_SUCH_CHOICE };
    if (pointing.has(item)) return followed(item, firstNumber);
    if (hasChoices(item) && item.answer === '') return { flaw: UNMARKED, ...item };
    if (hasChoices(item)) return { ...item, decoys: [...item.decoys, ...item.choices] };
    return item.isPosition && item.answer ? withoutChoices(item) : item;
  });
}

/** Some files list only the wrong choices. In the others, an answer that is no choice is a slip. */
function slipsAmong(written: readonly RawItem[], total: number): RawItem[] {
  const strays = written.filter((item) => !isInFull(item) && !sameAsAny(item.choices)(item.answer));
  return strays.length <= total / 2 ? strays : strays.filter(({ answer }) => answer === '-1');
}

/** The letters or digits of an answer such as `B`, `Option 2`, `1,3` or `AC`; otherwise none. */
function pointersOf(item: RawItem): string[] {
  const answer = item.answer.normalize('NFKC').replace(/^(\d)[.,]0+$/, '$1');
  // Where decimals have a comma, a spreadsheet stores `1,3` as the number 1.3.
  const separator = item.countsFromOne ? /[,;|/&+.]| and / : /[,;|&]| and /;
  const parts = RUN_OF_POINTERS.test(answer) ? answer.match(/\S/g) : answer.split(separator);
  const pointers = (parts ?? [])
    .filter((part) => part.trim() !== '')
    .map((part) => (/^[-.]\d/.test(part) ? '' : (POINTER.exec(folded(part))?.[1] ?? '')));
  return pointers.includes('') ? [] : pointers;
}

/** `lead` is how many more of the file's answers are surely positions than surely written out. */
function points(item: RawItem, lead: number): boolean {
  const pointers = pointersOf(item);
  if (pointers.length === 0) return false;
  if (!isInFull(item) || item.isPosition) return true;

  const fits = pointers.every((pointer) => positionOf(pointer, 1) < countOf(item));
  return fits && (item.countsFromOne ? lead >= 0 : lead > 0 && pointers.length === 1);
}

function followed(item: RawItem, shownByFile: number | undefined): RawItem {
  const pointers = pointersOf(item);
  const namesColumn = /^\p{L}{2}/u.test(item.answer);
  const firstNumber = shownByFile ?? (namesColumn ? 1 : undefined);
  if (firstNumber === undefined && pointers.some((pointer) => /\d/.test(pointer))) {
    return { ...item, flaw: 'unclear whether choices count from 0 or 1; write the answer out' };
  }

  const positions = pointers.map((pointer) => positionOf(pointer, firstNumber ?? 0));
  if (!positions.every((at) => item.choices[at])) {
    return { ...item, flaw: NO_SUCH_CHOICE };
  }
  return withRight(item, item.choices, (at) => positions.includes(at));
}

/** A 0 shows that positions count from 0, and the number of the last choice that they count from 1. */
function firstNumberOf(items: readonly RawItem[]): number | undefined {
  const zeros = items.filter((item) => pointersOf(item).includes('0')).length;
  const ones = items.filter(
    (item) => item.countsFromOne || pointersOf(item).includes(`${countOf(item)}`),
  ).length;
  if (zeros === ones) return undefined;
  return zeros > ones ? 0 : 1;
}

function countOf({ choices }: RawItem): number {
  return choices.findLastIndex(Boolean) + 1;
}

/** A lone choice may be another spelling, unless the answer is its position. */
function hasChoices(item: RawItem): boolean {
  return countOf(item) > 0 && (item.choices.length > 1 || /^[01]$/.test(item.answer));
}

function isInFull({ answer, choices }: RawItem): boolean {
  return choices.some((choice) => choice.toLowerCase() === answer.toLowerCase());
}

/** Whether every answer is a letter, with its choices under some name that is not known. */
function lacksChoices(items: readonly RawItem[]): boolean {
  const isBareLetter = ({ question, answer, choices, decoys }: RawItem): boolean =>
    /^[a-e]$/i.test(answer.trim()) &&
    !ASKS_FOR_LETTER.test(question) &&
    ![...choices, ...decoys].some(Boolean);
  return items.length > 1 && items.every(isBareLetter);
}

function withoutChoices(item: RawItem): RawItem {
  return {
    ...item,
    flaw: 'the answer points to a choice; name the choices "Options" or "Option 1"',
  };
}
