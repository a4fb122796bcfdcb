import { clamp } from './measure.ts';
import { colourOf } from './player-colours.ts';
import { wrapped } from './row.ts';
import { ACCENT, dim, row, styled, tinted } from './span.ts';
import type { Colour, Picture, Row } from './span.ts';

export function playerName(name: string, isYou = false): Row {
  return row(styled({ colour: colourOf(name), bold: isYou }, name), isYou && dim(' (you)'));
}

/** Without `onClick` it is greyed out. */
export function button(label: string, onClick?: () => void, isSelected = false): Row {
  if (!onClick) return dim(`[ ${label} ]`);
  return styled({ colour: ACCENT, bold: true, inverse: isSelected, onClick }, `[ ${label} ]`);
}

export function gauge(fraction: number, width: number, colour: Colour = ACCENT): Row {
  const full = clamp(Math.ceil(fraction * width), 0, width);
  return row(tinted(colour, '━'.repeat(full)), dim('─'.repeat(Math.max(0, width - full))));
}

/** What came of the last thing that the player tried. */
export interface Feedback {
  readonly ok: boolean;
  readonly message: string;
}

export function feedbackRows(feedback: Feedback | null | undefined, columns: number): Picture {
  if (!feedback) return [];
  const { ok, message } = feedback;
  return wrapped(tinted(ok ? 'green' : 'red', ok ? '✓ ' : '✗ ', message), columns, 2);
}

export { clockText, withGaps } from '@parlor/client';
