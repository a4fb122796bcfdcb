import Papa from 'papaparse';
import { refuseOtherFormats } from './formats.ts';
import { flawed, Unreadable, type RawItem } from './reading.ts';
import { asksSomething, headerOf, isFilled, readTable, type Row } from './table.ts';

/** On a tie the earlier wins, as it is the less likely to be part of a sentence. */
const SEPARATORS = ['\t', ';', '|', ','];
const EXCEL_HINT = /^"?sep=([\t;|,])"?$/im;
/** Not `#1 hit`, `# of legs` or `% of people`, which begin questions. */
const COMMENT = /^(?:(?:#+|--|%) (?!of\b|\d)|\/[/*]|#+$|#[a-z ]+:)/i;
/** The line under the header of a Markdown table. */
const RULE = /^[ |:]*---[ |:-]*$/;
const ANKI_HEADER = /^#(?:separator|html|(?:tags|deck|notetype|guid) column):/m;
const ANKI_COLUMN = /^#(?:tags|deck|notetype|guid) column: *(\d+)/gm;
const SAMPLE_LENGTH = 64 * 1024;

interface Split {
  readonly rows: readonly Row[];
  readonly comments: readonly Row[];
  /** Where quotes first went wrong. The rows stop short of it. */
  readonly brokenAt?: string;
}

/** Reads CSV, TSV and their kin, whatever the file is called. */
export function readDelimited(text: string): RawItem[] {
  const hinted = EXCEL_HINT.exec(text)?.[1];
  const separator = hinted ?? likeliestSeparator(text.slice(0, SAMPLE_LENGTH));
  const { rows, comments, brokenAt } = split(text.replace(EXCEL_HINT, ''), separator);
  const hasHeader = headerOf(rows) !== undefined;
  const isAnki = !hasHeader && ANKI_HEADER.test(text);
  if (!hasHeader && !isAnki) refuseOtherFormats(text.slice(0, SAMPLE_LENGTH));
  if (brokenAt !== undefined) {
    throw new Unreadable(`${brokenAt}: a quote is not closed. Inside quotes, write a quote as "".`);
  }

  const reason = 'taken for a comment; put quotes around it to play it';
  return [
    ...comments
      .filter(asksSomething)
      .map(({ place, cells }) => flawed(place, cells[0] ?? '', reason)),
    ...readTable(isAnki ? ankiTable(rows, text) : rows),
  ];
}

/** Anki's `#` lines name the columns that are not part of a card. Its front and back come next. */
function ankiTable(rows: readonly Row[], text: string): Row[] {
  const others = new Set(
    Array.from(text.matchAll(ANKI_COLUMN), ([, column]) => Number(column) - 1),
  );
  const cards = rows.map(({ place, cells }) => ({
    place,
    cells: cells.filter((_, index) => !others.has(index)).slice(0, 2),
  }));
  return [{ place: 'line 1', cells: ['Front', 'Back'] }, ...cards];
}

function likeliestSeparator(sample: string): string {
  const trials = SEPARATORS.map((separator) => {
    const { rows } = split(sample, separator);
    return { separator, fit: headerOf(rows) ? Number.MAX_SAFE_INTEGER : regularity(rows) };
  });
  return trials.reduce((best, trial) => (trial.fit > best.fit ? trial : best)).separator;
}

/** The most rows that agree on a width of two or more cells. */
function regularity(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) {
    if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  }
  return Math.max(0, ...counts.values());
}

function split(text: string, delimiter: string): Split {
  const rows: Row[] = [];
  const comments: Row[] = [];
  const source = withStrictQuotes(text, delimiter);
  let brokenAt: string | undefined;
  let line = 1;
  let offset = 0;

  Papa.parse<string[]>(source, {
    delimiter,
    newline: '\n',
    step({ data: cells, errors, meta }, parser) {
      const place = `line ${line}`;
      const written = source.slice(offset, meta.cursor).trimEnd();
      offset = meta.cursor;
      line += cells.join('').split('\n').length;
      if (errors.length > 0) {
        brokenAt = place;
        parser.abort();
      } else if (cells.some(isFilled) && !RULE.test(written)) {
        const row = { place, cells };
        (isComment(written, row, rows.length === 0) ? comments : rows).push(row);
      }
    },
  });
  return { rows, comments, brokenAt };
}

/** At the top, any `#` or `;` line is one, unless it is the header or a question. */
function isComment(written: string, row: Row, isAtTop: boolean): boolean {
  const isNote = isAtTop && /^(?:#\D|; [^;]*$)/.test(written) && !asksSomething(row);
  return (isNote || COMMENT.test(written)) && !headerOf([row]);
}

/** Mends what people type and the parser would misread: `a, "b, c"` and `"Jaws" is by whom?`. */
function withStrictQuotes(text: string, separator: string): string {
  const quotedField = new RegExp(
    `(^|[${separator}]) *("[^"]*(?:""[^"]*)*")([^${separator}\\n]*)`,
    'gm',
  );
  return text.replace(quotedField, (whole, lead: string, quoted: string, rest: string) => {
    if (!isFilled(rest)) return lead + quoted;
    if (quoted.includes('\n') || quoted.includes(separator)) return whole;
    return `${lead}"${(quoted + rest).replaceAll('"', '""')}"`;
  });
}
