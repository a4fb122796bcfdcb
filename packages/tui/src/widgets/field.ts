import { lengthOf } from '@parlor/core/text';
import { useLayoutEffect, useState } from 'react';
import {
  ACCENT,
  dim,
  graphemesOf,
  headOf,
  row,
  spread,
  styled,
  tinted,
  widthOf,
} from '../drawing/index.ts';
import type { Row } from '../drawing/index.ts';
import { useScope } from '../keys/input.tsx';
import type { InputEvent } from '../terminal/terminal.ts';
import { bufferOf, edited, isEditingKey, textOf, type TextBuffer } from './text-buffer.ts';

export interface FieldLook {
  readonly placeholder?: string;
  /** A count appears as the text nears it. */
  readonly maxLength?: number;
  readonly isSecret?: boolean;
}

export interface Field {
  readonly text: string;
  readonly isPasted: boolean;
  set(text: string): void;
  /** Takes a key or a paste that was made elsewhere. */
  edit(event: InputEvent): void;
  /** Puts back text that was refused, unless the player has begun something new. */
  restore(text: string, isPasted?: boolean): void;
  draw(width: number, look?: FieldLook): Row;
}

interface FieldOptions {
  readonly initial?: string;
  readonly isEnabled?: boolean | ((text: string) => boolean);
  readonly onEdit?: () => void;
}

/** A line of text that edits like a shell's, and takes what is typed while it has the keys. */
export function useField({ initial = '', isEnabled = true, onEdit }: FieldOptions = {}): Field {
  const { router, hasKeys } = useScope();
  const [buffer, setBuffer] = useState(bufferOf(initial));
  const text = textOf(buffer);
  const isFocused = hasKeys && (typeof isEnabled === 'boolean' ? isEnabled : isEnabled(text));

  function edit(event: InputEvent): void {
    setBuffer((current) => edited(current, event));
    onEdit?.();
  }

  useLayoutEffect(() => {
    if (!isFocused) return undefined;
    return router.addTypist({ isEmpty: text === '', wants: isEditingKey, edit });
  });

  return {
    text,
    isPasted: buffer.isPasted === true,
    edit,
    set: (next) => setBuffer(bufferOf(next)),
    restore: (old, isPasted) =>
      setBuffer((current) => (textOf(current) === '' ? { ...bufferOf(old), isPasted } : current)),
    draw: (width, look = {}) => fieldRow(buffer, width, { ...look, isFocused }),
  };
}

function fieldRow(
  buffer: TextBuffer,
  width: number,
  look: FieldLook & { isFocused: boolean },
): Row {
  const { isFocused, isSecret, placeholder, maxLength } = look;
  const count = countOf(textOf(buffer), maxLength);
  const room = width - 2 - (count.length > 0 ? widthOf(count) + 1 : 0);
  const shown = (text: string): string => (isSecret ? '•'.repeat(graphemesOf(text).length) : text);

  const before = tailOf(shown(buffer.before), room - 1);
  const after = headOf(shown(buffer.after), room - widthOf(before));
  const content = row(
    isFocused ? styled({ colour: ACCENT, bold: true }, '› ') : dim('› '),
    before,
    [{ text: after, hasCaret: isFocused }],
    textOf(buffer) === '' && dim(placeholder),
  );
  return spread(content, count, width);
}

function countOf(text: string, maxLength = Infinity): Row {
  const length = lengthOf(text);
  if (length < maxLength * 0.8 || maxLength < 20) return [];
  const count = `${length}/${maxLength}`;
  return length > maxLength ? tinted('red', count) : dim(count);
}

/** The end of `text` that fits, so that a long line scrolls under the caret. */
function tailOf(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let tail = '';
  for (const grapheme of graphemesOf(text).reverse()) {
    if (widthOf(grapheme + tail) > width - 1) break;
    tail = grapheme + tail;
  }
  return `…${tail}`;
}
