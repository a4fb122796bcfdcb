import { graphemesOf, headOf, widthOf } from './measure.ts';
import { row, type Part, type Row, type Span } from './span.ts';

export type Alignment = 'left' | 'centre' | 'right';

export function spaces(count: number): string {
  return ' '.repeat(Math.max(0, count));
}

/** At most `width` cells, with an ellipsis where something was cut. */
export function clipped(part: Part, width: number): Row {
  const spans = row(part);
  if (widthOf(spans) <= width) return spans;
  if (width < 1) return [];

  const kept: Span[] = [];
  let room = width - 1;
  for (const span of spans) {
    if (widthOf(span.text) > room) {
      return [...kept, { ...span, text: `${headOf(span.text, room)}…` }];
    }
    kept.push(span);
    room -= widthOf(span.text);
  }
  return kept;
}

/** Exactly `width` cells. */
export function fitted(part: Part, width: number, alignment: Alignment = 'left'): Row {
  const spans = clipped(part, width);
  const slack = width - widthOf(spans);
  const before = { left: 0, centre: Math.floor(slack / 2), right: slack }[alignment];
  return row(spaces(before), spans, spaces(slack - before));
}

/** One part at each end of `width` cells. The left one gives way. */
export function spread(left: Part, right: Part, width: number): Row {
  const end = clipped(right, width);
  if (end.length === 0) return fitted(left, width);
  return row(fitted(left, width - widthOf(end) - 1), widthOf(end) < width && ' ', end);
}

/** Breaks between words, or within one that is longer than a row. Later rows hang by `indent`. */
export function wrapped(part: Part, width: number, indent = 0): Row[] {
  const rows: Row[] = [];
  let current: Span[] = [];
  let used = 0;

  function breakRow(): void {
    rows.push(current.at(-1)?.text.trim() === '' ? current.slice(0, -1) : current);
    current = [...row(spaces(indent))];
    used = indent;
  }

  function place(span: Span, text: string): void {
    current.push({ ...span, text });
    used += widthOf(text);
  }

  function spill(span: Span): void {
    if (used + widthOf(span.text) <= width) return place(span, span.text);

    // A cluster that is wider than a whole row can only be broken up.
    const pieces = graphemesOf(span.text).flatMap((grapheme) =>
      widthOf(grapheme) > width - indent ? (grapheme.match(/\P{M}\p{M}*/gu) ?? []) : grapheme,
    );
    let text = '';
    for (const piece of pieces) {
      if (used + widthOf(piece) > width && used > indent) {
        current.push({ ...span, text });
        text = '';
        breakRow();
      }
      text += piece;
      used += widthOf(piece);
    }
    current.push({ ...span, text });
  }

  for (const word of wordsOf(row(part))) {
    if (isGap(word[0])) {
      for (const span of word) place(span, span.text.slice(0, Math.max(0, width - used)));
      continue;
    }
    if (used + widthOf(word) > width && widthOf(word) <= width - indent) breakRow();
    word.forEach(spill);
  }
  breakRow();
  return rows;
}

function isGap(span: Span | undefined): boolean {
  return span?.text.startsWith(' ') ?? false;
}

/** Words and the gaps between them. A word may change its look midway, as a name and its comma do. */
function wordsOf(spans: Row): Span[][] {
  const words: Span[][] = [];
  for (const span of spans) {
    for (const text of span.text.match(/ +|[^ ]+/g) ?? []) {
      const piece = { ...span, text };
      const last = words.at(-1);
      if (last && isGap(last[0]) === isGap(piece)) last.push(piece);
      else words.push([piece]);
    }
  }
  return words;
}
