import type { Rng } from './random/index.ts';

/** A place at the table, counted from 0 in the order of the lobby queue. */
export type Seat = number;

/** Everyone in the room, or some seats and perhaps others. A moderator hears what spectators do. */
export type Audience =
  | 'everyone'
  | { readonly seats: readonly Seat[]; readonly spectators?: true; readonly moderator?: true };

/** Whether a seat, or a spectator (null), is part of an audience. */
export function isAmong(audience: Audience, seat: Seat | null): boolean {
  if (audience === 'everyone') return true;
  return seat === null ? audience.spectators === true : audience.seats.includes(seat);
}

/** How a line is shown. A `detail` repeats what a board draws. */
export type Tone = 'heading' | 'good' | 'bad' | 'detail';

/**
 * A `reply` answers the reader's own move, and stays in their chat even if it is a `detail`. A
 * `reveal` tells what a scene paces with `showAt`, so a screen holds it back until all has shown.
 */
export type NoticeCode = 'reply' | 'reveal';

/** A line of text. Notices alone must be enough to play a game. */
export interface Notice {
  readonly text: string;
  readonly to: Audience;
  readonly tone?: Tone;
  /** The seat whose words these are, as with a statement. */
  readonly from?: Seat;
  /** Those words alone, for a screen that shows who said them in its own way. */
  readonly quote?: string;
  readonly code?: NoticeCode;
  /** Someone who read it over a player's shoulder would learn their role. */
  readonly isSecret?: true;
}

export function announce(text: string, tone?: Tone): Notice {
  return { text, to: 'everyone', ...(tone && { tone }) };
}

export function tell(seats: Seat | readonly Seat[], text: string, tone?: Tone): Notice {
  return {
    text,
    to: { seats: typeof seats === 'number' ? [seats] : seats },
    ...(tone && { tone }),
  };
}

export function confide(seat: Seat, text: string, tone?: Tone): Notice {
  return { isSecret: true, ...tell(seat, text, tone) };
}

/**
 * An entry for the game log, such as `Vote cast`. It says who acted (null is the dealer) and has no
 * room for what they chose, since the operator may be playing.
 */
export interface GameEvent {
  readonly action: string;
  readonly seat: Seat | null;
}

/** What moves a match on. */
export type Input<Action> =
  | { readonly type: 'act'; readonly seat: Seat; readonly action: Action }
  | { readonly type: 'leave'; readonly seat: Seat }
  | { readonly type: 'timeout' };

export interface Context {
  /** Room time, in milliseconds. It steps back when the host adds time. */
  readonly now: number;
  readonly rng: Rng;
}

/** An accepted input's result. */
export interface Step<State> {
  /** Plain JSON. It shares every unchanged part with the state before, which is how it is stored. */
  readonly state: State;
  readonly notices: readonly Notice[];
  readonly events: readonly GameEvent[];
  /** The only seats whose views changed. Without it, anyone's may have, spectators' included. */
  readonly touched?: readonly Seat[];
}

/** `step`, with what was said and logged on the way to it. */
export function followedBy<State>(
  earlier: Pick<Step<State>, 'notices' | 'events'>,
  step: Step<State>,
): Step<State> {
  return {
    state: step.state,
    notices: [...earlier.notices, ...step.notices],
    events: [...earlier.events, ...step.events],
  };
}
