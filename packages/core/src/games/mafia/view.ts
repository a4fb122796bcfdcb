import type { Seat } from '../../step.ts';
import { castOf } from './cast.ts';
import { mayChangeVote } from './changing-votes.ts';
import { accusableBy, canReveal, weightOf } from './day.ts';
import { taskOf } from './night.ts';
import { awaited } from './phases.ts';
import type { Cast } from './presets.ts';
import type { AbilityId, Night, Role } from './roles/index.ts';
import { playerAt, seatsOf } from './state.ts';
import type { Dawn, Death, Phase, Player, Poll, State, Statement, Verdict } from './state.ts';
import { timerOf } from './steps.ts';
import { tallyOf, type Count } from './tally.ts';
import { alliesOf, allSeeing, confidantsOf } from './teams.ts';

export interface PlayerView {
  readonly seat: Seat;
  readonly name: string;
  readonly death: Death | null;
  /** Set where the viewer knows it for certain. A detective's findings can be wrong. */
  readonly role: Role | null;
  /** What their vote counts for. */
  readonly weight: number;
  /** Once it has been read out. */
  readonly will?: string;
}

/** What the viewer is being asked. */
export type PendingDecision =
  | {
      readonly kind: 'pick';
      readonly deed: AbilityId;
      readonly question: string;
      readonly targets: readonly Seat[];
      /** The label of the choice that picks nobody, if there is one. */
      readonly refrain: string | null;
    }
  | { readonly kind: 'state'; readonly canReveal: boolean }
  | { readonly kind: 'ready' }
  | { readonly kind: 'defend' }
  | { readonly kind: 'accuse'; readonly targets: readonly Seat[] }
  | { readonly kind: 'judge'; readonly accused: Seat }
  | { readonly kind: 'watch' };

/** What the viewer did on a past night. */
export interface Memory {
  readonly night: number;
  readonly deed: AbilityId;
  readonly target: Seat;
  readonly wasBlocked: boolean;
  /** What a detective was told. */
  readonly found: Role | null;
}

export interface Self {
  readonly seat: Seat;
  readonly role: Role;
  /** The other mafia, or the other masons. */
  readonly allies: readonly Seat[];
  readonly memories: readonly Memory[];
  readonly task: PendingDecision | null;
  /** How often in this phase their answer was dropped, or could be changed. */
  readonly askedAgain: number;
  /** The vote that they have cast, while they may change it. */
  readonly mayChange?: PendingDecision;
  /** While they may write one. It is empty until they do. */
  readonly will?: string;
}

/** Protocol 1 sends this as it is, so a field that it lacked is absent under the founding rules. */
export interface View {
  /** Null for a spectator, and for a moderator. */
  readonly me: Self | null;
  readonly isModerator?: true;
  /** By seat. */
  readonly players: readonly PlayerView[];
  /** The roles that were dealt, which is public. */
  readonly cast: Cast;
  readonly rules: {
    readonly parity: boolean;
    readonly trial: boolean;
    readonly changeVotes?: true;
  };
  readonly day: number;
  /** At night it holds the viewer's own pick, and for living mafia their team's. */
  readonly phase: Phase;
  readonly timer: State['timer'] | null;
  /** Who has yet to answer by day. At night it is empty: who is slow is a secret. */
  readonly awaited: readonly Seat[];
  /** The live count of an accusation, or of the mafia's vote for those who may see it. */
  readonly tally: readonly Count[];
  /** Every day's, oldest first. */
  readonly statements: readonly Statement[];
  /** Every vote that has closed, oldest first. */
  readonly polls: readonly Poll[];
  /** How the latest night and the latest day ended. */
  readonly dawn: Dawn | null;
  readonly verdict: Verdict | null;
  /** Empty until the match is over. */
  readonly nights: readonly Night[];
}

export function viewOf(state: State, seat: Seat | null): View {
  const viewer = seat === null ? null : playerAt(state, seat);
  return viewFor(state, viewer, viewer !== null && allSeeing(state).includes(viewer));
}

export function moderatorViewOf(state: State): View {
  return { ...viewFor(state, null, true), isModerator: true };
}

function viewFor(state: State, viewer: Player | null, seesAll: boolean): View {
  const allies = viewer ? seatsOf(alliesOf(state, viewer)) : [];
  const friends = viewer ? [viewer.seat, ...allies] : [];
  const acquaintances = seesAll ? seatsOf(state.players) : friends;
  const phase = seesAll ? state.phase : phaseSeenBy(state, viewer);
  const { parity, trial, changeVotes } = state.options;
  const isOver = phase.kind === 'over';

  return {
    me: viewer && selfOf(state, viewer, allies),
    players: state.players.map((player) => playerView(state, player, acquaintances)),
    cast: castOf(state.players.map(({ role }) => role)),
    rules: { parity, trial, ...(changeVotes && { changeVotes }) },
    day: state.day,
    phase,
    timer: isOver ? null : timerOf(state),
    awaited: phase.kind === 'night' ? [] : awaited(state),
    tally: liveTally(phase),
    statements: state.statements,
    polls: state.polls,
    dawn: state.dawn,
    verdict: state.verdict,
    nights: isOver ? state.nights : [],
  };
}

function playerView(state: State, player: Player, acquaintances: readonly Seat[]): PlayerView {
  const { seat, name, death, role, isRevealed, will } = player;
  const isPublic = state.phase.kind === 'over' || isRevealed || (death && state.options.reveal);
  const isKnown = isPublic || acquaintances.includes(seat);
  const seen = { seat, name, death, role: isKnown ? role : null, weight: weightOf(player) };
  return death && will ? { ...seen, will } : seen;
}

function phaseSeenBy(state: State, viewer: Player | null): Phase {
  const { phase } = state;
  if (phase.kind !== 'night') return phase;
  const visible = viewer && !viewer.death ? seatsOf(confidantsOf(state, viewer)) : [];
  return { ...phase, picks: phase.picks.filter(({ seat }) => visible.includes(seat)) };
}

function liveTally(phase: Phase): Count[] {
  if (phase.kind === 'night') return tallyOf(phase.picks.filter(({ deed }) => deed === 'kill'));
  return phase.kind === 'accusation' ? tallyOf(phase.votes) : [];
}

function selfOf(state: State, player: Player, allies: readonly Seat[]): Self {
  const { seat, role, death, will = '' } = player;
  const mayChange = mayChangeVote(state, seat) ? decisionOf(state, player) : null;
  const mayWriteWill = state.options.wills && !death && state.phase.kind !== 'over';
  return {
    seat,
    role,
    allies,
    memories: state.nights
      .map((night, index) => memoryOf(night, index + 1, player))
      .filter((memory) => memory !== null),
    task: taskFor(state, player),
    askedAgain: state.askedAgain.filter((asked) => asked === seat).length,
    ...(mayChange && { mayChange }),
    ...(mayWriteWill && { will }),
  };
}

function memoryOf(night: Night, number: number, { seat, death }: Player): Memory | null {
  const own = night.picks.find((pick) => pick.seat === seat);
  if (!own || own.target === null) return null;

  const sawDawn = !(death?.atNight && death.day === number);
  const wasBlocked = sawDawn && night.blocked.includes(seat);
  const found = night.findings.find((finding) => finding.seat === seat)?.role ?? null;
  return { night: number, deed: own.deed, target: own.target, wasBlocked, found };
}

function taskFor(state: State, player: Player): PendingDecision | null {
  if (state.phase.kind === 'over') return null;
  if (player.death) return player.presence === 'seated' ? { kind: 'watch' } : null;
  return awaited(state).includes(player.seat) ? decisionOf(state, player) : null;
}

function decisionOf(state: State, player: Player): PendingDecision | null {
  const { phase } = state;
  switch (phase.kind) {
    case 'night': {
      const { ability, targets } = taskOf(state, player);
      const { id, question, refrain = null } = ability;
      return { kind: 'pick', deed: id, question, targets, refrain };
    }
    case 'statements':
      return { kind: 'state', canReveal: canReveal(player) };
    case 'discussion':
      return { kind: 'ready' };
    case 'defence':
      return { kind: 'defend' };
    case 'accusation':
      return { kind: 'accuse', targets: accusableBy(state, phase, player.seat) };
    case 'trial':
      return { kind: 'judge', accused: phase.accused };
    case 'over':
      return null;
  }
}
