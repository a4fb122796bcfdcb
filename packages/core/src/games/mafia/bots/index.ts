import type { BotLevel, Seen } from '../../../game.ts';
import type { Rng } from '../../../random/index.ts';
import type { Action } from '../action.ts';
import { promptOf } from '../prompt.ts';
import type { PendingDecision, View } from '../view.ts';
import { changedVote, findsGuilty, preferredSuspect, shouldTakeOffice } from './day-play.ts';
import { mindOf, strangers, type Mind } from './mind.ts';
import { nightPick } from './night-play.ts';
import { willHeading, willOf } from './role-talk.ts';
import { randomStatement, statementOf } from './speech.ts';
import { isWaitingForPeople } from './waiting.ts';

export { remark } from './speech.ts';

/** The shortest and longest pause, in seconds. Jurors are slow, so that the accused is heard. */
const PAUSES: Readonly<Record<PendingDecision['kind'], readonly [number, number]>> = {
  pick: [1.5, 5],
  state: [2, 14],
  accuse: [2, 9],
  judge: [6, 12],
  watch: [1, 3],
  ready: [3, 18],
  defend: [3, 6],
};
const REMARK_PAUSE = [1.5, 3.5] as const;

export function bot(seen: Seen<View>, rng: Rng): Action | null {
  const { view, level } = seen;
  const { me } = view;
  if (!me) return null;
  if (!me.task) return me.mayChange && level !== 'easy' ? changedVote(mindOf(seen, me, rng)) : null;
  if (me.task.kind === 'watch') return { type: 'watch' };
  if (isWaitingForPeople(seen)) return null;

  const mind = mindOf(seen, me, rng);
  return level === 'easy' ? randomAction(mind) : consideredAction(mind, me.task);
}

/** Every answer is equally likely, and saying something counts as one answer. */
function randomAction(mind: Mind): Action {
  const prompt = promptOf(mind.view);
  const actions =
    prompt?.choices.flatMap((choice) => ('action' in choice ? choice.action : [])) ?? [];
  if (mind.me.task?.kind === 'state') actions.push({ type: 'state', text: randomStatement(mind) });
  return mind.rng.pick(actions);
}

function consideredAction(mind: Mind, task: Exclude<PendingDecision, { kind: 'watch' }>): Action {
  switch (task.kind) {
    case 'pick':
      return newWill(mind) ?? { type: 'pick', target: nightPick(mind, task.deed, task.targets) };
    case 'state':
      if (task.canReveal && shouldTakeOffice(mind)) return { type: 'reveal' };
      return { type: 'state', text: statementOf(mind) };
    case 'ready':
    case 'defend':
      return { type: 'ready' };
    case 'accuse':
      return { type: 'accuse', target: preferredSuspect(mind, task.targets) };
    case 'judge':
      return { type: 'judge', isGuilty: findsGuilty(mind, task.accused) };
  }
}

function newWill(mind: Mind): Action | null {
  const { view, me } = mind;
  if (me.will === undefined || me.will.startsWith(willHeading(view, me.seat))) return null;
  return { type: 'will', text: willOf(mind, preferredSuspect(mind, strangers(mind))) };
}

/** It depends on the kind of question and on the clock, and never on the role. */
export function thinking({ me, timer }: View, _level: BotLevel, rng: Rng): number {
  const [shortest, longest] = me?.task ? PAUSES[me.task.kind] : REMARK_PAUSE;
  const squeeze = Math.min(1, (timer?.seconds ?? Infinity) / 2 / longest);
  return (shortest + (longest - shortest) * rng.fraction()) * squeeze * 1000;
}
