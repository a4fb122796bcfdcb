import type { Seat } from '../../step.ts';
import { winsOf, type PawnsState, type Turn } from './state.ts';

/** Nothing in the pawn race is secret but the rolls to come. */
export interface PawnsView extends Pick<PawnsState, 'names' | 'race' | 'finished' | 'phase'> {
  /** Null for a spectator. */
  readonly seat: Seat | null;
  /** Races won, by seat. */
  readonly wins: readonly number[];
  readonly turnSeconds: number;
}

export function view(state: PawnsState, seat: Seat | null): PawnsView {
  const { names, race, finished, phase, options } = state;
  const wins = names.map((_, racer) => winsOf(finished, racer));
  return { seat, names, race, finished, phase, wins, turnSeconds: options.turnSeconds };
}

/** The turn, if it is the viewer's. */
export function ownTurn({ phase, race, seat }: PawnsView): Turn | null {
  return phase.kind === 'turn' && race.seats[phase.colour] === seat ? phase : null;
}
