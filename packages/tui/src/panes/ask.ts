import type { Offer, Question } from '@parlor/core';
import type { Result } from '../widgets/attempt.ts';

export interface Option extends Offer {
  readonly run: () => Result | Promise<Result> | void;
}

/** What the prompt pane shows: the daemon's prompt, or what can be done between matches. */
export interface Ask extends Question {
  readonly title: string;
  readonly choices: readonly Option[];
  /** What its text is about, where `question` is worded the same for different things. */
  readonly topic?: string;
  readonly write?: (text: string) => Promise<Result>;
  /** Refused text is usually put back to be corrected. Here it would spoil the next answer. */
  readonly dropsRefusedText?: true;
  /** Whether it takes the focus as it appears. */
  readonly isPressing: boolean;
  /** The choice that is marked at first, so that Enter alone takes it. */
  readonly usual?: string;
  /** The screen must not tell which choice is marked, so only a choice's own key marks it. */
  readonly isBlind?: boolean;
}

export function isAnswerable({ choices, text }: Ask): boolean {
  return choices.length > 0 || text !== undefined;
}
