import { listed } from '@parlor/core/text';
import { UsageError } from './usage.ts';

/** One flag. Parsing, the `GAME_DAEMON_*` variables and the help are all made from these. */
export interface Flag<Value> {
  /** Stands for the value in the help. A switch has none. */
  readonly placeholder: string | null;
  readonly help: string;
  /** The value when the flag is not given. */
  readonly fallback: Value;
  /** What parts a repeatable flag's values in its variable. */
  readonly separator?: string;
  /** `texts` is never empty. `source` names the flag or variable, for a `UsageError`. */
  read(texts: readonly string[], source: string): Value;
}

export type Flags = Readonly<Record<string, Flag<unknown>>>;
export type ValuesOf<Table extends Flags> = {
  readonly [Name in keyof Table]: Table[Name]['fallback'];
};

/** A kind of value. */
export interface Kind<Value> {
  /** Completes "--flag takes …". The text itself is never repeated, as it may be a secret. */
  readonly takes: string;
  parse(text: string): Value | undefined;
}

export const anyText: Kind<string> = { takes: 'some text', parse: (text) => text };

const onOrOff: Kind<boolean> = {
  takes: 'on or off',
  parse(text) {
    if (/^(1|true|on|yes)$/i.test(text)) return true;
    return /^(0|false|off|no)$/i.test(text) ? false : undefined;
  },
};

/** Ends in a slash. */
export const pageUrl: Kind<string> = {
  takes: 'a URL such as https://games.example.org/parlor, with no password, ? or #',
  parse(text) {
    if (!/^https?:\/\/[^@?#]+$/i.test(text) || !URL.canParse(text)) return undefined;
    return new URL(text).href.replace(/\/*$/, '/');
  },
};

export function wholeNumber(min: number, max: number): Kind<number> {
  return {
    takes: `a whole number from ${min} to ${max}`,
    parse: (text) => (/^\d+$/.test(text) ? within(Number(text), min, max) : undefined),
  };
}

export function decimal(min: number, max: number): Kind<number> {
  return {
    takes: `a number from ${min} to ${max}`,
    parse: (text) => (/^\d*\.?\d+$/.test(text) ? within(Number(text), min, max) : undefined),
  };
}

export function oneOf<const Word extends string>(...words: Word[]): Kind<Word> {
  return {
    takes: listed(words, 'or'),
    parse: (text) => words.find((word) => word === text.toLowerCase()),
  };
}

/** A flag with one value. Given twice, the last counts. */
export function single<Value, Fallback extends Value | null | undefined>(
  placeholder: string,
  kind: Kind<Value>,
  fallback: Fallback,
  help: string,
): Flag<Value | Fallback> {
  return {
    placeholder,
    help,
    fallback,
    read: (texts, source) => parseAs(kind, texts.at(-1) ?? '', source),
  };
}

export function repeatable<Value>(
  placeholder: string,
  kind: Kind<Value>,
  help: string,
  separator = ',',
): Flag<readonly Value[]> {
  return {
    placeholder,
    help,
    fallback: [],
    separator,
    read: (texts, source) => texts.map((text) => parseAs(kind, text, source)),
  };
}

export function toggle(help: string): Flag<boolean> {
  return {
    placeholder: null,
    help,
    fallback: false,
    read: (texts, source) => parseAs(onOrOff, texts.at(-1) ?? '', source),
  };
}

/** `dataDir` is `--data-dir`. */
export function flagName(key: string): string {
  return `--${key.replaceAll(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** As the help shows it: `--data-dir DIR`. */
export function flagUsage(key: string, { placeholder }: Flag<unknown>): string {
  return placeholder ? `${flagName(key)} ${placeholder}` : flagName(key);
}

/** `dataDir` is `GAME_DAEMON_DATA_DIR`. */
export function variableName(key: string): string {
  return `GAME_DAEMON_${key.replaceAll(/[A-Z]/g, '_$&').toUpperCase()}`;
}

function parseAs<Value>(kind: Kind<Value>, text: string, source: string): Value {
  const value = kind.parse(text);
  if (value === undefined) throw new UsageError(`${source} takes ${kind.takes}.`);
  return value;
}

function within(number: number, min: number, max: number): number | undefined {
  return number >= min && number <= max ? number : undefined;
}
