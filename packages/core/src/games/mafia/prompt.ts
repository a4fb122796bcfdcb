import type { Banner, Will } from '../../game.ts';
import { MAX_CHAT_LENGTH } from '../../limits.ts';
import type { Choice, Prompt } from '../../prompt.ts';
import { refuse, type Refusal } from '../../refusal.ts';
import type { Seat } from '../../step.ts';
import type { Action } from './action.ts';
import { NO_WILLS } from './apply.ts';
import { FIRST_DAY, nameOf } from './state.ts';
import type { PendingDecision, View } from './view.ts';

/** The key of the choice that names a seat. It is not the name, which might be `Abstain`. */
export function choiceKeyOf(seat: Seat): string {
  return `seat:${seat}`;
}

export function promptOf(view: View): Prompt<Action> | null {
  const { task, mayChange } = view.me ?? {};
  if (mayChange) return asChangeOfVote(view, promptFor(view, mayChange));
  return task ? promptFor(view, task) : null;
}

function promptFor(view: View, task: PendingDecision): Prompt<Action> {
  switch (task.kind) {
    case 'pick':
      return nightPrompt(view, task);
    case 'state':
      return statementPrompt(view, task.canReveal);
    case 'ready':
      return discussionPrompt(view);
    case 'defend':
      return defencePrompt(view);
    case 'accuse':
      return accusationPrompt(view, task.targets);
    case 'judge':
      return trialPrompt(view, task.accused);
    case 'watch':
      return AFTERLIFE;
  }
}

/** The choices keep their numbers, and withdrawing comes last. */
function asChangeOfVote(view: View, prompt: Prompt<Action>): Prompt<Action> {
  const withdrawal = { hotkey: 'w', ...final('withdraw', 'Withdraw', { type: 'withdraw' }) };
  return {
    ...prompt,
    question: `${prompt.question} You ${ownVoteText(view)}, and may change that.`,
    choices: [...prompt.choices, withdrawal],
  };
}

function ownVoteText(view: View): string {
  const { phase, me } = view;
  const isOwn = ({ seat }: { readonly seat: Seat }): boolean => seat === me?.seat;
  if (phase.kind === 'trial') return `voted ${phase.votes.find(isOwn)?.isGuilty ? 'Yes' : 'No'}`;

  const target = phase.kind === 'accusation' ? phase.votes.find(isOwn)?.target : null;
  return typeof target === 'number' ? `voted for ${nameOf(view, target)}` : 'abstained';
}

export function willOf({ me, players }: View): Will<Action> | Refusal {
  if (me && players[me.seat]?.death) return refuse('dead', 'It is too late to write a will.');
  if (me?.will === undefined) return NO_WILLS;
  return { text: me.will, write: (text) => ({ type: 'will', text }) };
}

/** At night every living player's turn is secret, and offers the same names. */
export function secretTurnOf({ me, phase, players, cast }: View): Banner['secretTurn'] {
  if (!me || players[me.seat]?.death) return undefined;
  // Only a mayor's statement has a second choice, so where one was dealt, everyone's is hidden.
  if (me.task?.kind === 'state' && cast.mayor) return { choices: [] };
  if (phase.kind !== 'night') return undefined;

  const living = players.flatMap(({ seat, name, death }) =>
    death ? [] : [{ key: choiceKeyOf(seat), label: name }],
  );
  return { choices: cast.vigilante ? [...living, { key: 'refrain', label: 'Nobody' }] : living };
}

function idOf(view: View, stage: string): string {
  return `${stage}-${view.day}-${view.me?.askedAgain ?? 0}`;
}

function final(key: string, label: string, action: Action): Choice<Action> {
  return { key, label, confirm: true, action };
}

function names(view: View, type: 'pick' | 'accuse', targets: readonly Seat[]): Choice<Action>[] {
  return targets.map((target) =>
    final(choiceKeyOf(target), nameOf(view, target), { type, target }),
  );
}

function nightPrompt(view: View, task: Extract<PendingDecision, { kind: 'pick' }>): Prompt<Action> {
  const choices = names(view, 'pick', task.targets);
  if (task.refrain) choices.push(final('refrain', task.refrain, { type: 'pick', target: null }));
  return { id: idOf(view, 'night'), question: task.question, choices };
}

function statementPrompt(view: View, canReveal: boolean): Prompt<Action> {
  const choices = [final('pass', 'Pass', { type: 'state', text: null })];
  if (canReveal) choices.push(final('reveal', 'Reveal as Mayor', { type: 'reveal' }));

  return {
    id: idOf(view, canReveal ? 'statement-or-reveal' : 'statement'),
    question: canReveal
      ? 'Make your statement, pass, or reveal that you are the Mayor.'
      : 'Make your statement to the town, or pass.',
    choices,
    text: {
      maxLength: MAX_CHAT_LENGTH,
      placeholder: 'Whom do you suspect, and why?',
      read: (text) => ({ type: 'state', text }),
    },
  };
}

function discussionPrompt(view: View): Prompt<Action> {
  const next = view.day === FIRST_DAY ? 'for the night' : 'to vote';
  return {
    id: idOf(view, 'discussion'),
    question: `Talk in the chat. Are you ready ${next}?`,
    choices: [{ hotkey: 'r', ...final('ready', 'Ready', { type: 'ready' }) }],
  };
}

function defencePrompt(view: View): Prompt<Action> {
  return {
    id: idOf(view, 'defence'),
    question: 'You have the floor. Defend yourself in the chat, and then rest your case.',
    choices: [{ hotkey: 'r', ...final('rest', 'Rest my case', { type: 'ready' }) }],
  };
}

function accusationPrompt(view: View, targets: readonly Seat[]): Prompt<Action> {
  const isRevote = view.phase.kind === 'accusation' && view.phase.runoff !== null;
  return {
    id: idOf(view, isRevote ? 'revote' : 'accusation'),
    question: `${isRevote ? 'Revote: who' : 'Who'} do you think is mafia?`,
    choices: [
      ...names(view, 'accuse', targets),
      // Abstaining keeps one key, where a name's key changes as players die.
      { hotkey: '0', ...final('abstain', 'Abstain', { type: 'accuse', target: null }) },
    ],
  };
}

function trialPrompt(view: View, accused: Seat): Prompt<Action> {
  return {
    id: idOf(view, 'trial'),
    question: `Execute ${nameOf(view, accused)}?`,
    choices: [
      { hotkey: 'y', ...final('yes', 'Yes', { type: 'judge', isGuilty: true }) },
      { hotkey: 'n', ...final('no', 'No', { type: 'judge', isGuilty: false }) },
    ],
  };
}

const AFTERLIFE: Prompt<Action> = {
  id: 'dead',
  question: 'You are dead. Watch the rest, or leave?',
  isUntimed: true,
  choices: [
    { key: 'watch', label: 'Watch', hotkey: 'w', action: { type: 'watch' } },
    { key: 'leave', label: 'Leave', confirm: true, leaves: true },
  ],
};
