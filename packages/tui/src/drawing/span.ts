/** Only the terminal's own palette, less black and white, which vanish on one theme or the other. */
export type ThemeColour = 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan';

/** `@ann` is that player's own. */
export type Colour = ThemeColour | `@${string}`;

export const ACCENT: ThemeColour = 'cyan';

export interface Look {
  readonly colour?: Colour;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly inverse?: boolean;
  readonly underline?: boolean;
  readonly strike?: boolean;
  /** Whatever the terminal's theme, for what a camera reads. */
  readonly isWhiteOnBlack?: boolean;
}

/** A run of text with one look. It is clicked, and holds the cursor, wherever it ends up. */
export interface Span extends Look {
  readonly text: string;
  /** As wide as `text`, and shown in its place by a terminal without Unicode. */
  readonly ascii?: string;
  readonly onClick?: () => void;
  /** The terminal's cursor sits on its first cell. */
  readonly hasCaret?: boolean;
}

export type Row = readonly Span[];
export type Picture = readonly Row[];

/** Anything that can be part of a row. What is absent is left out. */
export type Part = string | Row | false | null | undefined;

export const BLANK: Row = [];

export function row(...parts: readonly Part[]): Row {
  // Every row of every frame passes here several times, and `flatMap` is slow.
  const spans: Span[] = [];
  for (const part of parts) {
    if (!part) continue;
    if (typeof part === 'string') spans.push({ text: part });
    else spans.push(...part);
  }
  return spans;
}

/** Gives every span these traits, except where it has its own. */
export function styled(traits: Omit<Span, 'text'>, ...parts: readonly Part[]): Row {
  return row(...parts).map((span) => ({ ...traits, ...span }));
}

export function inAscii(spans: Row): Row {
  return spans.map((span) => ({ ...span, text: span.ascii ?? span.text }));
}

export function dim(...parts: readonly Part[]): Row {
  return styled({ dim: true }, ...parts);
}

export function bold(...parts: readonly Part[]): Row {
  return styled({ bold: true }, ...parts);
}

export function tinted(colour: Colour | undefined, ...parts: readonly Part[]): Row {
  return styled({ colour }, ...parts);
}

export function clickable(onClick: (() => void) | undefined, ...parts: readonly Part[]): Row {
  return styled({ onClick }, ...parts);
}

export function joined(parts: readonly Part[], separator: Part): Row {
  return parts.filter(Boolean).flatMap((part, index) => row(index > 0 && separator, part));
}
