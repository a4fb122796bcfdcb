import { paletteByName, type Palette } from '@parlor/client';
import { WHITE_ON_BLACK } from '@parlor/core/text';
import { legible } from './measure.ts';
import { PLAYER_COLOURS } from './player-colours.ts';
import type { Colour, Row, Span, ThemeColour } from './span.ts';

const COLOUR_CODES: Readonly<Record<ThemeColour, number>> = {
  red: 31,
  green: 32,
  yellow: 33,
  blue: 34,
  magenta: 35,
  cyan: 36,
};

function isThemeColour(colour: Colour): colour is ThemeColour {
  return !colour.startsWith('@');
}

function colourCode(colour: Colour, palette: Palette): number | string | undefined {
  if (isThemeColour(colour)) return COLOUR_CODES[colour];
  return PLAYER_COLOURS[palette(colour.slice(1))]?.code;
}

function codesOf(span: Span, palette: Palette): string {
  const codes = [
    span.bold && 1,
    span.dim && !span.bold && 2,
    span.underline && 4,
    span.inverse && 7,
    span.strike && 9,
    span.isWhiteOnBlack && WHITE_ON_BLACK,
    span.colour && colourCode(span.colour, palette),
  ];
  return codes.filter(Boolean).join(';');
}

/** With SGR styles, none of which outlasts it. Always in colour: each viewer's screen reduces it. */
export function printed(row: Row, palette = paletteByName): string {
  let text = '';
  let current = '';
  for (const span of row) {
    const codes = codesOf(span, palette);
    if (codes !== current) text += (current && '\x1b[0m') + (codes && `\x1b[${codes}m`);
    text += legible(span.text);
    current = codes;
  }
  return text + (current && '\x1b[0m');
}
