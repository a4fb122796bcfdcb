import type { Colour } from './span.ts';

/**
 * Twelve of xterm's 256 colours, which read on both a light and a dark theme. Each has the SGR code of
 * the colour that stands in for it on a terminal of sixteen.
 */
export const PLAYER_COLOURS = [
  { code: '38;5;33', basic: '34' }, // blue
  { code: '38;5;203', basic: '31' }, // red
  { code: '38;5;34', basic: '32' }, // green
  { code: '38;5;178', basic: '33' }, // gold
  { code: '38;5;165', basic: '35' }, // magenta
  { code: '38;5;37', basic: '36' }, // teal
  { code: '38;5;208', basic: '91' }, // orange
  { code: '38;5;99', basic: '94' }, // violet
  { code: '38;5;212', basic: '95' }, // pink
  { code: '38;5;106', basic: '92' }, // olive
  { code: '38;5;110', basic: '96' }, // steel
  { code: '38;5;137', basic: '93' }, // tan
] as const;

/** Stands for the player's colour until it is printed, when the room's palette says which that is. */
export function colourOf(name: string): Colour {
  return `@${name}`;
}
