import { encode } from 'uqr';

/** The light margin, in modules. The standard asks for 4; cameras manage with 2, and rows are few. */
const MARGIN = 2;

/** SGR parameters from the 256 colours, as a theme repaints the first 16. */
export const WHITE_ON_BLACK = '38;5;231;48;5;16';

/**
 * A QR code in half blocks, two modules to a cell. The ink is the light modules, so it reads as it
 * is on a dark terminal. Draw it white on black for it to read on any.
 */
export function qrLines(text: string): string[] {
  const { data, size } = encode(text, { border: MARGIN, boostEcc: true });
  const isLight = (row: number, column: number): boolean => !data[row]?.[column];

  function cell(row: number, column: number): string {
    if (isLight(row, column)) return isLight(row + 1, column) ? '█' : '▀';
    return isLight(row + 1, column) ? '▄' : ' ';
  }

  return Array.from({ length: Math.ceil(size / 2) }, (_line, line) =>
    Array.from({ length: size }, (_cell, column) => cell(2 * line, column)).join(''),
  );
}
