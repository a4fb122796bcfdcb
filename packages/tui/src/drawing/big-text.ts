import { lineLetters } from './line-letters.ts';
import { styled, type Look, type Picture } from './span.ts';

/** Five rows of pixels each. */
const GLYPHS: Readonly<Record<string, string>> = {
  A: '.##. #..# #### #..# #..#',
  B: '###. #..# ###. #..# ###.',
  C: '.### #... #... #... .###',
  D: '###. #..# #..# #..# ###.',
  E: '### #.. ##. #.. ###',
  F: '### #.. ##. #.. #..',
  G: '.### #... #.## #..# .###',
  H: '#..# #..# #### #..# #..#',
  I: '### .#. .#. .#. ###',
  J: '..# ..# ..# #.# .#.',
  K: '#..# #.#. ##.. #.#. #..#',
  L: '#.. #.. #.. #.. ###',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#',
  O: '.##. #..# #..# #..# .##.',
  P: '###. #..# ###. #... #...',
  Q: '.##. #..# #..# #.#. .#.#',
  R: '###. #..# ###. #.#. #..#',
  S: '.### #... .##. ...# ###.',
  T: '### .#. .#. .#. .#.',
  U: '#..# #..# #..# #..# .##.',
  V: '#...# #...# .#.#. .#.#. ..#..',
  W: '#...# #...# #.#.# ##.## #...#',
  X: '#.# #.# .#. #.# #.#',
  Y: '#.# #.# .#. .#. .#.',
  Z: '### ..# .#. #.. ###',
  0: '### #.# #.# #.# ###',
  1: '.#. ##. .#. .#. ###',
  2: '### ..# ### #.. ###',
  3: '### ..# .## ..# ###',
  4: '#.# #.# ### ..# ..#',
  5: '### #.. ### ..# ###',
  6: '### #.. ### #.# ###',
  7: '### ..# ..# ..# ..#',
  8: '### #.# ### #.# ###',
  9: '### #.# ### ..# ###',
  '!': '# # # . #',
  '?': '##. ..# .#. ... .#.',
  ':': '. # . # .',
  '+': '... .#. ### .#. ...',
  '-': '... ... ### ... ...',
};
const SPACE = '. . . . .';
const GLYPH_ROWS = 5;

/** Small letters are three rows tall; large ones five, and twice as wide. */
export type Scale = 'small' | 'large';

/** Draws rows of `#` and `.` with square pixels. */
export function pixelArt(pixels: readonly string[], look: Look, scale: Scale = 'small'): Picture {
  if (scale === 'large') {
    return pixels.map((line) => styled(look, line.replaceAll('#', '██').replaceAll('.', '  ')));
  }
  return pixels.flatMap((upper, index) =>
    index % 2 === 0 ? [styled(look, halfBlocks(upper, pixels[index + 1] ?? ''))] : [],
  );
}

function halfBlocks(upper: string, lower: string): string {
  return upper.replace(/./g, (pixel, column: number) => {
    if (pixel === '#') return lower[column] === '#' ? '█' : '▀';
    return lower[column] === '#' ? '▄' : ' ';
  });
}

export function hasBigLetters(text: string): boolean {
  return Array.from(text.toUpperCase()).every((letter) => letter === ' ' || letter in GLYPHS);
}

/** For the game's own words and numbers. It has no letters for names, which may be in any script. */
export function bigText(text: string, look: Look = {}, scale: Scale = 'small'): Picture {
  const glyphs = Array.from(text.toUpperCase(), (letter) => (GLYPHS[letter] ?? SPACE).split(' '));
  const pixels = Array.from({ length: GLYPH_ROWS }, (_, index) =>
    glyphs.map((glyph) => glyph[index]).join('.'),
  );
  const picture = pixelArt(pixels, look, scale);
  if (scale === 'large') return picture;
  return picture.map((line, index) => styled({ ascii: lineLetters(text, index) }, line));
}
