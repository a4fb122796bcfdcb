import { phrasesOf, type Cell, type Direction, type GridBlock } from '@parlor/core/scene';
import {
  ACCENT,
  beside,
  bigText,
  BLANK,
  bold,
  clickable,
  dim,
  fitted,
  hasBigLetters,
  middled,
  pixelArt,
  row,
  styled,
  widest,
  widthOf,
} from '../drawing/index.ts';
import type { Look, Picture, Row } from '../drawing/index.ts';
import type { Size } from '../terminal/terminal.ts';
import { ESSENTIAL, lookOf, wordsRow, type SceneContext, type Version } from './context.ts';

type GridScale = 0 | 1 | 2;

const SCALES: readonly GridScale[] = [0, 1, 2];
const WORTHS = [90, 60, 22] as const;
const CELL_ROWS = [1, 3, 5] as const;
const CELL_COLUMNS = { board: [5, 9, 14], card: [4, 7, 13] } as const;

const ARROWS: Readonly<Record<Direction, string>> = { up: '↑', down: '↓', left: '←', right: '→' };
const PIECES = {
  solid: { glyph: '●', art: ['.###.', '#####', '#####', '#####', '.###.'] },
  hollow: { glyph: '○', art: ['.###.', '#...#', '#...#', '#...#', '.###.'] },
} as const;

export function gridVersions(block: GridBlock, context: SceneContext): Version[] {
  if (block.kind === 'chart') return [{ worth: ESSENTIAL, draw: () => chart(block, context) }];
  return [
    { worth: ESSENTIAL, draw: () => grid(block, 0, context).filter(isNoInnerRule) },
    ...SCALES.map((scale) => ({ worth: WORTHS[scale], draw: () => grid(block, scale, context) })),
  ];
}

function isNoInnerRule([first]: Row): boolean {
  return !first?.text.startsWith('├');
}

/** Labels in plain columns, with a dot for each empty place. */
function chart({ headers = [], rows }: GridBlock, context: SceneContext): Picture {
  const width = Math.max(2, widest(rows.flat().map(({ label }) => label ?? '')));
  const cells = rows.map((line) =>
    line.map((cell) =>
      cell.label
        ? styled({ ...lookOf(cell, context), inverse: cell.isMarked }, cell.label)
        : dim('·'),
    ),
  );
  return [headers.map((header) => bold(wordsRow(header, context))), ...cells]
    .filter(({ length }) => length > 0)
    .map((line) => line.flatMap((cell) => row(' ', fitted(cell, width, 'right'), ' ')));
}

function grid(block: GridBlock, scale: GridScale, context: SceneContext): Picture {
  const isBoard = block.kind === 'board';
  const size = { columns: CELL_COLUMNS[isBoard ? 'board' : 'card'][scale], rows: CELL_ROWS[scale] };

  const cells = block.rows.map((line) =>
    line.map((cell) => {
      const hasCursor = cell === context.cursor;
      const picture = isBoard
        ? square(cell, scale, context)
        : face(cell, scale, hasCursor, context);
      const look: Look = cell.isMarked
        ? { inverse: true, colour: lookOf(cell, context).colour ?? ACCENT }
        : { bold: hasCursor };
      return centredIn(picture, size).map((one) =>
        clickable(context.chooser(cell), styled(look, one)),
      );
    }),
  );
  return [...heading(block, size, context), ...ruled(cells, size, isBoard)];
}

function centredIn(picture: Picture, { columns, rows }: Size): Picture {
  return middled(picture, rows).map((line) => fitted(line, columns, 'centre'));
}

function heading({ headers = [] }: GridBlock, size: Size, context: SceneContext): Picture {
  const texts = phrasesOf(headers).map(({ text = '' }) => text);
  const isBig = size.rows > 1 && texts.every((text) => text.length === 1 && hasBigLetters(text));
  const letters = headers.map((header, index) => {
    const picture = isBig
      ? bigText(texts[index] ?? '', lookOf(header, context))
      : [bold(wordsRow(header, context))];
    return centredIn(picture, { ...size, rows: picture.length });
  });
  return beside(letters).map((line) => row(' ', line));
}

/** A square of a board: a piece, a step to take, or the name of a place. */
function square(cell: Cell, scale: GridScale, context: SceneContext): Picture {
  const look = lookOf(cell, context);
  if (cell.piece) {
    const { glyph, art } = PIECES[cell.piece];
    if (scale === 0) return [styled({ ...look, bold: true }, glyph)];
    return pixelArt(art, look, scale === 1 ? 'small' : 'large');
  }
  if (cell.direction && context.chooser(cell)) {
    return [styled({ colour: ACCENT, bold: true, inverse: true }, ` ${ARROWS[cell.direction]} `)];
  }
  if (!cell.label) return [];
  const isShort = widthOf(cell.label) <= 3;
  return [styled(look, isShort ? cell.label : ['·', '· · ·', `· ${cell.label} ·`][scale])];
}

/** A cell of a card. A marked one has a tick as well as its colour. */
function face(cell: Cell, scale: GridScale, hasCursor: boolean, context: SceneContext): Picture {
  const { label = '', isMarked, isHinted, piece } = cell;
  if (piece) return square(cell, scale, context);
  const [before, after] = hasCursor ? ['▸', '◂'] : [' ', ' '];
  if (widthOf(label) > 2) return [row(before, scale === 0 && isMarked ? '★★' : label, after)];

  const look = isMarked ? {} : { ...lookOf(cell, context), underline: isHinted };
  const text = styled(look, fitted(label, 2, 'right'));
  if (scale === 0) return [row(before, text, isMarked ? '✓' : after)];
  const plain = row(before, text, isMarked ? '✓' : ' ', after);
  return scale === 2 && hasBigLetters(label) ? [BLANK, ...bigText(label), plain] : [plain];
}

/** Draws the rules round cells of one size. Numbers go in the top and left ones. */
function ruled(cells: readonly (readonly Picture[])[], size: Size, isNumbered: boolean): Picture {
  const across = cells[0]?.length ?? 0;
  const dashes = '─'.repeat(size.columns);
  const numbered = (column: number): string =>
    `${dashes.slice(0, Math.floor((size.columns - 3) / 2))} ${column} `.padEnd(size.columns, '─');
  const rule = (left: string, joint: string, right: string, hasNumbers = false): Picture => {
    const tops = Array.from({ length: across }, (_, column) =>
      hasNumbers ? numbered(column) : dashes,
    );
    return [dim(left + tops.join(joint) + right)];
  };

  const bands = cells.map((band, number) =>
    Array.from({ length: size.rows }, (_, index) => {
      const hasNumber = isNumbered && index === Math.floor(size.rows / 2);
      const faces = band.map((picture) => row(picture[index], dim('│')));
      return row(dim(hasNumber ? String(number % 10) : '│'), ...faces);
    }),
  );
  const body = bands.flatMap((band, index) =>
    index > 0 ? [...rule('├', '┼', '┤'), ...band] : band,
  );
  return [...rule('┌', '┬', '┐', isNumbered), ...body, ...rule('└', '┴', '┘')];
}
