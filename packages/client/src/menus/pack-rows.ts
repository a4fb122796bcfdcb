import type { PackList } from '@parlor/core/protocol';
import { MEMBERS_PACK } from '@parlor/core/room/night-descriptions';
import { rowsUnder, type MenuRow } from './paged-menu.ts';

/** A switch for each pack of a list and each of its categories. */
export function packRows(
  { list, packs, form }: PackList,
  picked: readonly string[],
  pick: (picks: readonly string[]) => void,
): MenuRow[] {
  function switchFor(name: string, label: string, count: number): MenuRow {
    const others = picked.filter((other) => other.toLowerCase() !== name.toLowerCase());
    const isOn = others.length < picked.length;
    const run = (): void => pick(isOn ? others : [...picked, name]);
    return { id: `pack ${name}`, label: `${label} (${count})`, isOn, run };
  }

  const sorted = packs.filter(({ categories }) => categories.length > 0);
  const isEmptyYet = form !== null && !packs.some(({ name }) => name === MEMBERS_PACK);
  return [
    ...rowsUnder(`Packs of ${list}`, [
      { id: 'every pack', label: 'Every pack', isOn: picked.length === 0, run: () => pick([]) },
      ...packs.map(({ name, count }) => switchFor(name, name, count)),
      isEmptyYet && switchFor(MEMBERS_PACK, MEMBERS_PACK, 0),
    ]),
    ...sorted.flatMap((pack) =>
      rowsUnder(
        `Categories in ${pack.name}`,
        pack.categories.map(({ name, count }) =>
          switchFor(sorted.length > 1 ? `${pack.name}/${name}` : name, name, count),
        ),
      ),
    ),
  ];
}
