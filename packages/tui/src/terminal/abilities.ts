/** What a terminal can show. */
export interface Abilities {
  readonly hasColour: boolean;
  readonly hasUnicode: boolean;
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** Reads `NO_COLOR` and the locale. `isUnicodeAssumed` decides when no locale is set at all. */
export function abilitiesOf(environment: Environment, isUnicodeAssumed: boolean): Abilities {
  const locale = environment.LC_ALL || environment.LC_CTYPE || environment.LANG;
  return {
    hasColour: !environment.NO_COLOR,
    hasUnicode: locale ? /utf-?8/i.test(locale) : isUnicodeAssumed,
  };
}

/** Terminal types that do not know ANSI cursor movement. Windows names no type, and does. */
const DUMB_TYPES = /^(?:dumb|unknown|network|dialup|glasstty|emacs|vt52)(?:-|$)/i;

/** `type` is the value of `TERM`. */
export function isDumb(type = ''): boolean {
  return DUMB_TYPES.test(type);
}
