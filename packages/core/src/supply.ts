import type { ZodType } from 'zod';
import type { Rng } from './random/index.ts';
import type { Refusal } from './refusal.ts';

/** Lists that the daemon fetches for games, by name. Only a game knows what its items are. */
export type AnyStock = Readonly<Record<string, readonly unknown[]>>;

/** How a game gets material from outside. `Source` is the type of the list that it needs. */
export interface Supplier<Supply, Options, Source extends AnyStock = Stock> {
  /** The list's name. A daemon that has no such list refuses to start the game. */
  readonly needs: string;
  /** Checks the supply in an exported match. */
  readonly schema: ZodType<Supply>;
  /** Takes what one match needs from the stock. `used` marks it, so that a room avoids repeats. */
  draw(
    stock: Source,
    request: { readonly options: Options; readonly used: readonly string[] },
    rng: Rng,
  ): { readonly supply: Supply; readonly used: readonly string[] } | Refusal;
}

/** The one list that a supplier is given. It is empty if the stock lacks it. */
export function stockFor({ needs }: { readonly needs: string }, stock: AnyStock): AnyStock {
  return { [needs]: stock[needs] ?? [] };
}

/** The stock of a game that names no other type: the questions that every daemon has. */
export type Stock = { readonly questions: readonly QuestionCard[] };

/** A trivia question, as the daemon reads it from a pack and hands it to a game. */
export interface QuestionCard {
  readonly questionText: string;
  readonly realAnswer: string;
  /** Other ways to write the truth. */
  readonly alternateSpellings: readonly string[];
  /** Believable wrong answers. */
  readonly decoys: readonly string[];
  readonly category?: string;
}
