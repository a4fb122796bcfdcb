import { BLANK, cellsOf } from './cells.ts';
import type { Size } from './terminal.ts';
import { printedWidth } from './width.ts';

/** Text with SGR styles, which fills the columns from `start` up to `end`. */
interface Segment {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** The edges of a box that hides its overflow. */
interface Clip {
  readonly x1?: number;
  readonly x2?: number;
  readonly y1?: number;
  readonly y2?: number;
}

type Transformer = (line: string, index: number) => string;

/**
 * What Ink's renderer writes to, with the methods of Ink's own `Output`. That one parses every line
 * into cells and prints them again. This keeps a line whole, unless something covers or clips it.
 */
export class Frame {
  readonly #columns: number;
  readonly #rows: Segment[][];
  readonly #clips: Clip[] = [];

  constructor({ columns, rows }: Size) {
    this.#columns = columns;
    this.#rows = Array.from({ length: rows }, () => []);
  }

  write(x: number, y: number, lines: string, options: { transformers: Transformer[] }): void {
    const { x1 = 0, x2 = this.#columns, y1 = 0, y2 = Infinity } = this.#clips.at(-1) ?? {};

    for (const [index, line] of lines.split('\n').entries()) {
      const row = y + index;
      const below = this.#rows[row];
      if (!below || row < y1 || row >= y2) continue;

      const text = options.transformers.reduce((sofar, change) => change(sofar, index), line);
      const whole = { text, start: x, end: x + printedWidth(text) };
      const shown = cut(whole, Math.max(x1, 0), Math.min(x2, this.#columns));
      if (shown) this.#rows[row] = covered(below, shown);
    }
  }

  clip(clip: Clip): void {
    this.#clips.push(clip);
  }

  unclip(): void {
    this.#clips.pop();
  }

  /** Rows of text with SGR styles. */
  toString(): string {
    return this.#rows.map(lineOf).join('\n');
  }
}

/** Segments stay in order from left to right, and never overlap. */
function covered(below: readonly Segment[], top: Segment): Segment[] {
  const left = below.map((segment) => cut(segment, 0, top.start));
  const right = below.map((segment) => cut(segment, top.end, Infinity));
  return [...left, top, ...right].filter((segment) => segment !== null);
}

/** The part between two columns, if any. Half of a wide character is a blank. */
function cut(segment: Segment, from: number, to: number): Segment | null {
  const start = Math.max(from, segment.start);
  const end = Math.min(to, segment.end);
  if (start >= end) return null;
  if (start === segment.start && end === segment.end) return segment;

  const cells = cellsOf(segment.text, end - segment.start, { hasColour: true, hasUnicode: true });
  const kept = cells.slice(start - segment.start);
  if (kept[0]?.text === '') kept[0] = BLANK;
  const texts = kept.map(({ text, style }) => (style ? `\x1b[${style}m${text}\x1b[0m` : text));
  return { text: texts.join(''), start, end };
}

function lineOf(segments: readonly Segment[]): string {
  const gapBefore = ({ start }: Segment, index: number): string =>
    ' '.repeat(start - (segments[index - 1]?.end ?? 0));
  return segments
    .map((segment, index) => gapBefore(segment, index) + segment.text)
    .join('')
    .trimEnd();
}
