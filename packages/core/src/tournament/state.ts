import type { Game, Seat } from '../sdk/index.ts';

/** The game for two that a tournament is made of. */
export type Duel<State, Action, View, Options> = Game<State, Action, View, Options>;

export interface TournamentOptions {
  readonly rounds: number | 'auto';
  readonly breakSeconds: number;
}

export type TournamentAction<Action> =
  | { readonly type: 'play'; readonly action: Action }
  | { readonly type: 'watch'; readonly board: number };

export interface Board<State> {
  /** The tournament's seats, by the duel's. */
  readonly seats: readonly Seat[];
  readonly state: State;
}

/** One player's round. */
export interface Result {
  readonly round: number;
  readonly seat: Seat;
  /** Null for a bye, which counts as a win. */
  readonly rival: Seat | null;
  readonly won: boolean;
  /** Their score less their rival's, which breaks ties. */
  readonly margin: number;
}

/** What everybody may know. */
export interface Progress {
  readonly names: readonly string[];
  readonly round: number;
  readonly rounds: number;
  readonly results: readonly Result[];
  readonly left: readonly Seat[];
  readonly phase:
    | { readonly kind: 'playing' }
    | { readonly kind: 'break'; readonly endsAt: number; readonly seconds: number }
    | { readonly kind: 'over' };
}

export interface TournamentState<State, Options> extends Progress {
  readonly options: Options & TournamentOptions;
  /** This round's, the leaders' first. */
  readonly boards: readonly Board<State>[];
  /** By seat: the board that a waiting player has asked to watch. */
  readonly watching: readonly (number | null)[];
}

export interface TournamentView<View> extends Progress {
  /** Null for a spectator. */
  readonly seat: Seat | null;
  /** Who meets whom in this round. */
  readonly pairs: readonly (readonly Seat[])[];
  /** The board that the viewer plays at, or else watches. */
  readonly board: number;
  readonly isPlaying: boolean;
  readonly duel: View;
}

export interface Place {
  readonly seat: Seat;
  readonly wins: number;
  readonly margin: number;
  /** Orders the table: by wins, then margin, and those who left last. */
  readonly merit: number;
}

const MERIT_OF_A_WIN = 1e6;

/** The table, best first. */
export function placesOf({ names, results, left }: Progress): Place[] {
  const places = names.map((_, seat): Place => {
    const own = results.filter((result) => result.seat === seat);
    const wins = own.filter(({ won }) => won).length;
    const margin = own.reduce((sum, result) => sum + result.margin, 0);
    const merit = left.includes(seat) ? -MERIT_OF_A_WIN : wins * MERIT_OF_A_WIN + margin;
    return { seat, wins, margin, merit };
  });
  return places.sort((one, other) => other.merit - one.merit);
}

export function signed(margin: number): string {
  return margin > 0 ? `+${margin}` : String(margin);
}

/** Enough to find one winner, at least three for an evening's worth, and no more than there are rivals. */
export function roundsFor({ rounds }: TournamentOptions, players: number): number {
  const wanted = rounds === 'auto' ? Math.max(3, Math.ceil(Math.log2(players))) : rounds;
  return Math.min(wanted, players % 2 === 0 ? players - 1 : players);
}
