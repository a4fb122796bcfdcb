import { isDumb } from '../terminal/abilities.ts';
import type { Flags } from './flags.ts';

/** Line mode is for whoever asks for it, and for anything that cannot move a cursor. */
export function isFullScreen({ plain }: Flags): boolean {
  return !plain && process.stdin.isTTY && process.stdout.isTTY && !isDumb(process.env.TERM);
}
