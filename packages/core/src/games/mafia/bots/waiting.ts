import type { Seen } from '../../../game.ts';
import { patienceEndsAt } from '../../../talk/said.ts';
import { living, seatsOf } from '../state.ts';
import type { View } from '../view.ts';
import { hasPleaded, saidInThisPhase, talkOf } from './hearing.ts';

/** Whether a bot holds its answer back, to leave a person room to talk. */
export function isWaitingForPeople(seen: Seen<View>): boolean {
  const { view, talk } = seen;
  const { phase, timer } = view;
  if (!talk || !timer) return false;
  const people = seatsOf(living(view)).filter((seat) => !talk.bots.includes(seat));
  const isEarly = talk.now < patienceEndsAt(timer);

  if (phase.kind === 'trial') {
    const { accused } = phase;
    return isEarly && people.includes(accused) && !hasPleaded(view, talkOf(seen), accused);
  }
  if (phase.kind !== 'discussion') return false;

  const unready = people.filter((seat) => !phase.ready.includes(seat));
  if (2 * unready.length < people.length || people.length === 0) return false;
  return isEarly || saidInThisPhase(view, talkOf(seen)).some(({ from }) => unready.includes(from));
}
