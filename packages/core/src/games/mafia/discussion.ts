// The phases of talk alone: the first day, a day's discussion, and the defence.
import { announce, tell, type Context, type Seat } from '../../step.ts';
import { FIRST_DAY, living, nameOf, type Discussion, type Player, type State } from './state.ts';
import { enter, stepTo, tellOthers, type MafiaStep } from './steps.ts';

export function beginDiscussion(state: State, context: Context): MafiaStep {
  const phase: Discussion = { kind: 'discussion', ready: [] };
  const news =
    state.day === FIRST_DAY
      ? announce('The first day begins: talk, with no execution', 'heading')
      : announce('Discussion: talk freely before the vote');
  return stepTo(enter(state, phase, state.options.discussionSeconds, context), news);
}

export function markReady(state: State, phase: Discussion, { seat, name }: Player): MafiaStep {
  return stepTo(
    { ...state, phase: { ...phase, ready: [...phase.ready, seat] } },
    tell(seat, 'You are ready'),
    tellOthers(state, seat, `${name} is ready`, 'detail'),
  );
}

/** How many of the living must be ready to end a discussion early. */
export function readyNeeded(town: Parameters<typeof living>[0]): number {
  return Math.floor(living(town).length / 2) + 1;
}

export function beginDefence(state: State, accused: Seat, context: Context): MafiaStep {
  const name = nameOf(state, accused);
  return stepTo(
    enter(state, { kind: 'defence', accused }, state.options.defenceSeconds, context),
    announce(`${name} is on trial`, 'bad'),
    tellOthers(state, accused, `${name} has the floor for their defence`, 'detail'),
    tell(accused, 'Defend yourself in the chat. Nobody votes until you have finished'),
  );
}
