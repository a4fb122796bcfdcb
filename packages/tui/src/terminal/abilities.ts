/** What a terminal can show. */
export interface Abilities {
  readonly hasColour: boolean;
  readonly hasUnicode: boolean;
  /** It has no more than sixteen colours. */
  readonly hasFewColours?: boolean;
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** Terminal types with 256 colours or more. Windows names no type, and has them. */
const RICH_TYPES = /256|direct|kitty|alacritty|ghostty|wezterm|foot/i;

/** Reads `NO_COLOR`, `TERM` and the locale. `isUnicodeAssumed` decides where no locale is set. */
export function abilitiesOf(environment: Environment, isUnicodeAssumed: boolean): Abilities {
  const locale = environment.LC_ALL || environment.LC_CTYPE || environment.LANG;
  const { TERM, COLORTERM } = environment;
  return {
    hasColour: !environment.NO_COLOR,
    hasFewColours: TERM !== undefined && !COLORTERM && !RICH_TYPES.test(TERM),
    hasUnicode: locale ? /utf-?8/i.test(locale) : isUnicodeAssumed,
  };
}

/** Terminal types that do not know ANSI cursor movement. Windows names no type, and does. */
const DUMB_TYPES = /^(?:dumb|unknown|network|dialup|glasstty|emacs|vt52)(?:-|$)/i;

/** `type` is the value of `TERM`. */
export function isDumb(type = ''): boolean {
  return DUMB_TYPES.test(type);
}
