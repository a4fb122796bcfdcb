import { followedBy } from '../../step.ts';
import type { Context, Notice, Seat, Step, Tone } from '../../step.ts';
import type { Phase, State, Timer } from './state.ts';

export type MafiaStep = Step<State>;

export function stepTo(state: State, ...notices: readonly Notice[]): MafiaStep {
  return { state, notices, events: [] };
}

/** Joins a step and the one that follows from it. */
export function andThen(first: MafiaStep, next: (state: State) => MafiaStep): MafiaStep {
  return followedBy(first, next(first.state));
}

export function logged(step: MafiaStep, action: string, seat: Seat | null = null): MafiaStep {
  return { ...step, events: [...step.events, { action, seat }] };
}

/** Starts a phase and its clock. */
export function enter(state: State, phase: Phase, seconds: number, { now }: Context): State {
  return {
    ...withoutCountdown(state),
    phase,
    askedAgain: [],
    timer: { endsAt: now + seconds * 1000, seconds },
  };
}

export function withoutCountdown({ countdown: _countdown, ...state }: State): State {
  return state;
}

/** The clock that ends this phase. */
export function timerOf({ timer, countdown }: State): Timer {
  if (!countdown || countdown.endsAt >= timer.endsAt) return timer;
  return { endsAt: countdown.endsAt, seconds: countdown.seconds };
}

export function tellModerator(text: string): Notice {
  return { text, to: { seats: [], moderator: true }, isSecret: true };
}

/** A notice for the whole room but one seat, who is told in other words. */
export function tellOthers(state: State, but: Seat, text: string, tone: Tone): Notice {
  const seats = state.players.map(({ seat }) => seat).filter((seat) => seat !== but);
  return { text, to: { seats, spectators: true }, tone };
}
