// Fits a scene to a pane: it starts from what must show, and adds what is worth most while it fits.
import { rowsOf, type Block, type Scene, type SceneRow } from '@parlor/core/scene';
import { beside, BLANK, centred, clamp, fitted, middled, widest } from '../drawing/index.ts';
import type { Picture } from '../drawing/index.ts';
import type { Size } from '../terminal/terminal.ts';
import { ESSENTIAL, whenDue, type SceneContext, type Version } from './context.ts';
import { legendOf } from './table.ts';
import { versionsOf } from './versions.ts';

/** What it is worth to show a block at all, by its priority. Nothing of a low one is worth more. */
const NORMAL_WORTH = 90;
const LOW_WORTH = 35;
/** Of a blank row above the centre of the scene, above anything else, and within a column. */
const GAP_WORTHS = { centre: 52, row: 46, column: 28 };

const NARROWEST_SIDE = 5;
const WIDEST_SIDE = 30;
const WIDEST_GUTTER = 5;

interface Slot {
  readonly block: Block;
  readonly versions: readonly Version[];
  /** Which version is shown, or -1 while the block is folded. */
  shown: number;
  hasGapAbove: boolean;
}

interface SlotRow {
  /** The index of the column that gets its room first. */
  readonly main: number;
  readonly columns: readonly (readonly Slot[])[];
  hasGapAbove: boolean;
  /** Null where its columns do not fit side by side. */
  picture: Picture | null;
}

interface Upgrade {
  readonly worth: number;
  readonly row: SlotRow;
  /** Makes the change and returns its undoing, or returns null if it has no point any more. */
  readonly apply: () => (() => void) | null;
}

/** The scene in as much detail as `space` holds. What does not fit at all runs over at the foot. */
export function scenePicture(scene: Scene, space: Size, context: SceneContext): Picture {
  const rows = rowsOf(scene)
    .flatMap((row) => [row, ...legendRows(row)])
    .flatMap((row) => tightRows(row, space.columns, context));

  for (const { row, apply } of rows.flatMap(upgradesOf).sort((a, b) => b.worth - a.worth)) {
    const undo = apply();
    if (!undo) continue;
    const before = row.picture;
    row.picture = rowPicture(row, space.columns, context);
    if (row.picture && widest(row.picture) <= space.columns && whole(rows).length <= space.rows) {
      continue;
    }
    undo();
    row.picture = before;
  }
  return whole(rows);
}

function legendRows({ main }: SceneRow): SceneRow[] {
  const legend = main.type === 'table' ? legendOf(main) : null;
  return legend ? [{ main: legend, columns: [[legend]] }] : [];
}

/** The row with only what must show. If even that is too wide, each column becomes a row. */
function tightRows({ main, columns }: SceneRow, width: number, context: SceneContext): SlotRow[] {
  const slots = columns.map((column) => column.map((block) => slotOf(block, context)));
  const make = (parts: SlotRow['columns'], first: number): SlotRow => {
    const row: SlotRow = { main: first, columns: parts, hasGapAbove: false, picture: null };
    return { ...row, picture: rowPicture(row, width, context) };
  };
  const row = make(
    slots,
    columns.findIndex((column) => column.includes(main)),
  );
  return row.picture ? [row] : slots.map((column) => make([column], 0));
}

function slotOf(block: Block, context: SceneContext): Slot {
  const versions = versionsOf(block, context);
  const isEssential = block.priority === 'high' && versions[0]?.worth === ESSENTIAL;
  return { block, versions, shown: isEssential ? 0 : -1, hasGapAbove: false };
}

function upgradesOf(row: SlotRow): Upgrade[] {
  const slots = row.columns.flat();
  const centre = row.columns[row.main]?.[0]?.block;

  const gap = (part: Slot | SlotRow, worth: number): Upgrade => ({
    worth,
    row,
    apply() {
      part.hasGapAbove = true;
      return () => (part.hasGapAbove = false);
    },
  });
  return [
    ...slots.flatMap((slot) => versionUpgrades(slot, row)),
    gap(row, centre ? gapWorth(centre) : 0),
    ...slots
      .filter(({ block }) => block.place === 'under' && block.type !== 'text')
      .map((slot) => gap(slot, GAP_WORTHS.column)),
  ];
}

function gapWorth(block: Block): number {
  // Notes are a footnote to what stands above them, and a low block comes with its gap or not at all.
  if (block.type === 'tokens' && block.kind === 'notes') return GAP_WORTHS.column;
  const isCentre = block.priority === 'high' && block.type !== 'text';
  return isCentre || block.priority === 'low' ? GAP_WORTHS.centre : GAP_WORTHS.row;
}

function versionUpgrades(slot: Slot, row: SlotRow): Upgrade[] {
  const ceiling = slot.block.priority === 'low' ? LOW_WORTH : NORMAL_WORTH;
  return slot.versions.map(({ worth }, index) => ({
    worth: Math.min(worth, ceiling),
    row,
    apply() {
      const before = slot.shown;
      if (before >= index) return null;
      slot.shown = index;
      return () => (slot.shown = before);
    },
  }));
}

function whole(rows: readonly SlotRow[]): Picture {
  return stack(rows.map(({ picture, hasGapAbove }) => ({ picture: picture ?? [], hasGapAbove })));
}

function stack(parts: readonly { picture: Picture; hasGapAbove: boolean }[]): Picture {
  return parts
    .filter(({ picture }) => picture.length > 0)
    .flatMap(({ picture, hasGapAbove }, index) =>
      index > 0 && hasGapAbove ? [BLANK, ...picture] : picture,
    );
}

/** Its blocks one above the other, each centred on the widest. */
function columnPicture(slots: readonly Slot[], width: number, { now }: SceneContext): Picture {
  const pictures = slots.map(({ versions, shown }) => versions[shown]?.draw(width) ?? []);
  const most = widest(pictures.flat());
  return stack(
    slots.map(({ block, hasGapAbove }, index) => {
      const picture = whenDue(block.showAt, now, centred(pictures[index] ?? [], most));
      return { picture: picture.map((line) => fitted(line, most)), hasGapAbove };
    }),
  );
}

function rowPicture(row: SlotRow, width: number, context: SceneContext): Picture | null {
  const main = row.columns[row.main] ?? [];
  const shown = row.columns.filter((one) => one === main || one.some((slot) => slot.shown >= 0));
  const sides = shown.length - 1;
  const centre = columnPicture(main, width, context);
  if (sides === 0) return centred(centre, width);

  const share = Math.floor((width - widest(centre)) / sides);
  const room = Math.min(share - (share > 12 ? 2 : 1), WIDEST_SIDE);
  if (room < NARROWEST_SIDE) return null;
  const pictures = shown.map((one) => (one === main ? centre : columnPicture(one, room, context)));
  const slack = width - pictures.reduce((sum, picture) => sum + widest(picture), 0);
  if (slack < sides) return null;

  const isFlanked = shown.length === 3 && shown[1] === main;
  const parts = isFlanked ? flanking(pictures) : pictures;
  const spare = width - parts.reduce((sum, picture) => sum + widest(picture), 0);
  return centred(beside(parts, clamp(Math.floor(spare / (sides + 1)), 1, WIDEST_GUTTER)), width);
}

/** Both flanks get one width, so that the middle stays at the centre. */
function flanking([left = [], middle = [], right = []]: readonly Picture[]): Picture[] {
  const width = Math.max(widest(left), widest(right));
  const height = Math.max(left.length, middle.length, right.length);
  return [
    middled(left, height).map((line) => fitted(line, width, 'right')),
    middled(middle, height),
    middled(right, height).map((line) => fitted(line, width)),
  ];
}
