import { counted } from '../../text/index.ts';
import type { Colour } from './board.ts';
import type { Race } from './state.ts';

export const COLOUR_NAMES: Readonly<Record<Colour, string>> = { white: 'White', black: 'Black' };

/** White's, and then Black's. */
export function positionsOf(names: readonly string[], { seats, pawns }: Race): [string, string] {
  const placeOf = (colour: Colour): string => {
    const { column, row } = pawns[colour];
    return `${COLOUR_NAMES[colour]} ${names[seats[colour]]}: column ${column}, row ${row}`;
  };
  return [placeOf('white'), placeOf('black')];
}

export function positionText(names: readonly string[], race: Race): string {
  return positionsOf(names, race).join('. ');
}

export function scoreText(wins: number): string {
  return counted(wins, 'win');
}
