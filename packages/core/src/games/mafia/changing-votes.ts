// With changeVotes, nobody's answer ends a vote. A countdown does, if the result holds.
import { refuse, type Refusal } from '../../refusal.ts';
import { announce, tell, type Context, type Seat } from '../../step.ts';
import { weightOf, withoutVoteBy } from './day.ts';
import { living, nameOf, type Accusation, type Player, type State, type Trial } from './state.ts';
import { stepTo, tellOthers, withoutCountdown, type MafiaStep } from './steps.ts';
import { countBallots, majorityOf, tallyOf } from './tally.ts';

/** When all have voted and nobody has a majority, there is more time to change sides. */
const COUNTS_IF_SPLIT = 3;

/** The vote under way, if its votes can be changed. */
export function openVoteOf({ phase, options }: State): Accusation | Trial | null {
  const isVote = phase.kind === 'accusation' || phase.kind === 'trial';
  return isVote && options.changeVotes ? phase : null;
}

export function mayChangeVote(state: State, voter: Seat): boolean {
  return openVoteOf(state)?.votes.some(({ seat }) => seat === voter) ?? false;
}

export function withdraw(state: State, { seat, name }: Player): MafiaStep | Refusal {
  const vote = openVoteOf(state);
  if (!vote || !mayChangeVote(state, seat))
    return refuse('no-vote', 'You have no vote to withdraw.');

  const phase =
    vote.kind === 'trial'
      ? { ...vote, votes: withoutVoteBy(vote.votes, seat) }
      : { ...vote, votes: withoutVoteBy(vote.votes, seat) };
  return stepTo(
    { ...state, phase, askedAgain: [...state.askedAgain, seat] },
    tell(seat, 'You withdrew your vote'),
    tellOthers(state, seat, `${name} withdrew their vote`, 'detail'),
  );
}

/** Starts, keeps or stops the countdown, after the votes or the voters have changed. */
export function recount(state: State, vote: Accusation | Trial, { now }: Context): MafiaStep {
  const voters = living(state).filter(({ seat }) => vote.kind !== 'trial' || seat !== vote.accused);
  const uncast = voters
    .filter((voter) => !vote.votes.some(({ seat }) => seat === voter.seat))
    .reduce((sum, voter) => sum + weightOf(voter), 0);
  const result = resultOf(state, vote, uncast);
  const { countdown, options } = state;

  if (result !== null && result === countdown?.result) return stepTo(state);
  if (result === null && uncast > 0) {
    if (!countdown) return stepTo(state);
    return stepTo(withoutCountdown(state), announce('The vote is open again'));
  }

  const seconds = options.countSeconds * (result === null ? COUNTS_IF_SPLIT : 1);
  const endsAt = now + seconds * 1000;
  return stepTo(
    { ...state, countdown: { endsAt, seconds, result } },
    announce(`${result ?? 'All have voted, with no majority'}. Last call for votes`),
  );
}

/** The majority that would stand however the rest voted, in words. */
function resultOf(state: State, vote: Accusation | Trial, uncast: number): string | null {
  if (vote.kind === 'trial') {
    const { yes, no } = countBallots(vote.votes);
    if (Math.abs(yes - no) <= uncast) return null;
    return `A majority says ${yes > no ? 'Yes' : 'No'}`;
  }
  const accused = majorityOf(tallyOf(vote.votes), uncast);
  return accused === null ? null : `A majority accuses ${nameOf(state, accused)}`;
}
