import { refuse, type Refusal } from '../../refusal.ts';
import { announce, tell, type Context, type Notice, type Seat } from '../../step.ts';
import { listed } from '../../text/index.ts';
import { ROLES } from './roles/index.ts';
import { living, nameOf, seatsOf, withPlayer } from './state.ts';
import type { Accusation, Player, State, Trial } from './state.ts';
import { enter, logged, stepTo, tellOthers, type MafiaStep } from './steps.ts';

export function beginStatements(state: State, context: Context): MafiaStep {
  return stepTo(enter(state, { kind: 'statements' }, state.options.statementSeconds, context));
}

export function makeStatement(state: State, player: Player, text: string | null): MafiaStep {
  const { seat, name } = player;
  const statements = [...state.statements, { day: state.day, seat, text }];
  // No name holds a space, so the verb keeps a player named `Votes` from posing as the game.
  const notice: Notice =
    text === null
      ? announce(`${name} passes`, 'detail')
      : { text: `${name} states: ${text}`, to: 'everyone', from: seat, quote: text };
  return logged(stepTo({ ...state, statements }, notice), 'Statement made', seat);
}

export function canReveal({ role, isRevealed }: Player): boolean {
  return ROLES[role].revealedVotes !== undefined && !isRevealed;
}

export function weightOf({ role, isRevealed }: Player): number {
  return isRevealed ? (ROLES[role].revealedVotes ?? 1) : 1;
}

/** Logged as a statement, since the game log names no role while a match runs. */
export function reveal(state: State, player: Player): MafiaStep | Refusal {
  if (!canReveal(player)) return refuse('cannot-reveal', 'You have nothing to reveal.');

  const { name, revealedVotes } = ROLES[player.role];
  const news = announce(
    `${player.name} is the ${name}, and now has ${revealedVotes} votes`,
    'good',
  );
  const step = stepTo(withPlayer(state, player.seat, { isRevealed: true }), news);
  return logged(step, 'Statement made', player.seat);
}

export function beginAccusation(
  state: State,
  runoff: readonly Seat[] | null,
  context: Context,
): MafiaStep {
  const phase: Accusation = { kind: 'accusation', runoff, votes: [] };
  const tied = runoff?.map((seat) => nameOf(state, seat));
  const news = announce(tied ? `A tie: revote between ${listed(tied)}` : 'Time to accuse');
  return stepTo(enter(state, phase, state.options.accusationSeconds, context), news);
}

/** Whom a seat may vote for. */
export function accusableBy(state: State, { runoff }: Accusation, voter: Seat): Seat[] {
  return (runoff ?? seatsOf(living(state))).filter((seat) => seat !== voter);
}

export function accuse(
  state: State,
  phase: Accusation,
  player: Player,
  target: Seat | null,
): MafiaStep | Refusal {
  if (target !== null && !accusableBy(state, phase, player.seat).includes(target)) {
    return refuse('bad-target', 'You cannot vote for that player.');
  }

  const { seat } = player;
  if (phase.votes.some((vote) => vote.seat === seat && vote.target === target)) {
    return voteKept(state, seat);
  }

  const votes = [...withoutVoteBy(phase.votes, seat), { seat, target, weight: weightOf(player) }];
  const words = target === null ? 'abstained' : `voted for ${nameOf(state, target)}`;
  return voteCast({ ...state, phase: { ...phase, votes } }, player, words);
}

export function beginTrial(state: State, accused: Seat, context: Context): MafiaStep {
  const { trialSeconds, defence } = state.options;
  const name = nameOf(state, accused);
  const trial = enter(state, { kind: 'trial', accused, votes: [] }, trialSeconds, context);
  if (defence) return stepTo(trial, announce(`The defence rests. Time for a verdict on ${name}`));
  return stepTo(
    trial,
    announce(`${name} is on trial`, 'bad'),
    tell(accused, 'Defend yourself in the chat while the others vote'),
  );
}

export function judge(state: State, phase: Trial, player: Player, isGuilty: boolean): MafiaStep {
  const { seat } = player;
  if (phase.votes.some((vote) => vote.seat === seat && vote.isGuilty === isGuilty)) {
    return voteKept(state, seat);
  }

  const votes = [...withoutVoteBy(phase.votes, seat), { seat, isGuilty, weight: weightOf(player) }];
  const words = `voted ${isGuilty ? 'Yes' : 'No'}`;
  return voteCast({ ...state, phase: { ...phase, votes } }, player, words);
}

export function withoutVoteBy<Cast extends { readonly seat: Seat }>(
  votes: readonly Cast[],
  voter: Seat,
): Cast[] {
  return votes.filter(({ seat }) => seat !== voter);
}

/** Nobody is asked anew, so a program that answers every prompt alike comes to rest. */
function voteKept(state: State, seat: Seat): MafiaStep {
  return { ...stepTo(state, tell(seat, 'Your vote stays as it is')), touched: [seat] };
}

function voteCast(state: State, { seat, name }: Player, words: string): MafiaStep {
  const notices = [
    tell(seat, `You ${words}`),
    tellOthers(state, seat, `${name} ${words}`, 'detail'),
  ];
  const askedAgain = state.options.changeVotes ? [...state.askedAgain, seat] : state.askedAgain;
  return logged(stepTo({ ...state, askedAgain }, ...notices), 'Vote cast', seat);
}
