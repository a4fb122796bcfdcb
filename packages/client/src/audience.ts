// Who will hear the player, and whom a line that they are writing is meant for.
import { isRefusal, MAX_CHAT_LENGTH, refuse, type Refusal } from '@parlor/core';
import type { Command, CommandOf, SceneView } from '@parlor/core/protocol';
import { hasWidened, refuseWidened } from '@parlor/core/protocol';
import { firstWord, parseText } from '@parlor/core/text';
import { findSlashCommand, readSlashLine, type CommandName } from '@parlor/core/text-commands';

const HOW_TO_WHISPER = refuse('usage', 'To whisper, write /w name text');

/** A screen asks first before these, since each can cost a seat or a rating. */
const NOT_FROM_CHAT: readonly CommandName[] = [
  'join',
  'watch',
  'quickplay',
  'leave',
  'kick',
  'calloff',
];

const PRIVATE: readonly CommandName[] = ['note', 'mark', 'will'];

export type Hearers = Pick<SceneView, 'heardBy' | 'audience'>;

/** A line of chat that is being written. */
export interface ChatDraft {
  readonly text: string;
  /** The narrowest audience that it was written under; null before its first key. */
  readonly audience: string | null;
}

/** A line that is written across a change of audience is meant for the narrower one. */
export function narrowed(writtenFor: string, now: string): string {
  return now === '' || hasWidened(writtenFor, now) ? writtenFor : now;
}

/** Whom this draft is meant for, once the player has added to it. */
export function audienceOnEdit(draft: ChatDraft, { audience }: Hearers): string {
  return draft.text === '' ? audience : narrowed(draft.audience ?? audience, audience);
}

/** Carries its audience, which may widen while it travels or waits for a lost connection. */
export function sayTo({ audience }: Hearers, text: string): CommandOf<'say'> {
  return { type: 'say', text, ...(audience !== 'everyone' && { audience }) };
}

export function isWhisper(text: string): boolean {
  const [, args] = firstWord(text);
  return findSlashCommand(text)?.name === 'whisper' && firstWord(args)[1] !== '';
}

/** A whisper, a note or the like, which must not go out as an answer for all to read. */
export function isPrivateLine(text: string): boolean {
  const name = findSlashCommand(text)?.name;
  return isWhisper(text) || PRIVATE.some((other) => other === name);
}

/**
 * The command that sends a draft. It is refused if others would hear it than it was meant for. A line
 * that begins with a slash is never said aloud, lest a mistyped whisper reach everyone.
 */
export function commandFor(draft: ChatDraft, hearers: Hearers): Command | Refusal {
  const isCommand = /^\/\p{L}/u.test(draft.text);
  const command: Command | Refusal = isCommand
    ? chatCommand(draft.text)
    : { type: 'say', text: draft.text };
  if (isRefusal(command) || (command.type !== 'say' && command.type !== 'whisper')) return command;

  const text = parseText(command.text, MAX_CHAT_LENGTH);
  if (isRefusal(text)) return text;
  if (command.type === 'whisper') return { ...command, text };

  const isOverheard = hasWidened(draft.audience ?? hearers.audience, hearers.audience);
  return isOverheard ? refuseWidened(hearers.heardBy) : sayTo(hearers, text);
}

/** The chat takes the table's commands that change something. It has nowhere to show a report. */
function chatCommand(line: string): Command | Refusal {
  const entry = findSlashCommand(line);
  if (!entry?.command || NOT_FROM_CHAT.includes(entry.name)) return HOW_TO_WHISPER;
  if (entry.name === 'whisper' && !isWhisper(line)) return HOW_TO_WHISPER;

  const read = readSlashLine(line);
  return isRefusal(read) ? read : entry.command(read.args);
}
