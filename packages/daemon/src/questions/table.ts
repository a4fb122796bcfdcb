import { listed } from '@parlor/core/text';
import { rawItemOf, isComplete, layoutOf, requireClear, type Layout } from './fields.ts';
import { unknownFormat } from './formats.ts';
import { plainText } from './plain-text.ts';
import { flawed, Unreadable, type RawItem } from './reading.ts';

export interface Row {
  readonly place: string;
  readonly cells: readonly string[];
}

/** How many rows of titles and notes may stand above the header. */
const HEADER_DEPTH = 50;
const MAX_COLUMNS_NAMED = 12;
const ASKS = /[?？؟]|<blank>|___/i;

export function isFilled(cell: string | undefined): boolean {
  return cell !== undefined && cell.trim() !== '';
}

export function headerOf(rows: readonly Row[]): Row | undefined {
  return rows.slice(0, HEADER_DEPTH).find(({ cells }) => {
    const layout = layoutOf(cells);
    return isComplete(layout) || (layout.question.length > 0 && layout.choices.length > 1);
  });
}

export function asksSomething({ cells }: Row): boolean {
  return cells.some((cell) => ASKS.test(cell));
}

/** Reads rows, none of them empty, by their header or else as a question and an answer each. */
export function readTable(rows: readonly Row[]): RawItem[] {
  const [first] = rows;
  if (!first) return [];

  const header = headerOf(rows);
  return header ? readByHeader(rows, header) : readBare(rows, first);
}

function readByHeader(rows: readonly Row[], header: Row): RawItem[] {
  const layout = layoutOf(header.cells);
  const label = (index: number): string =>
    `column ${letterOf(index)} (${quoted(header.cells[index] ?? '')})`;
  requireClear(layout, header.place, label);

  const at = rows.indexOf(header);
  const above = rows.slice(0, at).filter(asksSomething);
  const below = rows
    .slice(at + 1)
    .filter((row) => !repeats(header, row, layout) && !isFiller(row, layout));
  return [
    ...above.map(({ place, cells }) => flawed(place, cells[0] ?? '', 'above the header')),
    ...withoutWrongRows(below, layout).map((row) => readRow(row, header, layout)),
  ];
}

function repeats(header: Row, row: Row, layout: Layout): boolean {
  const columns = [...layout.question, ...layout.answer];
  return columns.every((index) => row.cells[index] === header.cells[index]);
}

/** What a template comes with: rows that are only numbered, and a row of instructions. */
function isFiller({ cells }: Row, layout: Layout): boolean {
  const [question = '', ...answers] = [...layout.question, ...layout.answer].map((at) => cells[at]);
  if (layout.countsFromOne && question.startsWith('Text of the question')) return true;
  return ![question, ...answers].some(isFilled) && cells.every((cell) => /^[\d. ]*$/.test(cell));
}

/** Some exports give each choice a row, with a column that says whether it is the right one. */
function withoutWrongRows(rows: readonly Row[], layout: Layout): Row[] {
  const cell = (at: number, [column = -1]: readonly number[]): string | undefined =>
    rows[at]?.cells[column];
  const isWrong = (at: number): boolean =>
    /^(?:false|no|n|0|)$/i.test(cell(at, layout.verdict)?.trim() ?? '-') &&
    [at - 1, at + 1].some((next) => cell(next, layout.question) === cell(at, layout.question));
  return rows.filter((_, at) => !isWrong(at));
}

function readRow({ place, cells }: Row, header: Row, layout: Layout): RawItem {
  const item = rawItemOf(place, layout, cells);
  const spillsOver =
    cells.length > header.cells.length &&
    cells.findLastIndex(isFilled) > header.cells.findLastIndex(isFilled);
  if (!spillsOver) return item;

  return { ...item, flaw: 'more cells than the header; put quotes around text with a separator' };
}

function readBare(rows: readonly Row[], first: Row): RawItem[] {
  const columns = filledColumns(rows);
  const pair = columns.length === 3 ? columns.filter((at) => !numbersRows(rows, at)) : columns;
  const [question, answer] = questionFirst(rows, pair) ?? [];
  if (question === undefined || answer === undefined) throw cannotTell(first, columns);

  const start = rows.findIndex(({ cells }) => questionScore(cells[question]) > 0);
  const paired = rows.filter(({ cells }) => isFilled(cells[question]) && isFilled(cells[answer]));
  const cutsSentences =
    question > answer && paired.every(({ cells }) => /^ \p{Ll}/u.test(cells[question] ?? ''));
  if (cutsSentences || paired.length <= (rows.length - start) / 2)
    throw unknownFormat('running text');

  const layout = layoutOf(['question', 'answer']);
  return rows.map(({ place, cells }, index) => {
    const item = rawItemOf(place, layout, [cells[question] ?? '', cells[answer] ?? '']);
    return index < start ? { ...item, flaw: 'taken for a heading' } : item;
  });
}

function filledColumns(rows: readonly Row[]): number[] {
  const columns = new Set<number>();
  for (const { cells } of rows) {
    for (const [index, cell] of cells.entries()) if (isFilled(cell)) columns.add(index);
  }
  return [...columns].sort((left, right) => left - right);
}

function numbersRows(rows: readonly Row[], column: number): boolean {
  return column === 0 && rows.every(({ cells }, index) => Number(cells[0]) === index + 1);
}

/** Orders two columns, if one of them is clearly more like questions than the other. */
function questionFirst(rows: readonly Row[], columns: readonly number[]): number[] | undefined {
  const isHalfNamed = rows.slice(0, 1).some(({ cells }) => layoutOf(cells).category.length > 0);
  if (columns.length !== 2 || isHalfNamed) return undefined;

  const [left = 0, right = 0] = columns.map((column) =>
    rows.reduce((sum, { cells }) => sum + questionScore(cells[column]), 0),
  );
  if (Math.max(left, right) < rows.length / 2) return undefined;
  if (left > 2 * right) return [...columns];
  return right > 2 * left ? columns.toReversed() : undefined;
}

function questionScore(cell = ''): number {
  if (ASKS.test(cell)) return 3;
  return cell.trim().split(/\s+/, 3).length === 3 ? 1 : 0;
}

/** The first row may be a question with its answer, so only the operator is shown its cells. */
function cannotTell(first: Row, columns: readonly number[]): Unreadable {
  const shown = columns.slice(0, MAX_COLUMNS_NAMED);
  const cells = shown.map((index) => `${letterOf(index)} ${quoted(first.cells[index] ?? '')}`);
  const cause =
    columns.length === 1
      ? 'there is only one column'
      : `cannot tell the question and the answer among columns ${listed(shown.map(letterOf))}`;
  return new Unreadable(
    `${first.place}: ${cause}. Head one column "Question" and another "Answer".`,
    `That row has ${listed(cells)}.`,
  );
}

function letterOf(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : letterOf(Math.floor(column / 26) - 1) + last;
}

function quoted(cell: string): string {
  return `"${plainText(cell.slice(0, 60))}"`;
}
