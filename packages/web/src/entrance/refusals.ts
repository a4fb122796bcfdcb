import type { Refusal } from '@parlor/core';
import type { Feedback } from '../widgets/feedback.tsx';

/** The daemon gives the cause. These are the cures, by code, that its sentence leaves out. */
const CURES = new Map([
  ['password', 'Ask the host for it.'],
  ['banned', 'If that is a mistake, ask whoever runs it.'],
  ['kicked', 'You may join again.'],
  ['room-full', 'Wait for someone to leave, or pick another room.'],
  ['bad-room-name', 'Check the link, or pick a room here.'],
  ['protocol', 'Reload this page.'],
  ['garbled', 'Reload this page.'],
]);

export function withCure({ code, message }: Refusal): Feedback {
  return { ok: false, message: [message, CURES.get(code)].filter(Boolean).join(' ') };
}
