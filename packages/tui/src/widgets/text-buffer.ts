import { cleanText } from '@parlor/core/text';
import { graphemesOf } from '../drawing/index.ts';
import type { Binding } from '../keys/binding.ts';
import { TEXT } from '../keys/bindings.ts';
import type { InputEvent } from '../terminal/terminal.ts';

/** The text of a field, on either side of the caret. */
export interface TextBuffer {
  readonly before: string;
  readonly after: string;
  /** The last edit was a paste, so the text must not be taken for a shortcut. */
  readonly isPasted?: boolean;
}

/** Well past every limit on text, so a buffer that was cut to this is refused rather than sent. */
const MAX_BUFFER_LENGTH = 2000;

export function bufferOf(text: string): TextBuffer {
  return { before: text, after: '' };
}

export function textOf({ before, after }: TextBuffer): string {
  return before + after;
}

const lastCharacter = (text: string): number => graphemesOf(text).at(-1)?.length ?? 0;
const firstCharacter = (text: string): number => graphemesOf(text)[0]?.length ?? 0;
const lastWord = (text: string): number => text.length - text.trimEnd().lastIndexOf(' ') - 1;
const firstWord = (text: string): number => /^ *[^ ]*/.exec(text)?.[0].length ?? 0;

function moved(buffer: TextBuffer, distance: number): TextBuffer {
  const text = textOf(buffer);
  const caret = buffer.before.length + distance;
  return { before: text.slice(0, caret), after: text.slice(caret) };
}

function erased({ before, after }: TextBuffer, distance: number): TextBuffer {
  if (distance < 0) return { before: before.slice(0, distance), after };
  return { before, after: after.slice(distance) };
}

type Edit = (buffer: TextBuffer, isBackwards: boolean) => TextBuffer;

const BACKWARDS = ['left', 'ctrl-b', 'word-left'];

const EDITS: readonly (readonly [Binding, Edit])[] = [
  [
    TEXT.step,
    (buffer, isBackwards) =>
      moved(buffer, isBackwards ? -lastCharacter(buffer.before) : firstCharacter(buffer.after)),
  ],
  [
    TEXT.stride,
    (buffer, isBackwards) =>
      moved(buffer, isBackwards ? -lastWord(buffer.before) : firstWord(buffer.after)),
  ],
  [TEXT.start, (buffer) => moved(buffer, -buffer.before.length)],
  [TEXT.end, (buffer) => moved(buffer, buffer.after.length)],
  [TEXT.erase, (buffer) => erased(buffer, -lastCharacter(buffer.before))],
  [TEXT.eraseAhead, (buffer) => erased(buffer, firstCharacter(buffer.after))],
  [TEXT.eraseWord, (buffer) => erased(buffer, -lastWord(buffer.before))],
  [TEXT.eraseToStart, (buffer) => erased(buffer, -buffer.before.length)],
  [TEXT.eraseToEnd, (buffer) => erased(buffer, buffer.after.length)],
];

function editOf(key: string): Edit | undefined {
  return EDITS.find(([{ keys }]) => keys.includes(key))?.[1];
}

/** Whether a field has a use for this character or named key. */
export function isEditingKey(key: string): boolean {
  return Array.from(key).length === 1 || editOf(key) !== undefined;
}

function inserted({ before, after }: TextBuffer, text: string): TextBuffer {
  const room = MAX_BUFFER_LENGTH - before.length - after.length;
  return { before: before + cleanText(text.slice(0, Math.max(0, room))), after };
}

export function edited(buffer: TextBuffer, event: InputEvent): TextBuffer {
  switch (event.type) {
    case 'character':
      return inserted(buffer, event.text);
    case 'paste':
      return { ...inserted(buffer, event.text.replace(/\r?\n$|\r$/, '')), isPasted: true };
    case 'key':
      return editOf(event.name)?.(buffer, BACKWARDS.includes(event.name)) ?? buffer;
    default:
      return buffer;
  }
}
