import { cleanText } from '@parlor/core/text';
import { isNarrow } from '../terminal/narrow.ts';
import { graphemesOf, graphemeWidth, textWidth } from '../terminal/width.ts';
import type { Row } from './span.ts';

export { graphemesOf };

/** In terminal cells. */
export function widthOf(content: string | Row): number {
  if (typeof content === 'string') return textWidth(content);
  return content.reduce((sum, { text }) => sum + textWidth(text), 0);
}

export function widest(contents: readonly (string | Row)[]): number {
  return contents.reduce((most, content) => Math.max(most, widthOf(content)), 0);
}

/** Drops escape sequences, and whatever takes no cell: some terminals give it one and bend a border. */
export function legible(text: string): string {
  if (isNarrow(text)) return text;
  return graphemesOf(cleanText(text))
    .filter((grapheme) => graphemeWidth(grapheme) > 0)
    .join('');
}

/** The longest beginning of `text` that fits in `width` cells. */
export function headOf(text: string, width: number): string {
  let head = '';
  let used = 0;
  for (const grapheme of graphemesOf(text)) {
    used += graphemeWidth(grapheme);
    if (used > width) break;
    head += grapheme;
  }
  return head;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
