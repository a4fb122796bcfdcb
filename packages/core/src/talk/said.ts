import type { Seat } from '../step.ts';

/** A line of open chat, or a player's words that the game quoted, such as a statement. */
export interface Said {
  readonly from: Seat;
  readonly text: string;
  /** The `phase` of a spectator's banner just after it was said. */
  readonly phase: string;
  readonly isBot: boolean;
  readonly isQuote: boolean;
}

/** What a bot needs to hold a conversation. */
export interface Talk {
  /** All that its seat has heard in this match, oldest first. */
  readonly said: readonly Said[];
  /** What it has heard in its team's secret chat. Nothing of it may be repeated in the open. */
  readonly inSecret?: readonly Said[];
  /** The seats that bots were dealt. */
  readonly bots: readonly Seat[];
  /** Room time. */
  readonly now: number;
}

/** A host who sets a clock of an hour means no limit, and not that bots should sit for half of it. */
const LONGEST_WAIT_SECONDS = 300;

/** The room time at which bots stop waiting for a person to speak: half-way through the clock. */
export function patienceEndsAt(timer: {
  readonly endsAt: number;
  readonly seconds: number;
}): number {
  const { endsAt, seconds } = timer;
  return endsAt - (seconds - Math.min(seconds / 2, LONGEST_WAIT_SECONDS)) * 1000;
}
