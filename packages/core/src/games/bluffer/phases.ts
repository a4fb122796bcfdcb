import { announce, followedBy } from '../../step.ts';
import type { Context, GameEvent, Notice, Step } from '../../step.ts';
import type { Comparison } from './card.ts';
import { dealChoices } from './choices.ts';
import { revealNotices } from './narration.ts';
import { revealOf } from './scoring.ts';
import {
  authorOf,
  openCardOf,
  type BlufferState,
  type Lying,
  type Phase,
  type Picking,
} from './state.ts';

export type BlufferStep = Step<BlufferState>;

export interface BlufferContext extends Context {
  readonly comparison: Comparison;
}

/** Closes the current phase and opens the next. */
export function advance(state: BlufferState, context: BlufferContext): BlufferStep {
  const { phase } = state;
  if (phase.kind === 'lying') return startPicking(state, phase, context);
  if (phase.kind === 'picking') return startReveal(state, phase, context);
  return askNextQuestion(state, context);
}

export function finish(state: BlufferState): BlufferStep {
  const card = openCardOf(state.phase);
  const phase: Phase = { kind: 'over', ...(card && { card }) };
  return { state: { ...state, phase }, notices: [], events: [] };
}

export function askNextQuestion(state: Omit<BlufferState, 'phase'>, { now }: Context): BlufferStep {
  const { options, players, reveals } = state;
  const [card, ...deck] = state.deck;
  if (!card) return finish({ ...state, phase: { kind: 'over' } });

  const deadline = now + options.lieSeconds * 1000;
  const phase: Lying = { kind: 'lying', deadline, card, lies: players.map(() => null) };
  const heading = `Question ${reveals.length + 1} of ${options.questions}: ${card.question}`;
  const isSatOut = authorOf({ phase, players }) !== null;
  return {
    state: { ...state, deck, phase },
    notices: [
      announce(heading, 'heading'),
      ...(isSatOut ? [announce(`${card.author} wrote this one, and sits it out`)] : []),
      announce('Write a lie that could pass for the truth'),
    ],
    events: [byDealer('Question asked')],
  };
}

function startPicking(
  state: BlufferState,
  lying: Lying,
  { now, rng, comparison }: BlufferContext,
): BlufferStep {
  const phase: Picking = {
    ...lying,
    ...dealChoices(lying, rng, comparison),
    kind: 'picking',
    deadline: now + state.options.pickSeconds * 1000,
    picks: state.players.map(() => null),
  };

  // Players have their own lists in their prompts.
  const forSpectators: Notice = {
    text: `The choices: ${phase.choices.map((choice) => `"${choice}"`).join(', ')}`,
    to: { seats: [], spectators: true },
    tone: 'detail',
  };
  return {
    state: { ...state, phase },
    notices: [announce('Pick the truth'), forSpectators],
    events: [byDealer('Choices offered')],
  };
}

function startReveal(state: BlufferState, picking: Picking, context: BlufferContext): BlufferStep {
  const { revealSeconds } = state.options;
  const author = authorOf(state);
  const reveal = { ...revealOf(picking, context.comparison), ...(author !== null && { author }) };
  const players = state.players.map((player, seat) => ({
    ...player,
    points: player.points + (reveal.gains[seat] ?? 0),
  }));

  const step: BlufferStep = {
    state: {
      ...state,
      players,
      reveals: [...state.reveals, reveal],
      phase: { kind: 'reveal', deadline: context.now + revealSeconds * 1000 },
    },
    notices: revealNotices(players, reveal),
    events: [byDealer('Answer revealed')],
  };
  return revealSeconds > 0 ? step : followedBy(step, askNextQuestion(step.state, context));
}

function byDealer(action: string): GameEvent {
  return { action, seat: null };
}
