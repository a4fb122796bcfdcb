import type { Seat } from '../../step.ts';
import type { Options } from './options.ts';
import type { Night, NightPick, Role, Side } from './roles/role.ts';

export interface Death {
  /** `killed` does not say by whom. */
  readonly cause: 'killed' | 'executed' | 'left';
  /** Night 1 comes before day 1. */
  readonly day: number;
  readonly atNight: boolean;
}

export interface Player {
  readonly seat: Seat;
  readonly name: string;
  readonly role: Role;
  readonly death: Death | null;
  /** A mayor who has taken office. */
  readonly isRevealed: boolean;
  /** A dead player stays `seated` until they choose between watching and leaving. */
  readonly presence: 'seated' | 'watching' | 'gone';
  readonly will?: string;
}

export interface Statement {
  readonly day: number;
  readonly seat: Seat;
  /** Null is a pass. */
  readonly text: string | null;
}

export interface Vote {
  readonly seat: Seat;
  /** Null abstains. */
  readonly target: Seat | null;
  readonly weight: number;
}

export interface Ballot {
  readonly seat: Seat;
  readonly isGuilty: boolean;
  readonly weight: number;
}

export interface Accusation {
  readonly kind: 'accusation';
  /** In a revote, those who tied. */
  readonly runoff: readonly Seat[] | null;
  readonly votes: readonly Vote[];
}

export interface Trial {
  readonly kind: 'trial';
  readonly accused: Seat;
  readonly votes: readonly Ballot[];
}

export interface Discussion {
  readonly kind: 'discussion';
  readonly ready: readonly Seat[];
}

export interface Defence {
  readonly kind: 'defence';
  readonly accused: Seat;
}

export interface Nightfall {
  readonly kind: 'night';
  readonly picks: readonly NightPick[];
}

export type Phase =
  | Nightfall
  | { readonly kind: 'statements' }
  | Discussion
  | Accusation
  | Defence
  | Trial
  /** No winner is a draw. */
  | { readonly kind: 'over'; readonly winner: Side | null };

/** A vote that has closed. */
export type Poll = (Accusation | Trial) & { readonly day: number };

export interface Dawn {
  readonly day: number;
  readonly killed: readonly Seat[];
}

export interface Verdict {
  readonly day: number;
  readonly executed: Seat | null;
}

export interface Timer {
  readonly endsAt: number;
  readonly seconds: number;
}

/** The day of talk that may come before night 1. */
export const FIRST_DAY = 0;

export interface State {
  readonly options: Options;
  readonly players: readonly Player[];
  readonly day: number;
  readonly phase: Phase;
  readonly timer: Timer;
  /** Ends a phase of changing votes before its timer. A null result has no majority. */
  readonly countdown?: Timer & { readonly result: string | null };
  /** One entry for each time in this phase that a seat's answer was dropped, or could be changed. */
  readonly askedAgain: readonly Seat[];
  readonly nights: readonly Night[];
  readonly statements: readonly Statement[];
  readonly polls: readonly Poll[];
  readonly dawn: Dawn | null;
  readonly verdict: Verdict | null;
}

interface Roster<Member> {
  readonly players: readonly Member[];
}

export function playerAt<Member>({ players }: Roster<Member>, seat: Seat): Member {
  const player = players[seat];
  if (!player) throw new RangeError(`There is no seat ${seat}.`);
  return player;
}

export function nameOf(roster: Roster<{ readonly name: string }>, seat: Seat): string {
  return playerAt(roster, seat).name;
}

export function living<Member extends { readonly death: Death | null }>({
  players,
}: Roster<Member>): Member[] {
  return players.filter(({ death }) => death === null);
}

export function seatsOf(members: readonly { readonly seat: Seat }[]): Seat[] {
  return members.map(({ seat }) => seat);
}

export function withPlayer(state: State, seat: Seat, change: Partial<Player>): State {
  return { ...state, players: state.players.with(seat, { ...playerAt(state, seat), ...change }) };
}
