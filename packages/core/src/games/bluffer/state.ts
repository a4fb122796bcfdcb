import * as z from 'zod';
import type { Seat } from '../../step.ts';
import { cleanText, lengthOf } from '../../text/index.ts';
import { MAX_LIE_LENGTH, type Card } from './card.ts';
import type { BlufferOptions } from './options.ts';

function isWritable(text: string): boolean {
  return text !== '' && text === cleanText(text).trim() && lengthOf(text) <= MAX_LIE_LENGTH;
}

export const ACTION = z.discriminatedUnion('type', [
  z.object({ type: z.literal('lie'), text: z.string().refine(isWritable) }),
  z.object({ type: z.literal('pick'), choice: z.string() }),
]);

export type BlufferAction = z.infer<typeof ACTION>;

export interface Player {
  readonly name: string;
  readonly points: number;
  readonly hasLeft: boolean;
}

/** By seat; null until that player has answered. */
export type Answers = readonly (string | null)[];

export interface Lying {
  readonly kind: 'lying';
  readonly deadline: number;
  readonly card: Card;
  readonly lies: Answers;
}

export interface Picking {
  readonly kind: 'picking';
  readonly deadline: number;
  readonly card: Card;
  readonly lies: Answers;
  /** All that is on anyone's list, shuffled. */
  readonly choices: readonly string[];
  /** Each seat's part of the choices, in the same order. */
  readonly lists: readonly (readonly string[])[];
  readonly picks: Answers;
}

export type Phase =
  | Lying
  | Picking
  | { readonly kind: 'reveal'; readonly deadline: number }
  /** `card` is the question that was open, if everyone left before its reveal. */
  | { readonly kind: 'over'; readonly card?: Card };

export interface RevealedLie {
  /** As it stood in the lists. */
  readonly text: string;
  /** Empty for a decoy that filled a short list. */
  readonly authors: readonly Seat[];
  readonly victims: readonly Seat[];
}

/** How one question went. */
export interface Reveal {
  readonly question: string;
  /** In the order to show them, the most successful last. A decoy is here only if it was picked. */
  readonly lies: readonly RevealedLie[];
  /** As the pack spells it. */
  readonly truth: string;
  /** Those who picked the truth. */
  readonly finders: readonly Seat[];
  /** The points that each seat got for this question. */
  readonly gains: readonly number[];
  /** The seat that wrote the question, and sat it out. */
  readonly author?: Seat;
}

export interface BlufferState {
  readonly options: BlufferOptions;
  readonly players: readonly Player[];
  /** The questions still to come. */
  readonly deck: readonly Card[];
  readonly phase: Phase;
  readonly reveals: readonly Reveal[];
}

/** The question that has been asked and not revealed. */
export function openCardOf(phase: Phase): Card | undefined {
  return phase.kind === 'reveal' ? undefined : phase.card;
}

/** The seat that wrote the open question, and so sits it out. A lone player has nobody to cheat. */
export function authorOf({ phase, players }: Pick<BlufferState, 'phase' | 'players'>): Seat | null {
  const author = openCardOf(phase)?.author;
  const seat = players.findIndex(({ name }) => name === author);
  return seat === -1 || players.length === 1 ? null : seat;
}

export function seatsWhere<Item>(bySeat: readonly Item[], holds: (item: Item) => boolean): Seat[] {
  return bySeat.flatMap((item, seat) => (holds(item) ? [seat] : []));
}

export function namesOf(players: readonly Player[], seats: readonly Seat[]): string[] {
  return seats.flatMap((seat) => players[seat]?.name ?? []);
}
