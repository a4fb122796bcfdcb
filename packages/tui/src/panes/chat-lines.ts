import type { Line } from '@parlor/core/protocol';
import {
  bold,
  colourOf,
  dim,
  row,
  styled,
  tinted,
  widthOf,
  withGaps,
  wrapped,
} from '../drawing/index.ts';
import type { Picture, Row } from '../drawing/index.ts';

const INDENT = 2;

export function lineRows(line: Line, you: string, width: number): Picture {
  if (line.tone === 'heading') return headingRows(withGaps(line.text), width);

  const content = line.kind === undefined ? noticeRow(line) : speechRow(line, you);
  const rows = wrapped(content, width, INDENT);
  return line.from === undefined ? rows : quoted(rows, line.from);
}

export function statementRows(from: string, quote: string, width: number): Picture {
  return quoted(wrapped(row(speaker(from), ': ', quote), width, INDENT), from);
}

/** A rail runs down a player's later rows, so that none can pass for the game's or another's. */
function quoted(rows: Picture, from: string): Picture {
  const rail = tinted(colourOf(from), '┆'.padEnd(INDENT));
  return rows.map((spans, index) => (index === 0 ? spans : row(rail, spans.slice(1))));
}

function headingRows(text: string, width: number): Picture {
  const rule = width - widthOf(text) - 4;
  if (rule < 0) return wrapped(row(dim('─ '), bold(text)), width, INDENT);
  return [row(dim('── '), bold(text), dim(` ${'─'.repeat(rule)}`))];
}

function speaker(name: string, shown = name): Row {
  return styled({ colour: colourOf(name), bold: true }, shown);
}

function speechRow({ kind, from = '', to = '', channel, text, isSecret }: Line, you: string): Row {
  if (kind === 'whisper') {
    const party = (name: string): Row => speaker(name, name === you ? 'you' : name);
    return row(party(from), dim(' → '), party(to), ': ', tinted('magenta', text));
  }
  const label = channel && styled(isSecret ? { colour: 'red' } : { dim: true }, `[${channel}] `);
  return row(label, speaker(from), ': ', text);
}

/** A bullet marks the game's own words, since no name can begin with one. */
function noticeRow({ text, tone, from, quote }: Line): Row {
  if (from !== undefined && text.startsWith(from)) {
    return row(
      dim('» '),
      speaker(from),
      quote === undefined ? text.slice(from.length) : `: ${quote}`,
    );
  }
  switch (tone) {
    case 'good':
      return tinted('green', '• ', text);
    case 'bad':
      return tinted('red', '• ', text);
    case 'detail':
      return dim('• ', text);
    default:
      return row(dim('• '), text);
  }
}
