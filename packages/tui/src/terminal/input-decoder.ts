import { StringDecoder } from 'node:string_decoder';
import { ALT_KEYS, key, readCharacter, readMouse, readSequence } from './keys.ts';
import type { InputEvent } from './terminal.ts';

const ESC = '\x1b';
const PASTE_START = '[200~';
const PASTE_END = `${ESC}[201~`;
const REPORT_STARTS = ']P_^';
const BELL = '\x07';
const MAX_SEQUENCE_LENGTH = 64;
const LEGACY_MOUSE_LENGTH = '[Mbxy'.length;

/** Far more than any field takes, so a longer paste is still refused as too long. */
export const MAX_PASTE_LENGTH = 16_384;

type State =
  | { readonly in: 'text' }
  /** After an ESC, or after two: some terminals send Alt as an ESC before the key's own. */
  | { readonly in: 'escape'; readonly isDouble: boolean }
  /** `seen` is what has followed the ESC. */
  | { readonly in: 'sequence'; readonly seen: string; readonly hasAlt: boolean }
  /** A terminal's answer to some earlier program, such as its colours or its version. */
  | { readonly in: 'report' }
  /** `tail` is the last few characters, which may be the start of the closing mark. */
  | { readonly in: 'paste'; text: string; tail: string };

const TEXT: State = { in: 'text' };
const ESCAPE_KEY: InputEvent = { type: 'key', name: 'escape' };

/** Turns a terminal's bytes into events. How the bytes are split into chunks makes no difference. */
export class InputDecoder {
  readonly #utf8 = new StringDecoder('utf8');
  #state = TEXT;
  #previous = '';

  /** How long to wait for more before calling `flush`, or null if nothing is unfinished. */
  get patienceMs(): number | null {
    if (this.#state.in === 'text') return null;
    // Only silence tells the Escape key from the start of an arrow key.
    return this.#state.in === 'escape' || this.#state.in === 'report' ? 50 : 1000;
  }

  push(bytes: Buffer): InputEvent[] {
    const events: InputEvent[] = [];
    for (const character of this.#utf8.write(bytes)) {
      events.push(...this.#take(character).filter((event) => event !== null));
      this.#previous = character;
    }
    return events;
  }

  /** Gives up on whatever is unfinished. */
  flush(): InputEvent[] {
    const state = this.#state;
    this.#state = TEXT;
    if (state.in === 'paste') return [{ type: 'paste', text: state.text + state.tail }];
    if (state.in !== 'escape') return [];
    return state.isDouble ? [ESCAPE_KEY, ESCAPE_KEY] : [ESCAPE_KEY];
  }

  #take(character: string): (InputEvent | null)[] {
    const state = this.#state;
    if (state.in === 'paste') return [this.#takePasted(state, character)];
    if (state.in === 'text') return [this.#takeTyped(character)];

    if (state.in === 'report' && character >= ' ') return [];

    this.#state = TEXT;
    if (state.in === 'escape') return this.#takeAfterEscape(character, state.isDouble);
    if (state.in === 'report') return character === BELL ? [] : [this.#takeTyped(character)];
    // A control character breaks a sequence off, so that Ctrl-C always gets through.
    if (character < ' ') return [this.#takeTyped(character)];
    return this.#extendSequence(state.seen + character, state.hasAlt);
  }

  #takeTyped(character: string): InputEvent | null {
    if (character === ESC) this.#state = { in: 'escape', isDouble: false };
    return character === '\n' && this.#previous === '\r' ? null : readCharacter(character);
  }

  #takeAfterEscape(character: string, isDouble: boolean): (InputEvent | null)[] {
    if (character === '[' || character === 'O') {
      this.#state = { in: 'sequence', seen: character, hasAlt: isDouble };
      return [];
    }
    const earlier = isDouble ? ESCAPE_KEY : null;
    if (character in ALT_KEYS) return [earlier, key(ALT_KEYS[character])];

    if (character === ESC) this.#state = { in: 'escape', isDouble: true };
    else if (REPORT_STARTS.includes(character)) this.#state = { in: 'report' };
    else if (character < ' ') return [earlier, this.#takeTyped(character)];
    // Alt with any other character means nothing here.
    return [earlier];
  }

  #extendSequence(seen: string, hasAlt: boolean): (InputEvent | null)[] {
    if (!isComplete(seen)) {
      if (seen.length < MAX_SEQUENCE_LENGTH) this.#state = { in: 'sequence', seen, hasAlt };
      return [];
    }
    const event = readWhole(seen, hasAlt);
    if (seen === PASTE_START) this.#state = { in: 'paste', text: '', tail: '' };

    // Only a key comes with Alt, so an ESC before a paste or a click was the Escape key.
    const isAfterEscapeKey = hasAlt && (seen === PASTE_START || /^\[[<M]/.test(seen));
    return [isAfterEscapeKey ? ESCAPE_KEY : null, event];
  }

  #takePasted(paste: State & { in: 'paste' }, character: string): InputEvent | null {
    paste.tail += character;
    if (paste.tail === PASTE_END) {
      this.#state = TEXT;
      return { type: 'paste', text: paste.text };
    }
    if (PASTE_END.startsWith(paste.tail)) return null;

    const kept = character === ESC ? ESC : '';
    const settled = paste.tail.slice(0, paste.tail.length - kept.length);
    if (paste.text.length < MAX_PASTE_LENGTH) paste.text += settled;
    paste.tail = kept;
    return null;
  }
}

function isComplete(seen: string): boolean {
  if (seen.startsWith('[M')) return seen.length >= LEGACY_MOUSE_LENGTH;
  return /^\[\d+\$$/.test(seen) || (seen !== '[[' && !/[ -?]$/.test(seen));
}

function readWhole(seen: string, hasAlt: boolean): InputEvent | null {
  if (!seen.startsWith('[M')) return readSequence(seen.slice(1), hasAlt);

  const value = (index: number): number => seen.charCodeAt(index) - 32;
  return readMouse(value(2), value(3), value(4));
}
