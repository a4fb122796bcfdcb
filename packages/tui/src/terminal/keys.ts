import type { InputEvent, KeyName } from './terminal.ts';

/** By the last byte of `ESC [ A` or `ESC O A`. */
const LETTER_KEYS: Readonly<Record<string, KeyName>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  F: 'end',
  H: 'home',
  M: 'enter',
  P: 'f1',
  Q: 'f2',
  R: 'f3',
  S: 'f4',
  Z: 'shift-tab',
  // rxvt's arrows with Shift or Ctrl.
  a: 'up',
  b: 'down',
  c: 'word-right',
  d: 'word-left',
};

/** By the number in `ESC [ 3 ~`. */
const NUMBER_KEYS: Readonly<Record<number, KeyName>> = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
  11: 'f1',
  12: 'f2',
  13: 'f3',
  14: 'f4',
};

/** By the character after ESC, which is how terminals send Alt. */
export const ALT_KEYS: Readonly<Record<string, KeyName>> = {
  b: 'word-left',
  f: 'word-right',
  '\x7f': 'ctrl-w',
  '\b': 'ctrl-w',
};

const CONTROL_KEYS: Readonly<Record<string, KeyName>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
};

/** rxvt ends with `^`, `$` or `@` in place of `~` to tell of Ctrl or Shift. */
const KEY_SEQUENCE = /^(\d*)(?:;(\d+))?([A-Z~^$@]|(?<=^)[a-d])$/;

const LEFT_BUTTON = 0;
const WHEEL_UP = 64;
const WHEEL_DOWN = 65;
const MODIFIER_BITS = 0b11100;

export function key(name: KeyName | undefined): InputEvent | null {
  return name ? { type: 'key', name } : null;
}

/** One code point outside any sequence. */
export function readCharacter(character: string): InputEvent | null {
  if (!/\p{Cc}/u.test(character)) return { type: 'character', text: character };
  if (character in CONTROL_KEYS) return key(CONTROL_KEYS[character]);

  const letter = String.fromCharCode(character.charCodeAt(0) + 0x60);
  return /[a-z]/.test(letter) ? key(`ctrl-${letter}`) : null;
}

/** What follows `ESC [` or `ESC O`. Anything unknown, such as a focus report, is no event. */
export function readSequence(sequence: string, hasAlt: boolean): InputEvent | null {
  const mouse = /^<(\d+);(\d+);(\d+)M$/.exec(sequence);
  if (mouse) return readMouse(Number(mouse[1]), Number(mouse[2]), Number(mouse[3]));

  const linuxFunctionKey = /^\[([A-D])$/.exec(sequence)?.[1];
  if (linuxFunctionKey) return key(NUMBER_KEYS[11 + 'ABCD'.indexOf(linuxFunctionKey)]);

  const [, number, modifier = '1', last = ''] = KEY_SEQUENCE.exec(sequence) ?? [];
  if (/[~^$@]/.test(last)) return key(NUMBER_KEYS[Number(number)]);

  const name = LETTER_KEYS[last];
  const hasAltOrCtrl = hasAlt || Number(modifier) > 2;
  return key(hasAltOrCtrl && (name === 'left' || name === 'right') ? `word-${name}` : name);
}

/** Terminals count columns and rows from 1. */
export function readMouse(code: number, x: number, y: number): InputEvent | null {
  const point = { column: x - 1, row: y - 1 };
  switch (code & ~MODIFIER_BITS) {
    case LEFT_BUTTON:
      return { type: 'click', ...point };
    case WHEEL_UP:
      return { type: 'wheel', direction: 'up', ...point };
    case WHEEL_DOWN:
      return { type: 'wheel', direction: 'down', ...point };
    default:
      return null;
  }
}
