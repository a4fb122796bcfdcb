import type { Rng } from '../../../random/index.ts';
import type { Seat } from '../../../step.ts';

export const ROLE_IDS = [
  'mafia',
  'godfather',
  'framer',
  'nurse',
  'detective',
  'blocker',
  'bodyguard',
  'vigilante',
  'mason',
  'mayor',
  'jester',
  'citizen',
] as const;

export type Role = (typeof ROLE_IDS)[number];
export type Side = 'town' | 'mafia' | 'jester';
export type AbilityId =
  | 'block'
  | 'frame'
  | 'heal'
  | 'guard'
  | 'kill'
  | 'shoot'
  | 'check'
  | 'suspect';

/** Everything that sets one role apart. */
export interface RoleCard {
  readonly id: Role;
  readonly name: string;
  readonly plural: string;
  readonly side: Side;
  /** What its holder is told. */
  readonly summary: string;
  /** Members of a team know each other. */
  readonly team?: 'Mafia' | 'Masons';
  /** What a detective finds, if that is not the truth. */
  readonly looksLike?: Role;
  /** The weight of its vote once it has revealed itself. Other roles cannot reveal. */
  readonly revealedVotes?: number;
  readonly winsIfExecuted?: true;
  /** Its ability tonight. `deed` is the released name, here and in stored picks and views. */
  deed(self: Actor, context: NightContext): Ability;
}

/** Something done at night by picking a name. */
export interface Ability {
  /** A verb, which completes `You chose to … bob`. */
  readonly id: AbilityId;
  readonly question: string;
  /** The label of a choice that picks nobody. Without it, a name must be picked. */
  readonly refrain?: string;
  allows(target: Actor, self: Actor, context: NightContext): boolean;
  /** Adds the effect of all the unblocked picks for this ability. */
  resolve(night: Night, aims: readonly Aim[], context: NightContext, rng: Rng): Night;
}

export interface Actor {
  readonly seat: Seat;
  readonly card: RoleCard;
}

/** What a role may consult. */
export interface NightContext {
  readonly living: readonly Actor[];
  readonly earlierNights: readonly Night[];
  readonly repeatHeal: boolean;
}

export interface NightPick {
  readonly seat: Seat;
  readonly deed: AbilityId;
  readonly target: Seat | null;
}

/** A pick that names someone. */
export interface Aim {
  readonly seat: Seat;
  readonly target: Seat;
}

export interface Attack {
  readonly by: 'mafia' | 'vigilante';
  readonly target: Seat;
  /** The bodyguard who took the blow. */
  readonly guard: Seat | null;
  readonly killed: Seat | null;
}

export interface Finding extends Aim {
  readonly role: Role;
}

/** One night: the picks, and what came of them. */
export interface Night {
  readonly picks: readonly NightPick[];
  readonly blocked: readonly Seat[];
  readonly framed: readonly Seat[];
  readonly healed: readonly Seat[];
  readonly guards: readonly Aim[];
  readonly attacks: readonly Attack[];
  readonly findings: readonly Finding[];
}

export function isAnother(target: Actor, self: Actor): boolean {
  return target.seat !== self.seat;
}

export function isOutsideMafia(target: Actor): boolean {
  return target.card.side !== 'mafia';
}

export function targetsOf(aims: readonly Aim[]): Seat[] {
  return aims.map(({ target }) => target);
}
