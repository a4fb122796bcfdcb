import { qrLines } from '@parlor/core/text';
import { styled, type Picture } from './span.ts';

/** It needs Unicode, and cannot be read if any of it is cut off. */
export function qrCode(link: string): Picture {
  return qrLines(link).map((line) => styled({ isWhiteOnBlack: true }, line));
}
