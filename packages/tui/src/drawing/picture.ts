import type { Size } from '../terminal/terminal.ts';
import { clamp, widest, widthOf } from './measure.ts';
import { clipped, fitted, spaces, wrapped } from './row.ts';
import { BLANK, row, styled, type Look, type Part, type Picture, type Row } from './span.ts';

/** Whether a screen of this size has room for only one column of panes. */
export function isNarrowScreen({ columns }: Pick<Size, 'columns'>): boolean {
  return columns < 80;
}

export function blankRows(count: number): Picture {
  return Array.from({ length: Math.max(0, count) }, () => BLANK);
}

/** Exactly `rows` rows. */
export function filled(picture: Picture, rows: number): Picture {
  return [...picture.slice(0, Math.max(0, rows)), ...blankRows(rows - picture.length)];
}

/** One picture at the top and one at the bottom of `rows` rows. The top one gives way. */
export function anchored(top: Picture, bottom: Picture, rows: number): Picture {
  return [...filled(top, rows - bottom.length), ...bottom].slice(0, rows);
}

/** Centres the picture as one block, whose rows stay aligned with each other. */
export function centred(picture: Picture, columns: number, width = widest(picture)): Picture {
  const margin = spaces(Math.floor((columns - width) / 2));
  return picture.map((line) => row(margin, line));
}

/** Wraps text, and centres each row by itself. */
export function centredText(part: Part, columns: number): Picture {
  return wrapped(part, columns).map((line) => fitted(line, columns, 'centre'));
}

/** Midway between top and bottom. */
export function middled(picture: Picture, rows: number): Picture {
  return filled([...blankRows(Math.floor((rows - picture.length) / 2)), ...picture], rows);
}

export function beside(pictures: readonly Picture[], gap = 1): Picture {
  const widths = pictures.map(widest);
  const height = Math.max(0, ...pictures.map(({ length }) => length));
  return Array.from({ length: height }, (_, index) =>
    pictures.flatMap((picture, place) =>
      row(place > 0 && spaces(gap), fitted(picture[index], widths[place] ?? 0)),
    ),
  );
}

/** One above the other, with a blank row between those that are not empty. */
export function stacked(...pictures: readonly Picture[]): Picture {
  return pictures
    .filter(({ length }) => length > 0)
    .flatMap((picture, index) => (index > 0 ? [BLANK, ...picture] : picture));
}

/** As many parts on each row as fit, and none of them split. */
export function flowed(parts: readonly Row[], separator: Part, columns: number): Picture {
  const lines: Row[] = [];
  for (const part of parts) {
    const last = lines.at(-1);
    const longer = last && row(last, separator, part);
    if (longer && widthOf(longer) <= columns) lines[lines.length - 1] = longer;
    else lines.push(clipped(part, columns));
  }
  return lines;
}

export function chunked<Item>(items: readonly Item[], length: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, index) =>
    items.slice(index * length, (index + 1) * length),
  );
}

/** The first of these that fits, or else the last: list them from roomy to tight. */
export function firstThatFits(size: Size, ...drafts: readonly (() => Picture)[]): Picture {
  let picture: Picture = [];
  for (const draw of drafts) {
    picture = draw();
    if (picture.length <= size.rows && widest(picture) <= size.columns) break;
  }
  return picture;
}

/** Where a window of `rows` rows begins, so that row `focus` of `length` is in it. */
export function windowStart(length: number, focus: number, rows: number): number {
  return clamp(focus - Math.floor(rows / 2), 0, Math.max(0, length - rows));
}

export interface Border {
  readonly title?: Part;
  /** Set into the bottom edge. */
  readonly note?: Part;
  readonly isHeavy?: boolean;
  readonly look?: Look;
}

const LIGHT = { top: ['╭', '╮'], bottom: ['╰', '╯'], across: '─', down: '│' } as const;
const HEAVY = { top: ['┏', '┓'], bottom: ['┗', '┛'], across: '━', down: '┃' } as const;

/** What is left within a border and its margins. */
export function inside({ columns, rows }: Size): Size {
  return { columns: columns - 4, rows: rows - 2 };
}

export function framed(picture: Picture, size: Size, border: Border = {}): Picture {
  const { top, bottom, across, down } = border.isHeavy ? HEAVY : LIGHT;
  const { columns, rows } = inside(size);
  const edge = (text: string): Row => styled(border.look ?? { dim: true }, text);
  const label = (part: Part): Row => (part ? row(' ', clipped(part, columns - 2), ' ') : []);
  const rule = (beside: Row): string => across.repeat(Math.max(0, columns + 1 - widthOf(beside)));

  const title = label(border.title);
  const note = label(border.note);
  return [
    row(edge(top[0] + across), title, edge(rule(title) + top[1])),
    ...filled(picture, rows).map((line) =>
      row(edge(down), ' ', fitted(line, columns), ' ', edge(down)),
    ),
    row(edge(bottom[0] + rule(note)), note, edge(across + bottom[1])),
  ];
}
