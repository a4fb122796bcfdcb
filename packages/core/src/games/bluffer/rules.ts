import type { Deal } from '../../game.ts';
import { isRefusal, refuse, type Refusal } from '../../refusal.ts';
import { followedBy, tell, type Context, type Input, type Seat } from '../../step.ts';
import { isTruthOf, type BlufferSupply, type Comparison } from './card.ts';
import type { BlufferOptions } from './options.ts';
import {
  advance,
  askNextQuestion,
  finish,
  type BlufferContext,
  type BlufferStep,
} from './phases.ts';
import {
  authorOf,
  type Answers,
  type BlufferAction,
  type BlufferState,
  type Phase,
} from './state.ts';
import { tooFewQuestions } from './supply.ts';

export function setup(
  { names, options, supply }: Deal<BlufferOptions, BlufferSupply>,
  context: Context,
): BlufferStep | Refusal {
  if (supply.length < options.questions) return tooFewQuestions(supply.length, options.questions);

  const players = names.map((name) => ({ name, points: 0, hasLeft: false }));
  const deck = supply.slice(0, options.questions);
  return askNextQuestion({ options, players, deck, reveals: [] }, context);
}

export function apply(
  state: BlufferState,
  input: Input<BlufferAction>,
  context: BlufferContext,
): BlufferStep | Refusal {
  if (input.type === 'timeout') return advance(state, context);

  const step =
    input.type === 'leave'
      ? leave(state, input.seat)
      : act(state, input.seat, input.action, context.comparison);
  if (isRefusal(step)) return step;

  if (step.state.players.every(({ hasLeft }) => hasLeft)) {
    return followedBy(step, finish(step.state));
  }
  return haveAllAnswered(step.state) ? followedBy(step, advance(step.state, context)) : step;
}

/** What the phase is waiting for, or null if it waits only for the clock. */
export function answersOf(phase: Phase): Answers | null {
  if (phase.kind === 'lying') return phase.lies;
  return phase.kind === 'picking' ? phase.picks : null;
}

function haveAllAnswered(state: BlufferState): boolean {
  const author = authorOf(state);
  const isExcused = (seat: Seat): boolean =>
    seat === author || state.players[seat]?.hasLeft === true;
  return (
    answersOf(state.phase)?.every((answer, seat) => answer !== null || isExcused(seat)) ?? false
  );
}

/** A lie or a pick already made stands, so nobody's list changes under them. */
function leave(state: BlufferState, seat: Seat): BlufferStep {
  const player = state.players[seat];
  if (!player || player.hasLeft) return { state, notices: [], events: [], touched: [] };

  return {
    state: { ...state, players: state.players.with(seat, { ...player, hasLeft: true }) },
    notices: [],
    events: [],
  };
}

function act(
  state: BlufferState,
  seat: Seat,
  action: BlufferAction,
  comparison: Comparison,
): BlufferStep | Refusal {
  if (state.players[seat]?.hasLeft !== false) {
    return refuse('not-playing', 'You are not in this match.');
  }
  if (seat === authorOf(state)) return refuse('own-question', 'You wrote this question.');
  return action.type === 'lie'
    ? lie(state, seat, action.text, comparison)
    : pick(state, seat, action.choice);
}

function lie(
  state: BlufferState,
  seat: Seat,
  text: string,
  comparison: Comparison,
): BlufferStep | Refusal {
  const { phase } = state;
  if (phase.kind !== 'lying') return refuse('wrong-phase', 'The time for lies is over.');
  if (phase.lies[seat] !== null) return refuse('already-answered', 'Your lie is already in.');
  if (isTruthOf(phase.card, text, comparison)) {
    return refuse('told-the-truth', 'That is the truth! Write a lie instead.');
  }

  return {
    state: { ...state, phase: { ...phase, lies: phase.lies.with(seat, text) } },
    notices: [tell(seat, `Your lie: ${text}`, 'detail')],
    events: [{ action: 'Lie written', seat }],
  };
}

function pick(state: BlufferState, seat: Seat, choice: string): BlufferStep | Refusal {
  const { phase } = state;
  if (phase.kind !== 'picking') return refuse('wrong-phase', 'There is nothing to pick now.');
  if (phase.picks[seat] !== null) return refuse('already-answered', 'You have already picked.');
  if (!phase.lists[seat]?.includes(choice)) {
    return refuse('unknown-choice', 'That is not one of your choices.');
  }

  return {
    state: { ...state, phase: { ...phase, picks: phase.picks.with(seat, choice) } },
    notices: [tell(seat, `You picked: ${choice}`, 'detail')],
    events: [{ action: 'Answer picked', seat }],
  };
}
