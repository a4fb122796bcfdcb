// Sorts the items of a list into packs and categories, and keeps those that a host has picked.
import type { AnyGame } from '../game.ts';
import { MAX_PACK_NAME_LENGTH } from '../limits.ts';
import type { CommandOf, PackList, Tally } from '../protocol/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { wordingOf, type Labelled } from '../supply.ts';
import { listed, parseText } from '../text/index.ts';
import type { RoomDraft } from './draft.ts';
import { changeLibrary, libraryOf } from './library.ts';
import { MEMBERS_PACK } from './night-descriptions.ts';
import { amendNextEntry } from './next-entry.ts';
import { chosenGame } from './look-ups.ts';
import type { Room } from './room.ts';

/** The pack of an item that names none. */
const BUILT_IN = 'built-in';
const MOST_LISTED = 100;
const MOST_SUGGESTED = 12;

type Items = readonly unknown[];
export type AnySupplier = NonNullable<AnyGame['supplier']>;

/** A list's items by pack, and then by category. Those with no category are under ''. */
type Index = ReadonlyMap<string, ReadonlyMap<string, Items>>;

/** A daemon hands over the same list until its files change, so a long one is sorted once. */
const INDEXES = new WeakMap<Items, Index>();

function indexOf(items: Items): Index {
  const known = INDEXES.get(items);
  if (known) return known;

  const index = new Map<string, Map<string, unknown[]>>();
  for (const item of items) {
    const { pack = BUILT_IN, category = '' }: Labelled =
      typeof item === 'object' && item ? item : {};
    const categories = index.get(pack) ?? new Map<string, unknown[]>();
    const group = categories.get(category) ?? [];
    group.push(item);
    index.set(pack, categories.set(category, group));
  }
  INDEXES.set(items, index);
  return index;
}

interface Group {
  /** The picks that mean it. */
  readonly names: readonly string[];
  readonly items: Items;
}

function groupsOf(lists: readonly Items[]): Group[] {
  return lists
    .flatMap((items) => [...indexOf(items)])
    .flatMap(([pack, categories]) =>
      [...categories].map(([category, items]) => ({
        names: [pack, category, `${pack}/${category}`].map(wordingOf),
        items,
      })),
    );
}

/** The items of these lists that the picks name, or a refusal if a pick names none. */
export function pickedFrom(lists: readonly Items[], picks: readonly string[]): Items | Refusal {
  if (picks.length === 0) {
    const filled = lists.filter((items) => items.length > 0);
    return filled.length === 1 && filled[0] ? filled[0] : filled.flat();
  }

  const wanted = new Set(picks.map(wordingOf));
  const picked = groupsOf(lists).filter(({ names }) => names.some((name) => wanted.has(name)));
  return unknownPick(lists, picks) ?? picked.flatMap(({ items }) => items);
}

export function unknownPick(
  lists: readonly Items[],
  picks: readonly string[],
): Refusal | undefined {
  const known = new Set([MEMBERS_PACK, ...groupsOf(lists).flatMap(({ names }) => names)]);
  const unknown = picks.find((pick) => !known.has(wordingOf(pick)));
  if (unknown === undefined) return undefined;

  const name = parseText(unknown, MAX_PACK_NAME_LENGTH);
  if (isRefusal(name)) return name;
  const packs = listed(
    packsIn(lists)
      .map((pack) => pack.name)
      .slice(0, MOST_SUGGESTED),
  );
  return refuse('unknown-pack', `No pack or category is called ${name}. The packs are ${packs}.`);
}

export function packsIn(lists: readonly Items[]): PackList['packs'] {
  const packs = lists.flatMap((items) => [...indexOf(items)]).slice(0, MOST_LISTED);
  return packs.map(([name, categories]) => {
    const tallies = [...categories].map(([name, { length }]): Tally => ({ name, count: length }));
    const named = tallies.filter((tally) => tally.name !== '');
    return {
      name,
      count: tallies.reduce((sum, { count }) => sum + count, 0),
      categories: named
        .sort((one, other) => other.count - one.count)
        .slice(0, MOST_LISTED)
        .sort((one, other) => (one.name < other.name ? -1 : 1)),
    };
  });
}

export function parsePicks(raw: readonly string[]): readonly string[] | Refusal {
  const picks = raw.map((pick) => parseText(pick, MAX_PACK_NAME_LENGTH));
  return picks.find(isRefusal) ?? [...new Set(picks.filter((pick) => typeof pick === 'string'))];
}

/** One supplier for each list that these games draw from. */
export function suppliersOf(games: readonly AnyGame[]): AnySupplier[] {
  const all = games.flatMap(({ supplier }) => supplier ?? []);
  return all.filter(({ needs }, place) => all.findIndex((one) => one.needs === needs) === place);
}

/** By its list's name or its noun. With no name, the chosen game's, or else the first. */
export function supplierNamed(
  room: Room,
  name: string | undefined,
  games: readonly AnyGame[],
): AnySupplier | Refusal {
  const suppliers = suppliersOf(games);
  const meant = name?.toLowerCase() ?? games.find(({ id }) => id === room.game)?.supplier?.needs;
  const found = suppliers.find(
    ({ needs, own }) => meant === undefined || meant === needs || meant === own?.noun,
  );
  const lists = listed(suppliers.map(({ needs }) => needs));
  return (
    found ?? refuse('unknown-list', lists ? `The lists are ${lists}.` : 'No game uses a pack.')
  );
}

/** On a game night this also amends the entry that is next. */
export function pickPacks(draft: RoomDraft, command: CommandOf<'pickPacks'>): Refusal | undefined {
  const supplier = supplierNamed(draft.room, command.list, draft.games);
  if (isRefusal(supplier)) return supplier;
  const packs = parsePicks(command.packs);
  if (isRefusal(packs)) return packs;

  const { needs } = supplier;
  changeLibrary(draft, { picks: { ...libraryOf(draft.room).picks, [needs]: packs } });
  const isNext = chosenGame(draft.room, draft.games)?.supplier?.needs === needs;
  if (isNext) amendNextEntry(draft, (entry) => ({ ...entry, packs }));
  draft.announce(`The ${needs} come from ${listed(packs) || 'every pack'}`);
  return undefined;
}
