import * as z from 'zod';
import { seconds, type OptionSpecs, type Seat } from '../../sdk/index.ts';

export const MIN_PLAYERS = 5;
export const MAX_PLAYERS = 10;
export const MAX_REJECTIONS = 5;
/** So many successes, or so many failures, decide the match. */
export const GOAL = 3;

const TABLES: Readonly<Record<number, { traitors: number; teams: readonly number[] }>> = {
  5: { traitors: 2, teams: [2, 3, 2, 3, 3] },
  6: { traitors: 2, teams: [2, 3, 4, 3, 4] },
  7: { traitors: 3, teams: [2, 3, 3, 4, 4] },
  8: { traitors: 3, teams: [3, 4, 4, 5, 5] },
  9: { traitors: 3, teams: [3, 4, 4, 5, 5] },
  10: { traitors: 4, teams: [3, 4, 4, 5, 5] },
};

export function traitorCount(players: number): number {
  return TABLES[players]?.traitors ?? 0;
}

export function teamSizes(players: number): readonly number[] {
  return TABLES[players]?.teams ?? [];
}

/** How many sabotages fail this expedition. They are counted from 1. */
export function sabotagesToFail(players: number, expedition: number): number {
  return expedition === 4 && players >= 7 ? 2 : 1;
}

export interface ExpeditionOptions {
  readonly guide: boolean;
  readonly teamSeconds: number;
  readonly voteSeconds: number;
  readonly actSeconds: number;
  readonly huntSeconds: number;
  readonly revealSeconds: number;
}

export const OPTIONS: OptionSpecs<ExpeditionOptions> = {
  guide: {
    kind: 'switch',
    default: true,
    label: 'Guide',
    help: 'One loyal player knows the traitors, and must not be found by the Hunter.',
  },
  teamSeconds: seconds(90, 'Naming a team', 'How long the leader has to name a team.'),
  voteSeconds: seconds(60, 'Voting', 'How long everyone has to talk and vote.'),
  actSeconds: seconds(30, 'The expedition', 'How long the team has to help or sabotage.'),
  huntSeconds: seconds(90, 'The hunt', 'How long the Hunter has to name the Guide.'),
  revealSeconds: seconds(6, 'Reveal', "How long the votes, and a team's result, stay on show."),
};

const seat = z.int().min(0);

export const ACTION = z.discriminatedUnion('type', [
  z.object({ type: z.literal('name'), member: seat }),
  z.object({ type: z.literal('restart') }),
  z.object({ type: z.literal('vote'), isFor: z.boolean() }),
  z.object({ type: z.literal('act'), sabotages: z.boolean() }),
  z.object({ type: z.literal('hunt'), target: seat }),
]);

export type ExpeditionAction = z.infer<typeof ACTION>;

export type Role = 'Explorer' | 'Guide' | 'Traitor' | 'Hunter';
export type Side = 'loyal' | 'traitors';

export function sideOf(role: Role | undefined): Side {
  return role === 'Traitor' || role === 'Hunter' ? 'traitors' : 'loyal';
}

/** A team that was voted on. All of it is public. */
export interface Proposal {
  readonly expedition: number;
  readonly leader: Seat;
  readonly team: readonly Seat[];
  /** By seat. */
  readonly votes: readonly boolean[];
  /** Null unless the team has been and come back. */
  readonly sabotages: number | null;
}

export interface Ending {
  readonly kind: 'over';
  readonly winner: Side;
  readonly cause: 'rejections' | 'failures' | 'successes';
  /** Whom the Hunter named. */
  readonly hunted: Seat | null;
}

export type Phase =
  | {
      readonly kind: 'naming' | 'voting' | 'tally' | 'acting' | 'report' | 'hunt';
      readonly endsAt: number;
    }
  | Ending;

/** What everyone knows. */
export interface Chronicle {
  readonly names: readonly string[];
  readonly options: ExpeditionOptions;
  readonly phase: Phase;
  readonly expedition: number;
  readonly leader: Seat;
  /** As far as the leader has named it. */
  readonly team: readonly Seat[];
  readonly proposals: readonly Proposal[];
  readonly left: readonly Seat[];
}

export interface ExpeditionState extends Chronicle {
  readonly roles: readonly Role[];
  /** By seat, in this phase: a vote for the team, or a sabotage. Null until it is given. */
  readonly answers: readonly (boolean | null)[];
  /** Who sabotaged each expedition so far. */
  readonly saboteurs: readonly (readonly Seat[])[];
}

export function teamSizeNow({ names, expedition }: Chronicle): number {
  return teamSizes(names.length)[expedition - 1] ?? 0;
}

export function isApproved({ votes }: Proposal): boolean {
  return votes.filter(Boolean).length * 2 > votes.length;
}

export function hasFailed({ votes, expedition, sabotages }: Proposal): boolean {
  return (sabotages ?? 0) >= sabotagesToFail(votes.length, expedition);
}

/** The teams that have been and come back. */
export function journeysOf({ proposals }: Chronicle): Proposal[] {
  return proposals.filter(({ sabotages }) => sabotages !== null);
}

export function rejectionsOf({ proposals, expedition }: Chronicle): number {
  return proposals.filter((one) => one.expedition === expedition && !isApproved(one)).length;
}

export function traitorsOf(roles: readonly Role[]): Seat[] {
  return [...roles.keys()].filter((one) => sideOf(roles[one]) === 'traitors');
}

/** Who has yet to vote, or to act. */
export function awaitedIn({ phase, names, team, answers, left }: ExpeditionState): Seat[] {
  if (phase.kind !== 'voting' && phase.kind !== 'acting') return [];
  const asked = phase.kind === 'voting' ? [...names.keys()] : team;
  return asked.filter((one) => answers[one] === null && !left.includes(one));
}

export interface Self {
  readonly seat: Seat;
  readonly role: Role;
  /** Empty for an Explorer. */
  readonly traitors: readonly Seat[];
  readonly answer: boolean | null;
}

export interface ExpeditionView extends Chronicle {
  /** Null for a spectator. */
  readonly me: Self | null;
  readonly awaited: readonly Seat[];
  /** For a moderator, and for all once the match is over. */
  readonly truth: Pick<ExpeditionState, 'roles' | 'saboteurs'> | null;
}

export function view(state: ExpeditionState, viewer: Seat | null): ExpeditionView {
  const { roles, answers, saboteurs, ...chronicle } = state;
  const role = roles[viewer ?? -1];
  const me =
    viewer === null || role === undefined
      ? null
      : {
          seat: viewer,
          role,
          traitors: role === 'Explorer' ? [] : traitorsOf(roles),
          answer: answers[viewer] ?? null,
        };
  const truth = state.phase.kind === 'over' ? { roles, saboteurs } : null;
  return { ...chronicle, me, awaited: awaitedIn(state), truth };
}

export function moderatorView(state: ExpeditionState): ExpeditionView {
  const { roles, saboteurs } = state;
  return { ...view(state, null), truth: { roles, saboteurs } };
}

export function namesAt({ names }: Chronicle, seats: readonly Seat[]): string[] {
  return seats.map((one) => names[one] ?? '');
}
