import * as z from 'zod';
import { seconds, type OptionSpecs, type PromptCard, type Seat } from '../../sdk/index.ts';

export const MAX_PLAYERS = 12;
export const MAX_LINE_LENGTH = 80;
/** In these, each prompt goes to two players. The round after them is the last. */
export const PAIRED_ROUNDS = 2;
export const POT = 1000;
export const SWEEP_BONUS = 250;

export interface PunchlineOptions {
  readonly audience: boolean;
  readonly writeSeconds: number;
  readonly voteSeconds: number;
  readonly revealSeconds: number;
}

export const OPTIONS: OptionSpecs<PunchlineOptions> = {
  audience: {
    kind: 'switch',
    default: true,
    label: 'Audience votes',
    help: "Spectators vote too, and each vote counts as much as a player's.",
  },
  writeSeconds: seconds(90, 'Writing', "How long everyone has for a round's lines."),
  voteSeconds: seconds(25, 'Voting', 'How long everyone has for each vote.'),
  revealSeconds: seconds(6, 'Reveal', 'How long the authors and the votes stay on show.'),
};

export const ACTION = z.discriminatedUnion('type', [
  z.object({ type: z.literal('write'), text: z.string().min(1) }),
  z.object({ type: z.literal('vote'), line: z.int().min(0) }),
]);

export type PunchlineAction = z.infer<typeof ACTION>;

export interface Entry {
  readonly author: Seat;
  /** Null until it is written. */
  readonly text: string | null;
}

/** One prompt, and the lines that compete for it, in an order that tells nothing. */
export interface Contest {
  readonly card: PromptCard;
  readonly entries: readonly Entry[];
}

export interface JudgedEntry extends Entry {
  readonly voters: readonly Seat[];
  /** The spectators' votes. */
  readonly cheers: number;
  readonly points: number;
  readonly isSweep: boolean;
}

/** A contest that has been settled, the best line last. */
export interface Verdict {
  readonly round: number;
  readonly prompt: string;
  readonly entries: readonly JudgedEntry[];
}

export interface Voting {
  readonly kind: 'voting';
  readonly endsAt: number;
  /** The index of the entry that each seat, and each spectator, has voted for. */
  readonly votes: readonly (number | null)[];
  readonly cheers: Readonly<Record<string, number>>;
}

export type Phase =
  | { readonly kind: 'writing' | 'reveal'; readonly endsAt: number }
  | Voting
  | { readonly kind: 'over' };

export interface PunchlineState {
  readonly names: readonly string[];
  readonly options: PunchlineOptions;
  /** The prompts to come. */
  readonly deck: readonly PromptCard[];
  readonly round: number;
  /** This round's that have not been settled. The first is the one that is voted on. */
  readonly contests: readonly Contest[];
  readonly verdicts: readonly Verdict[];
  readonly left: readonly Seat[];
  readonly phase: Phase;
}

export function isLastRound(round: number): boolean {
  return round > PAIRED_ROUNDS;
}

/** The contests for which this seat has yet to write. */
export function unwrittenBy({ contests }: PunchlineState, seat: Seat | null): Contest[] {
  return contests.filter(({ entries }) =>
    entries.some(({ author, text }) => author === seat && text === null),
  );
}

/** A pair's authors sit its vote out. In the last round all vote, if there is another's line. */
export function mayVote({ contests: [contest], round, left }: PunchlineState, seat: Seat): boolean {
  if (!contest || left.includes(seat)) return false;
  const others = contest.entries.filter(({ author }) => author !== seat);
  return isLastRound(round) ? others.length > 0 : others.length === contest.entries.length;
}

/** By seat. */
export function pointsOf({
  names,
  verdicts,
}: Pick<PunchlineState, 'names' | 'verdicts'>): number[] {
  const entries = verdicts.flatMap((verdict) => verdict.entries);
  return names.map((_, seat) =>
    entries.reduce((sum, { author, points }) => (author === seat ? sum + points : sum), 0),
  );
}

export type PhaseView =
  | {
      readonly kind: 'writing';
      readonly endsAt: number;
      /** By seat: how many lines each has yet to write. */
      readonly unwritten: readonly number[];
      /** The viewer's next. */
      readonly prompt: string | null;
    }
  | {
      readonly kind: 'voting';
      readonly endsAt: number;
      readonly prompt: string;
      readonly lines: readonly string[];
      /** Indexes of `lines`: the viewer's own, and the one that they voted for. */
      readonly own: number | null;
      readonly vote: number | null;
      readonly mayVote: boolean;
      /** Only a count, as the names of those who do not vote would tell the authors. */
      readonly votes: number;
    }
  | { readonly kind: 'reveal'; readonly endsAt: number }
  | { readonly kind: 'over' };

export interface PunchlineView extends Pick<
  PunchlineState,
  'names' | 'options' | 'round' | 'verdicts' | 'left'
> {
  /** Null for a spectator. */
  readonly seat: Seat | null;
  readonly phase: PhaseView;
}

export function view(state: PunchlineState, seat: Seat | null): PunchlineView {
  const { names, options, round, verdicts, left } = state;
  return { names, options, round, verdicts, left, seat, phase: phaseView(state, seat) };
}

function phaseView(state: PunchlineState, seat: Seat | null): PhaseView {
  const { phase, names, contests } = state;
  switch (phase.kind) {
    case 'writing':
      return {
        kind: 'writing',
        endsAt: phase.endsAt,
        unwritten: names.map((_, writer) => unwrittenBy(state, writer).length),
        prompt: unwrittenBy(state, seat)[0]?.card.text ?? null,
      };
    case 'voting': {
      const entries = contests[0]?.entries ?? [];
      const own = entries.findIndex(({ author }) => author === seat);
      return {
        kind: 'voting',
        endsAt: phase.endsAt,
        prompt: contests[0]?.card.text ?? '',
        lines: entries.map(({ text }) => text ?? ''),
        own: own === -1 ? null : own,
        vote: phase.votes[seat ?? -1] ?? null,
        mayVote: seat !== null && mayVote(state, seat),
        votes: phase.votes.filter((vote) => vote !== null).length,
      };
    }
    case 'reveal':
      return { kind: 'reveal', endsAt: phase.endsAt };
    case 'over':
      return phase;
  }
}
