/* oxlint-disable no-control-regex -- frames are text with escape sequences in it */
import { PLAYER_COLOURS } from '../drawing/player-colours.ts';
import type { Abilities } from './abilities.ts';
import { toAscii } from './ascii.ts';
import { isNarrow } from './narrow.ts';
import { graphemesOf, graphemeWidth } from './width.ts';

export interface Cell {
  /** Empty in the later columns of a wide character. */
  readonly text: string;
  /** The SGR parameters that give this look from a reset. */
  readonly style: string;
}

export const BLANK: Cell = { text: ' ', style: '' };

interface Pen {
  readonly marks: Set<number>;
  foreground: string;
  background: string;
}

const BASIC_COLOURS = new Map<string, string>(
  PLAYER_COLOURS.map(({ code, basic }) => [code, basic]),
);

const STYLE_OR_TEXT = /\x1b\[([\d;]*)m|([^\p{Cc}]+)/gu;
const SGR_PARAMETER = /[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+/g;

/** Whether the terminal's cursor is sure to have moved by the cell's width. */
export function hasAgreedWidth({ text }: Cell): boolean {
  return text.length === 1 && isNarrow(text);
}

/** One row of a frame, as exactly `columns` cells. */
export function cellsOf(row: string, columns: number, abilities: Abilities): Cell[] {
  const cells: Cell[] = [];
  const pen: Pen = { marks: new Set(), foreground: '', background: '' };

  for (const [, parameters, text] of row.matchAll(STYLE_OR_TEXT)) {
    if (text === undefined) {
      for (const parameter of parameters?.match(SGR_PARAMETER) ?? ['0']) changePen(pen, parameter);
      continue;
    }
    const style = styleOf(pen, abilities);
    for (const column of columnsOf(text, abilities)) cells.push({ text: column, style });
  }

  if (cells[columns]?.text === '') {
    const cut = cells.findLastIndex(({ text }, column) => column < columns && text !== '');
    cells.fill(BLANK, cut);
  }
  while (cells.length < columns) cells.push(BLANK);
  return cells.slice(0, columns);
}

function columnsOf(text: string, { hasUnicode }: Abilities): string[] {
  if (isNarrow(text)) return hasUnicode ? text.split('') : text.split('').map(toAscii);

  return graphemesOf(text).flatMap((grapheme) => {
    const [first, later] = hasUnicode ? [grapheme, ''] : [toAscii(grapheme), '?'];
    return Array.from({ length: graphemeWidth(grapheme) }, (_, at) => (at === 0 ? first : later));
  });
}

function changePen(pen: Pen, parameter: string): void {
  const code = Number.parseInt(parameter);
  const isWithin = (low: number, high: number): boolean => code >= low && code <= high;

  if (code === 0) pen.marks.clear();
  if (code === 0 || code === 39) pen.foreground = '';
  if (code === 0 || code === 49) pen.background = '';
  if (isWithin(1, 9)) pen.marks.add(code);
  if (isWithin(22, 29)) pen.marks.delete(code - 20);
  if (code === 22) pen.marks.delete(1);
  if (isWithin(30, 38) || isWithin(90, 97)) pen.foreground = parameter;
  if (isWithin(40, 48) || isWithin(100, 107)) pen.background = parameter;
}

function styleOf({ marks, foreground, background }: Pen, abilities: Abilities): string {
  const ink = (abilities.hasFewColours && BASIC_COLOURS.get(foreground)) || foreground;
  const colours = abilities.hasColour ? [ink, background].filter(Boolean) : [];
  return [...Array.from(marks).sort((one, other) => one - other), ...colours].join(';');
}
