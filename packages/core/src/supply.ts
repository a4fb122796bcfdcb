import { hashOf, type Rng } from './random/index.ts';
import type { Refusal } from './refusal.ts';
import type { Schema } from './schema.ts';
import { cleanText } from './text/index.ts';

const MARK_DIGITS = 10;

/** Lists that the daemon fetches for games, by name. Only a game knows what its items are. */
export type AnyStock = Readonly<Record<string, readonly unknown[]>>;

/** How a game gets material from outside. `Source` is the type of the list that it needs. */
export interface Supplier<Supply, Options, Source extends AnyStock = Stock> {
  /** The list's name. */
  readonly needs: string;
  /** For a daemon that has no such list, and would otherwise refuse to start the game. */
  readonly builtIn?: readonly unknown[];
  /** How a member writes an item of their own. Without it, they cannot. */
  readonly own?: OwnItems;
  /** Checks the supply in an exported match. */
  readonly schema: Schema<Supply>;
  /** Takes what one match needs from the stock. `used` marks it, so that a room avoids repeats. */
  draw(
    stock: Source,
    request: {
      readonly options: Options;
      readonly used: readonly string[];
      /** How many will play, or at most. */
      readonly players?: number;
    },
    rng: Rng,
  ): { readonly supply: Supply; readonly used: readonly string[] } | Refusal;
}

/** One thing that a member writes to make an item. */
export interface ItemField {
  readonly label: string;
  readonly maxLength: number;
  readonly isOptional?: true;
}

export interface OwnItems {
  /** What one is called: `question`. */
  readonly noun: string;
  /** The first names the item: no two may have it alike. */
  readonly fields: readonly ItemField[];
  /** The list's item for these clean values, one for each field. */
  itemOf(values: readonly string[]): object;
}

/** What an item of any list may say of itself. A host picks by pack and by category. */
export interface Labelled {
  readonly pack?: string;
  readonly category?: string;
  /** The name of the member who wrote it. A game keeps them from gaining by it. */
  readonly author?: string;
}

/** The one list that a supplier is given: the stock's, or else its own, or else an empty one. */
export function stockFor(
  { needs, builtIn = [] }: { readonly needs: string; readonly builtIn?: readonly unknown[] },
  stock: AnyStock,
): AnyStock {
  return { [needs]: stock[needs] ?? builtIn };
}

/** Follows an item's wording alone, so that it stays seen when its file is edited around it. */
export function markOf(text: string): string {
  return hashOf(wordingOf(text)).slice(0, MARK_DIGITS);
}

/** Keeps punctuation, which is all that tells `6 - 2` from `6 / 2`. */
export function wordingOf(text: string): string {
  return cleanText(text).trim().toLowerCase().replace(/\s+/g, ' ').normalize('NFC');
}

/** The stock of a game that names no other type: the questions that every daemon has. */
export type Stock = { readonly questions: readonly QuestionCard[] };

/** A trivia question, as the daemon reads it from a pack and hands it to a game. */
export interface QuestionCard extends Labelled {
  readonly questionText: string;
  readonly realAnswer: string;
  /** Other ways to write the truth. */
  readonly alternateSpellings: readonly string[];
  /** Believable wrong answers. */
  readonly decoys: readonly string[];
}

/** An item of the list `prompts`: something for players to write a line about. */
export interface PromptCard {
  readonly text: string;
  /** Lines that a bot may offer as its own. A host's prompts have none. */
  readonly lines: readonly string[];
}
