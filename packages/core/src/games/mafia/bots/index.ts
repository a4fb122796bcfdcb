import type { BotLevel, Seen } from '../../../game.ts';
import type { Rng } from '../../../random/index.ts';
import type { Action } from '../action.ts';
import { promptOf } from '../prompt.ts';
import type { PendingDecision, View } from '../view.ts';
import { findsGuilty, preferredSuspect, shouldTakeOffice } from './day-play.ts';
import { mindOf, type Mind } from './mind.ts';
import { nightPick } from './night-play.ts';
import { randomStatement, statementOf, type Speaker } from './speech.ts';

export { remark } from './remarks.ts';

/** The shortest and longest pause, in seconds. Jurors are slow, so that the accused is heard. */
const PAUSES: Readonly<Record<PendingDecision['kind'], readonly [number, number]>> = {
  pick: [1.5, 5],
  state: [2, 10],
  accuse: [2, 7],
  judge: [6, 12],
  watch: [1, 3],
  ready: [25, 50],
  defend: [6, 10],
};
const REMARK_PAUSE = [1.5, 3.5] as const;

export function bot(seen: Seen<View>, rng: Rng): Action | null {
  const { view, level } = seen;
  const { me } = view;
  if (!me?.task) return null;
  if (me.task.kind === 'watch') return { type: 'watch' };
  if (level === 'easy') return randomAction({ view, me, rng });
  return consideredAction(mindOf(seen, me, rng), me.task);
}

/** Every answer is equally likely, and saying something counts as one answer. */
function randomAction(speaker: Speaker): Action {
  const prompt = promptOf(speaker.view);
  const actions =
    prompt?.choices.flatMap((choice) => ('action' in choice ? choice.action : [])) ?? [];
  if (prompt?.text) actions.push({ type: 'state', text: randomStatement(speaker) });
  return speaker.rng.pick(actions);
}

function consideredAction(mind: Mind, task: Exclude<PendingDecision, { kind: 'watch' }>): Action {
  switch (task.kind) {
    case 'pick':
      return { type: 'pick', target: nightPick(mind, task.deed, task.targets) };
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

/** It depends on the kind of question and on the clock, and never on the role. */
export function thinking({ me, timer }: View, _level: BotLevel, rng: Rng): number {
  const [shortest, longest] = me?.task ? PAUSES[me.task.kind] : REMARK_PAUSE;
  const squeeze = Math.min(1, (timer?.seconds ?? Infinity) / 2 / longest);
  return (shortest + (longest - shortest) * rng.fraction()) * squeeze * 1000;
}
