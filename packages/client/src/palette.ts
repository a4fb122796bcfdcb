import { membersOf, type RoomView } from '@parlor/core/protocol';

/** How many players a client can tell apart by colour. */
export const PALETTE_SIZE = 12;

/** A player's place in the palette, by name. */
export type Palette = (name: string) => number;

/** For a name that is in no room, or no longer. */
export const paletteByName: Palette = (name) => {
  let hash = 0;
  for (const letter of name) hash = (hash * 37 + (letter.codePointAt(0) ?? 0)) % 65_521;
  return hash % PALETTE_SIZE;
};

/** The first twelve of these names all differ. */
export function paletteFor(names: readonly string[]): Palette {
  const places = new Map(names.map((name, index) => [name, index % PALETTE_SIZE]));
  return (name) => places.get(name) ?? paletteByName(name);
}

/**
 * Whose colour is whose, the same on every screen. A match's players come first, so that they differ
 * however many watch, and each keeps their place by arrival where it is free.
 */
export function paletteOrder(room: Pick<RoomView, 'members' | 'match'>): string[] {
  const seated = new Set(room.match?.names);
  const everyone = [...new Set([...membersOf(room).map(({ name }) => name), ...seated])];
  const latecomers = everyone.slice(PALETTE_SIZE).filter((name) => seated.has(name));
  const front = everyone
    .slice(0, PALETTE_SIZE)
    .map((name) => (seated.has(name) ? name : (latecomers.shift() ?? name)));
  return [...new Set([...front, ...everyone])];
}
