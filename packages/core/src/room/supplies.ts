import type { AnyGame } from '../game.ts';
import { findGame } from '../games/index.ts';
import { mayCommand } from '../protocol/index.ts';
import type { PackList, PlayerId, QueryOf, RoomCommand } from '../protocol/index.ts';
import { keyedRng } from '../random/index.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { stockFor, type AnyStock } from '../supply.ts';
import { libraryOf } from './library.ts';
import { gameNamed, nextEntryOf, optionsFor } from './look-ups.ts';
import { authorNameOf, ownItemsOf } from './own-items.ts';
import { packsIn, pickedFrom, supplierNamed, unknownPick, type AnySupplier } from './packs.ts';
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
    draw(stock) {
      const items = pickedFrom(listsFor(room, supplier, stock), picksFor(room, game));
      if (isRefusal(items)) return items;
      const rng = keyedRng(room.secret, `supply:${room.matches}`);
      return supplier.draw({ [supplier.needs]: items }, request, rng);
    },
  };
}

/** The operator's items, and the members'. */
function listsFor(room: Room, supplier: AnySupplier, stock: AnyStock): (readonly unknown[])[] {
  const { needs, own } = supplier;
  return [stockFor(supplier, stock)[needs] ?? [], ownItemsOf(room, needs, own)];
}

function picksFor(room: Room, { id, supplier }: AnyGame): readonly string[] {
  const entry = nextEntryOf(room);
  const usual = libraryOf(room).picks[supplier?.needs ?? ''] ?? [];
  return (entry?.game === id ? entry.packs : undefined) ?? usual;
}

/** A list that must be fetched to see whether it has the packs that were named. */
export interface PackCheck {
  readonly needs: string;
  check(stock: AnyStock): Refusal | undefined;
}

/** A misspelt pack is refused as it is named, and not when its game starts an hour later. */
export function packChecksFor(
  room: Room,
  command: RoomCommand | QueryOf<'plan'>,
  games: readonly AnyGame[],
): PackCheck[] {
  function checkOf(
    supplier: AnySupplier | Refusal | undefined,
    picks: readonly string[] = [],
  ): PackCheck[] {
    if (!supplier || isRefusal(supplier) || picks.length === 0) return [];
    const check = (stock: AnyStock): Refusal | undefined =>
      unknownPick(listsFor(room, supplier, stock), picks);
    return [{ needs: supplier.needs, check }];
  }

  if (command.type === 'pickPacks') {
    return checkOf(supplierNamed(room, command.list, games), command.packs);
  }
  const entries = 'entries' in command ? command.entries : undefined;
  return (entries ?? []).flatMap(({ game, packs }) =>
    checkOf(findGame(game, games)?.supplier, packs),
  );
}

/** A list's packs as one member may see them. `fetched` is the operator's part of it. */
export function packListOf(
  room: Room,
  asker: PlayerId,
  supplier: AnySupplier,
  source: { readonly fetched: AnyStock | Refusal; readonly games: readonly AnyGame[] },
): PackList {
  const { fetched, games } = source;
  const { needs: list, own } = supplier;
  const { picks, items } = libraryOf(room);
  const added = items.filter((item) => item.list === list);
  const authors = added.map((item) => authorNameOf(room, item));
  return {
    list,
    games: games.filter((game) => game.supplier?.needs === list).map(({ id }) => id),
    packs: packsIn(listsFor(room, supplier, isRefusal(fetched) ? { [list]: [] } : fetched)),
    picked: picks[list] ?? [],
    fault: isRefusal(fetched) ? fetched.message : null,
    form: own ? { noun: own.noun, fields: own.fields } : null,
    yours: added
      .filter(({ author }) => author.id === asker)
      .map(({ number, values }) => ({ number, text: values[0] ?? '' })),
    authors: [...new Set(authors)].map((name) => ({
      name,
      count: authors.filter((author) => author === name).length,
    })),
  };
}
