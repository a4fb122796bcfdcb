import { isRefusal, refuse, type Refusal } from '../../refusal.ts';
import { confide, type Context, type Input } from '../../step.ts';
import type { Action } from './action.ts';
import { mayChangeVote, withdraw } from './changing-votes.ts';
import { accuse, judge, makeStatement, reveal } from './day.ts';
import { markReady } from './discussion.ts';
import { leave } from './leaving.ts';
import { pick } from './night.ts';
import { awaited, closeIfSettled, closePhase } from './phases.ts';
import { withPlayer, type Player, type State } from './state.ts';
import { andThen, stepTo, type MafiaStep } from './steps.ts';

export const NO_WILLS = refuse('no-wills', 'This match is played without wills.');

export function apply(state: State, input: Input<Action>, context: Context): MafiaStep | Refusal {
  if (input.type === 'timeout') return closePhase(state, context);

  const player = state.players[input.seat];
  if (!player) return refuse('no-seat', 'You have no seat in this match.');
  if (input.type === 'leave') return leave(state, player, context);
  if (player.death) return actWhileDead(state, player, input.action);
  if (input.action.type === 'will') return writeWill(state, player, input.action.text);
  if (!awaited(state).includes(player.seat) && !mayChangeVote(state, player.seat)) {
    return refuse('not-asked', 'Nothing more is asked of you in this phase.');
  }

  if (state.phase.kind === 'defence' && input.action.type === 'ready') {
    return closePhase(state, context);
  }

  const step = answer(state, player, input.action);
  if (isRefusal(step) || step.state === state) return step;
  const sequel = closeIfSettled(step.state, context);
  return sequel ? andThen(step, () => sequel) : step;
}

/** It is not logged, and touches no other view: who is busy writing is nobody's business. */
function writeWill(state: State, { seat }: Player, will: string): MafiaStep | Refusal {
  if (!state.options.wills) return NO_WILLS;
  const step = stepTo(withPlayer(state, seat, { will }), confide(seat, `Your will: ${will}`));
  return { ...step, touched: [seat] };
}

function actWhileDead(state: State, player: Player, action: Action): MafiaStep | Refusal {
  const { seat, presence } = player;
  if (action.type !== 'watch' || presence !== 'seated') {
    return refuse('dead', 'The dead cannot act.');
  }
  return { ...stepTo(withPlayer(state, seat, { presence: 'watching' })), touched: [seat] };
}

function answer(state: State, player: Player, action: Action): MafiaStep | Refusal {
  const { phase } = state;
  if (phase.kind === 'night' && action.type === 'pick') {
    return pick(state, phase, player, action.target);
  }
  if (phase.kind === 'statements' && action.type === 'state') {
    return makeStatement(state, player, action.text);
  }
  if (phase.kind === 'statements' && action.type === 'reveal') {
    return reveal(state, player);
  }
  if (phase.kind === 'discussion' && action.type === 'ready') {
    return markReady(state, phase, player);
  }
  if (action.type === 'withdraw') return withdraw(state, player);
  if (phase.kind === 'accusation' && action.type === 'accuse') {
    return accuse(state, phase, player, action.target);
  }
  if (phase.kind === 'trial' && action.type === 'judge') {
    return judge(state, phase, player, action.isGuilty);
  }
  return refuse('wrong-phase', 'That does not answer what is being asked now.');
}
