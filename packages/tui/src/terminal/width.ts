import stringWidth from 'string-width';
import { isNarrow } from './narrow.ts';

const MAX_CACHED_CLUSTERS = 4096;
const MAX_CACHED_LENGTH = 32;

/** Emoji, flags and Hangul jamo: several code points that make one glyph, two columns wide. */
const ONE_GLYPH = /[\p{Extended_Pictographic}\p{Regional_Indicator}\u1100-\u11ff]/u;

/** Arabic, Syriac and Kaithi number signs, which are format characters and yet take a column. */
const NUMBER_SIGN = /[\u0600-\u0605\u06dd\u070f\u0890\u0891\u08e2\u{110bd}\u{110cd}]/u;

// oxlint-disable-next-line no-control-regex -- rows are text with escape sequences in it
const STYLES = /\x1b\[[\d;]*m/g;

const segmenter = new Intl.Segmenter();
const cachedWidths = new Map<string, number>();

/** What a reader would call characters: a letter with its accents, or a whole emoji. */
export function graphemesOf(text: string): string[] {
  if (isNarrow(text)) return text.split('');
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** In columns. The text has no escape sequences. */
export function textWidth(text: string): number {
  if (isNarrow(text)) return text.length;
  return graphemesOf(text).reduce((sum, each) => sum + graphemeWidth(each), 0);
}

/** Of a line with SGR styles. */
export function printedWidth(line: string): number {
  return textWidth(line.replace(STYLES, ''));
}

/** How far the cursor moves on a terminal that knows no clusters, and adds up their code points. */
export function codePointsWidth(grapheme: string): number {
  const widths = Array.from(grapheme, (point) =>
    NUMBER_SIGN.test(point) ? 1 : stringWidth(point),
  );
  return widths.reduce((sum, width) => sum + width, 0);
}

/**
 * The columns that one cluster is given. string-width counts only its first letter, but most
 * terminals give a column to each consonant of a Hindi conjunct, and to the Thai vowel in น้ำ.
 */
export function graphemeWidth(grapheme: string): number {
  if (isNarrow(grapheme)) return grapheme.length;
  const cached = cachedWidths.get(grapheme);
  if (cached !== undefined) return cached;

  const whole = stringWidth(grapheme);
  const width = ONE_GLYPH.test(grapheme) ? whole : Math.max(whole, codePointsWidth(grapheme));
  if (cachedWidths.size >= MAX_CACHED_CLUSTERS) cachedWidths.clear();
  if (grapheme.length <= MAX_CACHED_LENGTH) cachedWidths.set(grapheme, width);
  return width;
}
