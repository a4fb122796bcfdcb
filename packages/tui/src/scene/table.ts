import { plainWords, type Column, type TableBlock, type TextBlock } from '@parlor/core/scene';
import {
  ACCENT,
  beside,
  bigText,
  BLANK,
  bold,
  dim,
  fitted,
  hasBigLetters,
  joined,
  middled,
  row,
  styled,
  tinted,
  widest,
  widthOf,
} from '../drawing/index.ts';
import type { Picture, Row } from '../drawing/index.ts';
import { ESSENTIAL, toneLook, wordsRow, type SceneContext, type Version } from './context.ts';

type Cells = TableBlock['rows'][number];

const PEGS = ['●', '○', '◆'];
const TYPED = { colour: 'magenta', bold: true } as const;
const BIG_ROWS = 3;
const FEW_ROWS = 3;
/** In a narrower pane, spaced-out pegs would crowd what stands beside them. */
const WIDE_PANE = 50;

export function tableVersions(block: TableBlock, context: SceneContext): Version[] {
  if (block.columns[0]?.kind === 'code') return codeVersions(block, context);
  return [
    { worth: ESSENTIAL, draw: (columns) => plainTable(block, FEW_ROWS, columns, context) },
    { worth: 65, draw: (columns) => plainTable(block, block.rows.length, columns, context) },
  ];
}

/** What the pegs of a table of tries mean. */
export function legendOf({ columns, capacity }: TableBlock): TextBlock | null {
  const line = columns
    .filter(({ kind }) => kind === 'pegs')
    .flatMap(({ tone, label = '' }, index) => [
      { text: `${index > 0 ? '   ' : ''}${pegOf(index)}`, tone },
      { text: ` ${label}`, tone: 'muted' as const },
    ]);
  return capacity && line.length > 0 ? { type: 'text', lines: [line] } : null;
}

function pegOf(index: number): string {
  return PEGS[index % PEGS.length] ?? '';
}

/** The last `count` rows in aligned columns, of which the widest give way. */
function plainTable(
  block: TableBlock,
  count: number,
  width: number,
  context: SceneContext,
): Picture {
  const { columns, rows } = block;
  const hasLabels = columns.some(({ label }) => label);
  const body = rows.slice(Math.max(0, rows.length - count)).map((cells) =>
    columns.map(({ tone }, index) => {
      const cell = cells[index] ?? '';
      return styled(
        toneLook(tone),
        typeof cell === 'number' ? String(cell) : wordsRow(cell, context),
      );
    }),
  );
  const lines = hasLabels ? [columns.map(({ label }) => dim(label)), ...body] : body;

  const widths = columns.map((_, index) => widest(lines.map((cells) => cells[index] ?? [])));
  const gap = widths.reduce((sum, one) => sum + one + 3, -3) <= width ? 3 : 1;
  const total = (most: number): number =>
    widths.reduce((sum, one) => sum + Math.min(one, most) + gap, -gap);
  let most = Math.max(...widths);
  while (most > 1 && total(most) > width) most--;

  const isNumeric = (index: number): boolean => typeof rows[0]?.[index] === 'number';
  return lines.map((cells) =>
    joined(
      cells.map((cell, index) =>
        fitted(cell, Math.min(widths[index] ?? 0, most), isNumeric(index) ? 'right' : 'left'),
      ),
      ' '.repeat(gap),
    ),
  );
}

/** A numbered line for each code and its pegs, and dots for the tries to come. */
function codeVersions(block: TableBlock, context: SceneContext): Version[] {
  const tight = { worth: ESSENTIAL, draw: () => codeRows(block, false, context) };
  if (!block.capacity) return [tight];

  const wide = (columns: number): Picture => codeRows(block, columns >= WIDE_PANE, context);
  const airy = (columns: number): Picture =>
    wide(columns).flatMap((line, index) => (index > 0 ? [BLANK, line] : [line]));
  const isDrawable = block.rows.every((cells) => hasBigLetters(codeOf(cells)));
  return [
    { worth: ESSENTIAL, draw: () => tight.draw().slice(0, block.rows.length + 1) },
    { ...tight, worth: 85 },
    { worth: 57, draw: wide },
    { worth: 41, draw: airy },
    ...(isDrawable ? [{ worth: 18, draw: () => bigCodeRows(block, context) }] : []),
  ];
}

function codeOf([code = '']: Cells): string {
  return typeof code === 'number' ? String(code) : plainWords(code, []);
}

interface Try {
  readonly number: Row;
  /** By place: a character that was sent or is being typed, or null. */
  readonly places: readonly (string | null)[];
  readonly cells: Cells | undefined;
}

function triesOf({ columns, rows, capacity }: TableBlock, { typed }: SceneContext): Try[] {
  const length = columns[0]?.length ?? widest(rows.map(codeOf));
  return Array.from({ length: capacity ?? rows.length }, (_, index) => {
    const cells = rows[index];
    const isNext = index === rows.length;
    const letters = (cells ? codeOf(cells) : isNext && typed) || '';
    const code = letters.match(/[\p{L}\p{N}]/gu) ?? [];
    const number = String(index + 1).padStart(2);
    return {
      number: isNext ? styled({ colour: ACCENT, bold: true }, `${number}▸`) : dim(`${number} `),
      places: Array.from({ length }, (__, place) => code[place] ?? null),
      cells,
    };
  });
}

function codeRows(block: TableBlock, isWide: boolean, context: SceneContext): Picture {
  return triesOf(block, context).map(({ number, places, cells }) => {
    const shown = places.map((letter) => {
      if (letter === null) return dim('·');
      if (!cells) return styled(TYPED, letter);
      return context.struck.includes(letter)
        ? styled({ dim: true, strike: true }, letter)
        : bold(letter);
    });
    const code = joined(shown, isWide || places.length <= 5 ? ' ' : '');
    return row(number, ' ', code, '  ', pegsRow(block.columns, cells, isWide ? ' ' : ''));
  });
}

/** The same in big letters, for a tall screen. */
function bigCodeRows(block: TableBlock, context: SceneContext): Picture {
  return triesOf(block, context).flatMap(({ number, places, cells }) => {
    const letters = places.map((letter) => {
      if (letter === null) return middled([dim(' · ')], BIG_ROWS);
      if (!cells) return bigText(letter, TYPED);
      return bigText(letter, context.struck.includes(letter) ? { dim: true } : { colour: ACCENT });
    });
    const pegs = pegsRow(block.columns, cells, ' ');
    return beside([middled([number], BIG_ROWS), beside(letters, 2), middled([pegs], BIG_ROWS)], 4);
  });
}

/** The pegs, and then their counts. A try that is still to come gets as many spaces. */
function pegsRow(columns: readonly Column[], cells: Cells | undefined, gap: string): Row {
  const length = columns[0]?.length ?? 0;
  const kinds = columns.flatMap(({ kind, tone }, index) =>
    kind === 'pegs' ? [{ colour: toneLook(tone).colour, count: Number(cells?.[index]) || 0 }] : [],
  );
  const pegs = kinds.flatMap(({ colour, count }, index) =>
    Array.from({ length: Math.min(count, length) }, () => tinted(colour, pegOf(index))),
  );
  const holes = Array.from({ length }, (_, place) => pegs[place] ?? dim('·'));
  const counts = kinds.map(({ colour, count }) => tinted(colour, ` ${count}`));
  const line = row(joined(holes, gap), ' ', ...counts);
  return cells ? line : fitted('', widthOf(line));
}
