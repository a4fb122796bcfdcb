import type { AnyGame } from '../game.ts';
import { mayCommand } from '../protocol/index.ts';
import type { PlayerId, RoomCommand } from '../protocol/index.ts';
import { keyedRng } from '../random/index.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { stockFor, type AnyStock } from '../supply.ts';
import { gameNamed, optionsFor } from './look-ups.ts';
import type { Supplied } from './room-step.ts';
import type { Room } from './room.ts';

/** What must be fetched before a command can start a match, and how to draw from it. */
export interface SupplyRequest {
  readonly needs: string;
  readonly builtIn?: readonly unknown[];
  draw(stock: AnyStock): Supplied | Refusal;
}

export function supplyRequestFor(
  room: Room,
  by: PlayerId,
  command: RoomCommand,
  games: readonly AnyGame[],
): SupplyRequest | null {
  if (command.type !== 'start' || room.running || !mayCommand(room, by, 'start')) return null;
  const game = gameNamed(command.game ?? room.game ?? '', games);
  if (isRefusal(game) || !game.supplier) return null;

  const { supplier } = game;
  const players = Object.values(room.members).filter(({ place }) => place === 'queued').length;
  const request = { options: optionsFor(room, game), used: room.used, players };
  return {
    needs: supplier.needs,
    builtIn: supplier.builtIn,
    draw: (stock) =>
      supplier.draw(
        stockFor(supplier, stock),
        request,
        keyedRng(room.secret, `supply:${room.matches}`),
      ),
  };
}
