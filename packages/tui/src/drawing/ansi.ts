import { WHITE_ON_BLACK } from '@parlor/core/text';
import { legible } from './measure.ts';
import type { Colour, Row, Span } from './span.ts';

const COLOUR_CODES: Readonly<Record<Colour, number>> = {
  red: 31,
  green: 32,
  yellow: 33,
  blue: 34,
  magenta: 35,
  cyan: 36,
};

function codesOf(span: Span): string {
  const codes = [
    span.bold && 1,
    span.dim && !span.bold && 2,
    span.underline && 4,
    span.inverse && 7,
    span.strike && 9,
    span.isWhiteOnBlack && WHITE_ON_BLACK,
    span.colour && COLOUR_CODES[span.colour],
  ];
  return codes.filter(Boolean).join(';');
}

/** With SGR styles, none of which outlasts it. Always in colour: each viewer's screen reduces it. */
export function printed(row: Row): string {
  let text = '';
  let current = '';
  for (const span of row) {
    const codes = codesOf(span);
    if (codes !== current) text += (current && '\x1b[0m') + (codes && `\x1b[${codes}m`);
    text += legible(span.text);
    current = codes;
  }
  return text + (current && '\x1b[0m');
}
