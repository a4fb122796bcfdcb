import { announce, type Context, type Seat } from '../../step.ts';
import { openVoteOf, recount } from './changing-votes.ts';
import { beginAccusation, beginStatements, beginTrial } from './day.ts';
import { bury } from './death.ts';
import { beginDefence, beginDiscussion, readyNeeded } from './discussion.ts';
import { finish, isStalemate, winnerOf } from './ending.ts';
import { beginNight, dawn, unresolved } from './night.ts';
import { FIRST_DAY, living, nameOf, seatsOf } from './state.ts';
import type { Accusation, State, Trial } from './state.ts';
import { andThen, stepTo, type MafiaStep } from './steps.ts';
import { countBallots, leadersOf, majorityOf, tallyOf } from './tally.ts';

/** The living who have yet to answer in this phase. */
export function awaited(state: State): Seat[] {
  const excused = excusedIn(state);
  return seatsOf(living(state)).filter((seat) => !excused.includes(seat));
}

function excusedIn({ phase, statements, day, players }: State): Seat[] {
  switch (phase.kind) {
    case 'night':
      return seatsOf(phase.picks);
    case 'statements':
      return seatsOf(statements.filter((statement) => statement.day === day));
    case 'discussion':
      return [...phase.ready];
    case 'accusation':
      return seatsOf(phase.votes);
    case 'defence':
      return seatsOf(players).filter((seat) => seat !== phase.accused);
    case 'trial':
      return [phase.accused, ...seatsOf(phase.votes)];
    case 'over':
      return seatsOf(players);
  }
}

/** Ends the phase early, if it has answers enough. */
export function closeIfSettled(state: State, context: Context): MafiaStep | null {
  const vote = openVoteOf(state);
  if (vote) return recount(state, vote, context);

  const { phase } = state;
  const isSettled =
    phase.kind === 'discussion'
      ? phase.ready.length >= readyNeeded(state)
      : awaited(state).length === 0;
  return isSettled ? closePhase(state, context) : null;
}

/** Ends the phase with the answers that it has, and begins whatever follows. */
export function closePhase(state: State, context: Context): MafiaStep {
  const { phase } = state;
  switch (phase.kind) {
    case 'night':
      return andThen(dawn(state, phase, context), (morning) => {
        return ending(morning) ?? beginStatements(morning, context);
      });
    case 'statements':
      if (state.options.discussion) return beginDiscussion(state, context);
      return beginAccusation(state, null, context);
    case 'discussion':
      if (state.day === FIRST_DAY) return beginNight(state, context);
      return beginAccusation(state, null, context);
    case 'defence':
      return beginTrial(state, phase.accused, context);
    case 'accusation':
      return closeAccusation(withPoll(state, phase), phase, context);
    case 'trial':
      return closeTrial(withPoll(state, phase), phase, context);
    case 'over':
      return stepTo(state);
  }
}

/** Keeps the answers of a phase that will never close, for the debrief and the game log. */
export function cutShort(state: State): State {
  const { phase } = state;
  switch (phase.kind) {
    case 'night':
      return { ...state, nights: [...state.nights, unresolved(phase.picks)] };
    case 'accusation':
    case 'trial':
      return withPoll(state, phase);
    default:
      return state;
  }
}

function withPoll(state: State, poll: Accusation | Trial): State {
  return { ...state, polls: [...state.polls, { ...poll, day: state.day }] };
}

function closeAccusation(state: State, { votes, runoff }: Accusation, context: Context): MafiaStep {
  const tally = tallyOf(votes);
  const counts = tally.map((count) => `${nameOf(state, count.seat)} ${count.votes}`);
  const result = stepTo(state, announce(`Votes: ${counts.join(', ') || 'none'}`));

  return andThen(result, () => {
    const { trial, defence, revote } = state.options;
    const accused = majorityOf(tally);
    if (accused !== null && defence) return beginDefence(state, accused, context);
    if (accused !== null && trial) return beginTrial(state, accused, context);

    const leaders = leadersOf(tally);
    if (leaders.length > 1 && revote && !runoff) return beginAccusation(state, leaders, context);
    return endDay(state, accused, context);
  });
}

function closeTrial(state: State, { accused, votes }: Trial, context: Context): MafiaStep {
  const { yes, no } = countBallots(votes);
  const result = stepTo(state, announce(`Votes: Yes ${yes}, No ${no}`));
  return andThen(result, () => endDay(state, yes > no ? accused : null, context));
}

export function endDay(state: State, executed: Seat | null, context: Context): MafiaStep {
  const judged = { ...state, verdict: { day: state.day, executed } };
  const sentence =
    executed === null
      ? stepTo(judged, announce('Nobody was executed'))
      : bury(judged, executed, 'executed');
  return andThen(sentence, (dusk) => ending(dusk) ?? beginNight(dusk, context));
}

function ending(state: State): MafiaStep | null {
  const winner = winnerOf(state);
  return winner || isStalemate(state) ? finish(state, winner) : null;
}
