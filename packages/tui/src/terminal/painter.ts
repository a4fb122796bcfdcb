import type { Abilities } from './abilities.ts';
import { cellsOf, hasAgreedWidth, type Cell } from './cells.ts';
import type { Point, Size } from './terminal.ts';
import { codePointsWidth, graphemeWidth } from './width.ts';

/** Writing this many unchanged cells again is shorter than jumping over them. */
const MAX_BRIDGE = 4;
const ERASE_ROW = '\x1b[2K';
const RESET_STYLE = '\x1b[m';

export function moveTo({ column, row }: Point): string {
  return `\x1b[${row + 1};${column + 1}H`;
}

/** Knows what a terminal shows, and so the little that must be written to show the next frame. */
export class Painter {
  readonly #abilities: Abilities;
  #shown: readonly string[] = [];

  constructor(abilities: Abilities) {
    this.#abilities = abilities;
  }

  /** For when the terminal may show anything, as after a resize: every row is then erased first. */
  forget(): void {
    this.#shown = [];
  }

  /** It needs wrapping off, and leaves the style reset and the cursor anywhere. */
  paint(frame: string, { columns, rows }: Size): string {
    const lines = frame.split('\n');
    const next = Array.from({ length: rows }, (_, row) => lines[row] ?? '');
    const strokes = next.map((line, row) => this.#paintRow(line, row, columns));
    this.#shown = next;
    return strokes.join('');
  }

  #paintRow(line: string, row: number, columns: number): string {
    const shown = this.#shown[row];
    if (line === shown) return '';

    const before = cellsOf(shown ?? '', columns, this.#abilities);
    const after = cellsOf(line, columns, this.#abilities);
    const erase = shown === undefined ? moveTo({ column: 0, row }) + ERASE_ROW : '';
    return erase + write(after, changedColumns(before, after), row);
  }
}

function changedColumns(before: readonly Cell[], after: readonly Cell[]): number[] {
  const columns: number[] = [];
  let overdrawnTo = 0;
  after.forEach(({ text, style }, column) => {
    const isSame = text === before[column]?.text && style === before[column].style;
    if (isSame && column >= overdrawnTo) return;

    // Some terminals draw each part of a joined emoji, over the cells that follow it.
    if (text.length > 2) overdrawnTo = Math.max(overdrawnTo, column + codePointsWidth(text));
    const next = (columns.at(-1) ?? -Infinity) + 1;
    const start = column - next <= MAX_BRIDGE ? next : column;
    for (let bridged = start; bridged <= column; bridged++) columns.push(bridged);
  });
  return columns;
}

function write(cells: readonly Cell[], columns: readonly number[], row: number): string {
  let output = '';
  let style = '';
  let cursor: number | null = null;

  for (const column of columns) {
    const cell = cells[column];
    if (!cell?.text) continue;

    if (cursor !== column) output += moveTo({ column, row });
    if (cell.style !== style) output += cell.style ? `\x1b[0;${cell.style}m` : RESET_STYLE;
    // A terminal that draws this narrower than we count would leave its other columns as they were.
    if (cells[column + 1]?.text === '') output += `\x1b[${graphemeWidth(cell.text)}X`;
    output += cell.text;
    style = cell.style;
    // After a glyph whose width terminals disagree on, a jump keeps the borders straight.
    cursor = hasAgreedWidth(cell) ? column + 1 : null;
  }
  return style ? output + RESET_STYLE : output;
}
