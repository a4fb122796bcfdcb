import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { Unreadable } from './reading.ts';

export interface JsonDocument {
  readonly root: Node;
  readonly placeOf: (node: Node) => string;
  /** A string's value, or a number or boolean as it is written. Anything else has none. */
  readonly textOf: (node: Node) => string | undefined;
}

export interface Property {
  readonly key: string;
  readonly value: Node;
}

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'text must stand in straight double quotes',
  InvalidNumberFormat: 'a number is malformed',
  PropertyNameExpected: 'a key in double quotes is missing',
  ValueExpected: 'a value is missing',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more text after the end of the JSON',
  UnexpectedEndOfComment: 'a comment is not closed',
  UnexpectedEndOfString: 'a quote is not closed',
  InvalidEscapeCharacter: 'a backslash must be written as \\\\',
};

/** Parses JSON or JSON Lines, with comments and trailing commas allowed. */
export function parseJson(source: string): JsonDocument {
  const text = isJsonLines(source) ? `[${source.replace(/\}(?= *$)/gm, '},')}\n]` : source;
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];

  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  // A tab typed inside a string breaks the standard, and leaves no doubt about the meaning.
  const fault = errors.find(({ error }) => printParseErrorCode(error) !== 'InvalidCharacter');
  if (fault || !root) {
    const offset = fault?.offset ?? 0;
    const line = lineAt(starts, offset);
    const column = offset - (starts[line - 1] ?? 0) + 1;
    const cause = fault && CAUSES[printParseErrorCode(fault.error)];
    throw new Unreadable(`line ${line}, column ${column}: ${cause ?? 'this is not valid JSON'}.`);
  }

  return {
    root,
    placeOf: ({ offset }) => `line ${lineAt(starts, offset)}`,
    textOf({ type, value, offset, length }) {
      if (type === 'number' || type === 'boolean') return text.slice(offset, offset + length);
      return type === 'string' ? String(value) : undefined;
    },
  };
}

export function propertiesOf(node: Node): Property[] {
  if (node.type !== 'object') return [];

  return (node.children ?? []).flatMap(({ children: [key, value] = [] }) =>
    key && value ? [{ key: String(key.value), value }] : [],
  );
}

function isJsonLines(text: string): boolean {
  const [first = '', second = ''] = text.trimStart().split(/\n+/, 2);
  return first.startsWith('{') && first.trimEnd().endsWith('}') && second.startsWith('{');
}

/** How many lines start at or before the offset. */
function lineAt(starts: readonly number[], offset: number): number {
  let low = 0;
  let high = starts.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
