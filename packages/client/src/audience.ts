// Who will hear the player, and whom a line that they are writing is meant for.
import { isRefusal, MAX_CHAT_LENGTH, refuse, type Refusal } from '@parlor/core';
import type { CommandOf, SceneView } from '@parlor/core/protocol';
import { hasWidened, refuseWidened } from '@parlor/core/protocol';
import { parseText } from '@parlor/core/text';

const WHISPER = /^\/w(?:hisper)?\s+(\S+)\s+(.*)$/i;

export type Hearers = Pick<SceneView, 'heardBy' | 'audience'>;

/** A line of chat that is being written. */
export interface Draft {
  readonly text: string;
  /** The narrowest audience that it was written under; null before its first key. */
  readonly audience: string | null;
}

/** A line that is written across a change of audience is meant for the narrower one. */
export function narrowed(writtenFor: string, now: string): string {
  return now === '' || hasWidened(writtenFor, now) ? writtenFor : now;
}

/** Whom this draft is meant for, once the player has added to it. */
export function audienceOnEdit(draft: Draft, { audience }: Hearers): string {
  return draft.text === '' ? audience : narrowed(draft.audience ?? audience, audience);
}

/** Carries its audience, which may widen while it travels or waits for a lost connection. */
export function sayTo({ audience }: Hearers, text: string): CommandOf<'say'> {
  return { type: 'say', text, ...(audience !== 'everyone' && { audience }) };
}

export function isWhisper(text: string): boolean {
  return WHISPER.test(text);
}

/**
 * The command that sends a draft. It is refused if others would hear it than it was meant for. A line
 * that begins with a slash is never said aloud, lest a mistyped whisper reach everyone.
 */
export function commandFor(draft: Draft, hearers: Hearers): CommandOf<'say' | 'whisper'> | Refusal {
  const [, to, words = draft.text] = WHISPER.exec(draft.text) ?? [];
  if (to === undefined && /^\/\p{L}/u.test(draft.text)) {
    return refuse('usage', 'To whisper, write /w name text');
  }
  const text = parseText(words, MAX_CHAT_LENGTH);
  if (isRefusal(text)) return text;
  if (to !== undefined) return { type: 'whisper', to, text };

  const isOverheard = hasWidened(draft.audience ?? hearers.audience, hearers.audience);
  return isOverheard ? refuseWidened(hearers.heardBy) : sayTo(hearers, text);
}
