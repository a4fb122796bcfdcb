import { printedWidth } from './width.ts';

/**
 * Stands in for Ink's `widest-line` in the bundle. That one consults Unicode's tables for every
 * arrow and border, which delays the first frame and each key.
 */
export default function widestLine(text: string): number {
  return Math.max(...text.split('\n').map(printedWidth));
}
