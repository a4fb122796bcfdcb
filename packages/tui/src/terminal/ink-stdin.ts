import { PassThrough } from 'node:stream';
import { cleanText } from '@parlor/core/text';
import type { InputEvent, KeyName, Terminal } from './terminal.ts';

/** The keys that Ink's `useInput` has a name for. */
const SEQUENCES: Partial<Record<KeyName, string>> = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  pageup: '\x1b[5~',
  pagedown: '\x1b[6~',
  delete: '\x1b[3~',
  'shift-tab': '\x1b[Z',
  enter: '\r',
  tab: '\t',
  escape: '\x1b',
  backspace: '\b',
};

/**
 * What Ink's `useInput` and `useFocus` read. They misread a split key, a paste and the mouse, so
 * they are given the terminal's decoded events, written out again one at a time.
 */
export class InkStdin extends PassThrough {
  readonly isTTY = true;
  readonly #terminal: Terminal;
  #stopListening: (() => void) | undefined;

  constructor(terminal: Terminal) {
    super();
    this.#terminal = terminal;
  }

  /** Ink asks for raw mode for as long as any component listens. */
  setRawMode(isOn: boolean): void {
    this.#stopListening?.();
    if (!isOn) return;
    this.#stopListening = this.#terminal.onInput((event) => {
      this.write(textOf(event));
      // Otherwise keys that arrive together would be read as one.
      this.emit('readable');
    });
  }

  ref(): void {}
  unref(): void {}
}

function textOf(event: InputEvent): string {
  if (event.type === 'character') return event.text;
  if (event.type === 'paste') return cleanText(event.text);
  if (event.type !== 'key') return '';

  const letter = /^ctrl-([a-z])$/.exec(event.name)?.[1];
  return letter ? String.fromCharCode(letter.charCodeAt(0) - 0x60) : (SEQUENCES[event.name] ?? '');
}
