import type { InputEvent } from '../terminal/terminal.ts';

/** A key, and what it does. The footer, the help and the docs' table are made from these. */
export interface Binding {
  /** Names of keys (`enter`, `ctrl-c`), or single characters. */
  readonly keys: readonly string[];
  /** A few words for the help. */
  readonly does: string;
  /** A word for the footer. Without one, the footer leaves it out. */
  readonly hint?: string;
  /** How the keys are written, where naming each would be too long: `0-9`. */
  readonly label?: string;
  /** A text field gets the keys that it can use first, unless this says otherwise. */
  readonly beforeText?: 'always' | 'when-empty';
  /** Of two bindings with the same key the lower wins, and comes first in the footer. */
  readonly order?: number;
}

export interface KeyGroup {
  readonly title: string;
  readonly bindings: readonly Binding[];
}

/** A binding that is in force. */
export interface Handler {
  readonly binding: Binding;
  readonly run: (key: string) => void;
}

export function on(binding: Binding, run: Handler['run'], hint = binding.hint): Handler {
  return { binding: { ...binding, hint }, run };
}

/** A paste is no key, so nothing that is pasted can act. */
export function keyOf(event: InputEvent): string | null {
  if (event.type === 'key') return event.name;
  return event.type === 'character' ? event.text : null;
}

export function isDigit(key: string): boolean {
  return /^\d$/.test(key);
}

const KEY_LABELS: Readonly<Record<string, string>> = {
  ' ': 'Space',
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  escape: 'Esc',
  pageup: 'PgUp',
  pagedown: 'PgDn',
  'word-left': 'Ctrl-←',
  'word-right': 'Ctrl-→',
};

export function keyLabel(key: string): string {
  if (key.length === 1 && key !== ' ') return key;
  return KEY_LABELS[key] ?? key.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

export function labelOf({ label, keys }: Binding): string {
  return label ?? keys.map(keyLabel).join(' ');
}
