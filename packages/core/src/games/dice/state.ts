import * as z from 'zod';
import { seconds, type OptionSpecs, type Seat } from '../../sdk/index.ts';

export const FACES = [1, 2, 3, 4, 5, 6] as const;
export const MOST_DICE = 5;
export const MAX_PLAYERS = 12;

export interface DiceOptions {
  readonly wildOnes: boolean;
  readonly dice: number | 'auto';
  readonly turnSeconds: number;
  readonly revealSeconds: number;
}

export const OPTIONS: OptionSpecs<DiceOptions> = {
  wildOnes: {
    kind: 'switch',
    default: true,
    label: 'Ones are wild',
    help: 'A one counts as whichever face was bid.',
  },
  dice: {
    kind: 'number',
    min: 1,
    max: MOST_DICE,
    default: 'auto',
    label: 'Dice each',
    help: 'On auto, large tables start with fewer, so that a match takes about ten minutes.',
  },
  turnSeconds: seconds(
    30,
    'Each turn',
    'After this the player calls, or opens with the least bid.',
  ),
  revealSeconds: seconds(6, 'Showing the dice', 'How long the dice stay on show after a call.'),
};

const count = z
  .int()
  .min(0)
  .max(MOST_DICE * MAX_PLAYERS);

export const ACTION = z.discriminatedUnion('type', [
  z.object({ type: z.literal('bid'), count, face: z.literal(FACES) }),
  z.object({ type: z.literal('call') }),
  /** Has the prompt offer bids of this many more dice than the least raise. */
  z.object({ type: z.literal('jump'), by: count }),
]);

export type DiceAction = z.infer<typeof ACTION>;
export type Face = (typeof FACES)[number];

/** A claim that at least `count` of all the dice show `face`. */
export interface Bid {
  readonly count: number;
  readonly face: Face;
}

export interface MadeBid extends Bid {
  readonly seat: Seat;
}

/** A round that a call has ended. */
export interface Showdown {
  /** By seat. */
  readonly hands: readonly (readonly Face[])[];
  readonly bid: MadeBid;
  readonly caller: Seat;
  readonly found: number;
  readonly loser: Seat;
}

export interface Bidding {
  readonly kind: 'bidding';
  readonly seat: Seat;
  readonly endsAt: number;
  readonly jump: number;
}

export type Phase =
  | Bidding
  | { readonly kind: 'reveal'; readonly endsAt: number }
  | { readonly kind: 'over' };

export interface DiceState {
  readonly names: readonly string[];
  readonly options: DiceOptions;
  /** By seat. A player who is out has none. */
  readonly hands: readonly (readonly Face[])[];
  /** This round's, oldest first. */
  readonly bids: readonly MadeBid[];
  readonly showdowns: readonly Showdown[];
  /** Those who are out, the first to go first. */
  readonly out: readonly Seat[];
  /** Counts the prompts that have been given. */
  readonly asked: number;
  readonly phase: Phase;
}

export interface DiceView extends Omit<DiceState, 'hands'> {
  /** Null for a spectator. */
  readonly seat: Seat | null;
  readonly hand: readonly Face[];
  /** By seat: how many dice each has. */
  readonly counts: readonly number[];
}

export function view({ hands, ...state }: DiceState, seat: Seat | null): DiceView {
  const { phase } = state;
  // How high the player on turn is looking is their own business.
  const isPeeking = phase.kind === 'bidding' && phase.seat !== seat;
  return {
    ...state,
    asked: phase.kind === 'bidding' && !isPeeking ? state.asked : 0,
    phase: isPeeking ? { ...phase, jump: 0 } : phase,
    seat,
    hand: hands[seat ?? -1] ?? [],
    counts: hands.map(({ length }) => length),
  };
}

/** A table has about two dozen dice at most, since each round takes one away. */
export function startingDice({ dice }: DiceOptions, players: number): number {
  return dice === 'auto' ? Math.min(MOST_DICE, Math.floor(25 / players)) : dice;
}

export function sumOf(counts: readonly number[]): number {
  return counts.reduce((sum, one) => sum + one, 0);
}

export function countsFor(die: Face, face: Face, { wildOnes }: DiceOptions): boolean {
  return die === face || (wildOnes && die === 1);
}

export function matchesIn(hand: readonly Face[], face: Face, options: DiceOptions): number {
  return hand.filter((die) => countsFor(die, face, options)).length;
}

/** The fewest dice of this face that would raise the bid. */
export function leastCount(face: Face, last: Bid | undefined): number {
  if (!last) return 1;
  return face > last.face ? last.count : last.count + 1;
}

/** The least raise for each face, and `jump` dice more, as far as the table has that many. */
export function raises(last: Bid | undefined, total: number, jump = 0): Bid[] {
  return FACES.map((face) => ({ count: leastCount(face, last) + jump, face }))
    .filter((bid) => bid.count <= total)
    .sort((one, other) => one.count - other.count || one.face - other.face);
}

const FACE_NAMES = ['one', 'two', 'three', 'four', 'five', 'six'];

/** `1 six`, `3 sixes`. */
export function bidText({ count: dice, face }: Bid): string {
  const plural = face === 6 ? 'es' : 's';
  return `${dice} ${FACE_NAMES[face - 1]}${dice === 1 ? '' : plural}`;
}
