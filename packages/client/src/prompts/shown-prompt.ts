import type { Offer, PromptView } from '@parlor/core';
import type { Reply } from '@parlor/core/protocol';
import { clubEntry } from '../clubs.ts';
import type { Connection } from '../connection.ts';
import { isModerating } from '../members.ts';
import type { Situation } from '../situation.ts';

/** What a request comes to: a bare yes, or words for the player. */
export type Result = Reply | { readonly ok: boolean; readonly message: string };

export interface ShownChoice extends Offer {
  readonly run: () => Result | Promise<Result> | void;
}

/** The prompt that a screen shows: the daemon's, or what can be done while it asks nothing. */
export interface ShownPrompt extends PromptView {
  readonly title: string;
  readonly choices: readonly ShownChoice[];
  /** What its text is about, where `question` is worded the same for different things. */
  readonly topic?: string;
  readonly write?: (text: string) => Promise<Result>;
  /** Whether it takes the focus as it appears. */
  readonly isPressing: boolean;
  /** The choice that is marked at first, so that Enter alone takes it. */
  readonly usual?: string;
  /** The screen must not tell which choice is marked, so only a choice's own key marks it. */
  readonly isBlind?: boolean;
}

/** What a screen shows of a room. */
export type Page = 'match' | 'results' | 'final-board' | 'podium' | 'lobby';

/** What choices can have the screen do. */
export interface Screen {
  readonly connection: Connection;
  /** The daemon is this player's alone, so bots fill every table. */
  readonly isSolo: boolean;
  /** How a host ends a pause there: `Esc, then Resume`. */
  readonly howToResume: string;
  readonly open: (dialog: 'games' | 'settings' | 'night' | 'club' | 'debrief' | 'recap') => void;
  readonly show: (page: Page) => void;
  readonly copy: (text: string) => Result;
  /** Null where no file can be saved. */
  readonly exportMatch: (() => Promise<Result>) | null;
}

export type MaybeChoice = ShownChoice | false | null | undefined;

export function isAnswerable({ choices, text }: ShownPrompt): boolean {
  return choices.length > 0 || text !== undefined;
}

export function choicesOf(...candidates: readonly MaybeChoice[]): ShownChoice[] {
  return candidates.flatMap((choice) => choice || []);
}

/** Question files write the gap in a sentence as `<BLANK>`. */
export function withGaps(question: string): string {
  return question.replaceAll('<BLANK>', '_____');
}

export function daemonPrompt(prompt: PromptView, { connection }: Screen): ShownPrompt {
  const [first, second] = prompt.choices;
  const isFormality = !prompt.text && !second && !first?.confirm;
  return {
    ...prompt,
    title: 'Your turn',
    question: withGaps(prompt.caption ?? prompt.question),
    topic: prompt.question,
    isPressing: true,
    usual: isFormality ? first?.key : undefined,
    choices: prompt.choices.map((offer) => ({
      ...offer,
      run: () => connection.send({ type: 'choose', prompt: prompt.id, choice: offer.key }),
    })),
    write: (text) => connection.send({ type: 'write', prompt: prompt.id, text }),
  };
}

export function queueChoice(situation: Situation, { connection }: Screen): MaybeChoice {
  const { place } = situation;
  if (place === 'seated' || isModerating(situation)) return null;
  if (place === 'queued') {
    return { key: 'sit-out', label: 'Sit out', run: () => connection.send({ type: 'sitOut' }) };
  }
  return { key: 'queue', label: 'Join the queue', run: () => connection.send({ type: 'queue' }) };
}

export function clubChoice(situation: Situation, { open, isSolo }: Screen): MaybeChoice {
  const entry = isSolo ? null : clubEntry(situation);
  return entry && { key: 'club', label: entry.label, run: () => open('club') };
}

export function gameChoice({ may, isRunning, chosen }: Situation, { open }: Screen): MaybeChoice {
  if (isRunning || !may('chooseGame')) return null;
  return {
    key: 'game',
    label: chosen ? 'Another game' : 'Choose a game',
    run: () => open('games'),
  };
}
