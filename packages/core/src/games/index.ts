import type { AnyGame } from '../game.ts';
import { bingo } from './bingo/index.ts';
import { bluffer } from './bluffer/index.ts';
import { codebreaker } from './codebreaker/index.ts';
import { dice } from './dice/index.ts';
import { expedition } from './expedition/index.ts';
import { mafia } from './mafia/index.ts';
import { pawncup } from './pawncup/index.ts';
import { pawns } from './pawns/index.ts';
import { punchline } from './punchline/index.ts';

/** Every game that Parlor offers, in the order in which they are listed. */
export const GAMES: readonly AnyGame[] = [
  mafia,
  codebreaker,
  bluffer,
  pawns,
  bingo,
  pawncup,
  expedition,
  punchline,
  dice,
];

export function findGame(id: string, games: readonly AnyGame[] = GAMES): AnyGame | undefined {
  return games.find((game) => game.id === id.toLowerCase());
}
