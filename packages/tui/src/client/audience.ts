import type { CommandOf, RoomView } from '@parlor/core/protocol';
import { hasWidened } from '@parlor/core/room';

export type Hearers = Pick<RoomView, 'heardBy'> & { readonly audience?: string };

/** Who would hear the player now. Protocol 1 names only the channel. */
export function audienceOf({ audience, heardBy }: Hearers): string {
  return audience ?? heardBy ?? '';
}

/** A line that is written across a change of audience is meant for the narrower one. */
export function narrowed(writtenFor: string, now: string): string {
  return now === '' || hasWidened(writtenFor, now) ? writtenFor : now;
}

/** Carries its audience, which may widen while it travels or waits for a lost connection. */
export function sayTo(hearers: Hearers, text: string): CommandOf<'say'> {
  const audience = audienceOf(hearers);
  return { type: 'say', text, ...(audience !== 'everyone' && { audience }) };
}
