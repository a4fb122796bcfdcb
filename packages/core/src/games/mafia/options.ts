import { seconds, type NumberSpec, type OptionSpecs, type SwitchSpec } from '../../options.ts';
import { refuse, type Refusal } from '../../refusal.ts';
import { PRESET_IDS, type Preset } from './presets.ts';
import { ROLES, type Role } from './roles/index.ts';

/** Citizens are never counted: they take whatever seats are left. */
export type CountedRole = Exclude<Role, 'citizen'>;

/** A match that began before an option existed lacks it, which reads as off. */
export interface Options extends Readonly<Record<CountedRole, number | 'auto'>> {
  readonly club: boolean;
  readonly preset: Preset;
  readonly reveal: boolean;
  readonly parity: boolean;
  readonly trial: boolean;
  readonly revote: boolean;
  readonly repeatHeal: boolean;
  readonly whispers: boolean;
  readonly discussion: boolean;
  readonly changeVotes: boolean;
  readonly defence: boolean;
  readonly wills: boolean;
  readonly firstDay: boolean;
  readonly deadSeeAll: boolean;
  readonly nightSeconds: number;
  readonly statementSeconds: number;
  readonly accusationSeconds: number;
  readonly trialSeconds: number;
  readonly discussionSeconds: number;
  readonly defenceSeconds: number;
  readonly countSeconds: number;
}

function count(role: CountedRole, max: number, help: string): NumberSpec {
  const label = ROLES[role].plural;
  return { kind: 'number', min: 0, max, default: 'auto', label, help, group: 'Roles' };
}

function rule(initial: boolean, label: string, help: string): SwitchSpec {
  return { kind: 'switch', default: initial, label, help, group: 'Rules' };
}

/** The dead do not see all, since at a club they sit beside the living. */
const CLUB: Partial<Options> = {
  preset: 'balanced',
  discussion: true,
  changeVotes: true,
  defence: true,
  wills: true,
  firstDay: true,
};

export const OPTIONS: OptionSpecs<Options> = {
  club: {
    kind: 'switch',
    default: false,
    implies: CLUB,
    label: 'Club rules',
    help: 'Balanced roles, a first day, discussion, changing votes, a defence and wills.',
    group: 'Style',
  },
  preset: {
    kind: 'choice',
    values: PRESET_IDS,
    default: 'classic',
    label: 'Preset',
    help: 'Decides every role count that is left on auto.',
    group: 'Roles',
  },
  mafia: count('mafia', 5, 'Plain mafiosi, who vote on a victim each night.'),
  godfather: count('godfather', 1, 'A mafioso whom a detective takes for a citizen.'),
  framer: count('framer', 2, 'Mafiosi who make a player look like mafia for a night.'),
  nurse: count('nurse', 4, 'They save one player from death each night.'),
  detective: count('detective', 4, "They learn one player's role each night."),
  blocker: count('blocker', 2, "They cancel one player's night action."),
  bodyguard: count('bodyguard', 2, 'They die in place of the player they guard.'),
  vigilante: count('vigilante', 2, 'They have one bullet each, to use at night.'),
  mason: count('mason', 4, 'Townsfolk who know each other.'),
  mayor: count('mayor', 1, 'Votes twice after revealing the role.'),
  jester: count('jester', 1, 'Wins alone by being executed.'),

  reveal: rule(false, 'Reveal the dead', 'Shows the role of each player who dies.'),
  parity: rule(false, 'Parity wins', 'The mafia win as soon as they equal the rest.'),
  trial: rule(true, 'Trial', 'The accused gets a trial; otherwise the accusation executes.'),
  revote: rule(true, 'Revote', 'A tied accusation is voted on once more, among the tied.'),
  repeatHeal: rule(true, 'Repeat heals', 'A nurse may heal the same player two nights running.'),
  whispers: rule(true, 'Whispers', 'The living may whisper to each other by day.'),
  discussion: rule(false, 'Discussion', 'Free talk before the accusation, until most are ready.'),
  changeVotes: rule(false, 'Changing votes', 'A vote by day can be moved or withdrawn.'),
  defence: rule(false, 'Defence', 'The accused has the floor before any verdict.'),
  wills: rule(false, 'Last wills', 'A will, written at any time, is read out at death.'),
  firstDay: rule(false, 'First day', 'The match opens with talk, and no execution.'),
  deadSeeAll: rule(false, 'The dead see all', 'The dead see every role and night pick.'),

  nightSeconds: seconds(45, 'Night', 'Seconds to pick a name at night.'),
  statementSeconds: seconds(90, 'Statements', 'Seconds to write a statement.'),
  accusationSeconds: seconds(60, 'Accusation', 'Seconds to accuse someone.'),
  trialSeconds: seconds(60, 'Trial', 'Seconds for the defence and the verdict.'),
  discussionSeconds: seconds(120, 'Discussion', 'Seconds of discussion, and of the first day.'),
  defenceSeconds: seconds(30, 'Defence', 'Seconds for which the accused has the floor.'),
  countSeconds: seconds(5, 'Count', 'Seconds for which a majority of changing votes must hold.'),
};

export function conflictIn({ defence, trial }: Options): Refusal | null {
  if (!defence || trial) return null;
  return refuse('bad-setup', 'A defence needs a trial. Have trial on, or defence off.');
}
