import { useState, type ReactNode } from 'react';
import {
  ACCENT,
  BLANK,
  bold,
  centred,
  clamp,
  clickable,
  dim,
  feedbackRows,
  filled,
  inside,
  row,
  spread,
  styled,
  tinted,
  windowStart,
  wrapped,
} from '../drawing/index.ts';
import type { Feedback, Part, Picture, Row } from '../drawing/index.ts';
import { on } from '../keys/binding.ts';
import { ANYWHERE, LIST } from '../keys/bindings.ts';
import { useKeys } from '../keys/input.tsx';
import type { Size } from '../terminal/terminal.ts';
import { Pane } from './pane.tsx';

/** In a wider list the eye loses its way from a label to its value. */
const WIDEST_LIST = 76;

export interface Item {
  /** Keeps the mark on this item while others come and go. */
  readonly id: string;
  readonly label: string;
  /** Shown at the right. */
  readonly value?: string;
  /** Shown under the list while the item is marked. */
  readonly help?: string;
  /** Drawn in what space the list leaves, while the item is marked. */
  readonly preview?: (space: Size) => Picture;
  /** The heading over it and its neighbours. */
  readonly group?: string;
  /** Stands over the value, beside the group's heading. */
  readonly valueHeading?: string;
  /** A costly act asks this first, and takes a second key. */
  readonly confirm?: string;
  /** Absent from an item that is only read. */
  readonly run?: () => void;
  /** Changes the value by a step. */
  readonly adjust?: (step: -1 | 1) => void;
}

interface ListPaneProps {
  readonly title: Part;
  readonly size: Size;
  readonly items: readonly Item[];
  readonly intro?: Picture;
  /** Puts a blank row around each item. */
  readonly isAiry?: boolean;
  readonly feedback?: Feedback | null;
  readonly initial?: string | null;
  readonly onMark?: (item: Item) => void;
  readonly onBack?: () => void;
}

/** The space that a list and its intro are drawn in. */
export function listSpace(size: Size): Size {
  const { columns, rows } = inside(size);
  return { columns: Math.min(columns, WIDEST_LIST), rows };
}

export function ListPane(props: ListPaneProps): ReactNode {
  const { title, size, items, intro = [], isAiry, feedback, initial, onMark, onBack } = props;
  const { columns, rows } = listSpace(size);
  const [mark, setMark] = useState({ id: initial, index: 0, isArmed: false });
  const found = items.findIndex(({ id }) => id === mark.id);
  const index = found >= 0 ? found : Math.min(mark.index, items.length - 1);
  const marked = items[index];
  const isArmed = mark.isArmed && found >= 0;

  function markAt(place: number, arms = false): void {
    const item = items[clamp(place, 0, items.length - 1)];
    if (!item) return;
    setMark({ id: item.id, index: items.indexOf(item), isArmed: arms });
    onMark?.(item);
  }

  function take(item: Item): void {
    const mustAsk = item.confirm !== undefined && !(isArmed && item === marked);
    markAt(items.indexOf(item), mustAsk);
    if (!mustAsk) item.run?.();
  }

  const leaps: Record<string, number> = { pageup: index - rows, pagedown: index + rows, home: 0 };
  useKeys([
    on(LIST.move, (key) => markAt((index + (key === 'up' ? -1 : 1) + items.length) % items.length)),
    on(LIST.leap, (key) => markAt(leaps[key] ?? items.length)),
    marked?.adjust && on(LIST.adjust, (key) => marked.adjust?.(key === 'left' ? -1 : 1)),
    marked?.run && on(LIST.open, () => take(marked), isArmed ? 'confirm' : 'select'),
    onBack && on(ANYWHERE.back, onBack),
  ]);

  const lines = items.flatMap((item, place) => [
    ...(isAiry ? [BLANK] : headingOf(item, items[place - 1], columns)).map((draw) => ({
      item: null,
      draw: () => draw,
    })),
    { item, draw: () => itemRow(item, columns, { isMarked: item === marked, take }) },
  ]);
  const advice = isArmed
    ? wrapped(
        styled({ colour: 'yellow', bold: true }, `${marked?.confirm} Enter confirms.`),
        columns,
      )
    : [
        ...feedbackRows(feedback, columns),
        ...(marked?.help ? wrapped(dim(marked.help), columns) : []),
      ];
  const adviceRows = Math.max(advice.length, items.some(({ help }) => help) ? 2 : 0);
  const room = Math.max(1, rows - intro.length - adviceRows - Math.sign(adviceRows));
  const start = windowStart(
    lines.length,
    lines.findIndex(({ item }) => item === marked),
    room,
  );
  // Rows that are kept for advice show more of the list while there is none.
  const isLent = advice.length === 0 && lines.length > room;
  const end = start + (isLent ? Math.max(room, rows - intro.length) : room);
  const shown = lines.slice(start, end).map(({ draw }) => draw());
  const gap = adviceRows > 0 || isAiry ? [BLANK] : [];
  const list = [...intro, ...shown, ...(isLent ? [] : [...gap, ...filled(advice, adviceRows)])];
  const preview = marked?.preview?.({ columns, rows: rows - list.length }) ?? [];

  return (
    <Pane
      isFocused
      title={title}
      size={size}
      note={
        shown.length < lines.length &&
        dim(end < lines.length && '↓ ', `${index + 1} of ${items.length}`)
      }
      picture={centred([...list, ...preview], inside(size).columns, columns)}
      onWheel={(direction) => markAt(index + (direction === 'up' ? -1 : 1))}
    />
  );
}

function headingOf(
  { group, valueHeading }: Item,
  previous: Item | undefined,
  columns: number,
): Picture {
  if (group === previous?.group) return [];
  const heading = valueHeading ? spread(bold(group), dim(valueHeading), columns - 1) : bold(group);
  return [...(previous ? [BLANK] : []), ...(group ? [heading] : [])];
}

function itemRow(
  item: Item,
  columns: number,
  state: { isMarked: boolean; take: (item: Item) => void },
): Row {
  const { isMarked, take } = state;
  const { label, value, adjust } = item;
  const dial =
    adjust &&
    row(
      clickable(() => adjust(-1), '◂ '),
      value,
      clickable(() => adjust(1), ' ▸'),
    );
  const resting = adjust ? row(value, '  ') : dim(value);
  const content = spread(
    row(isMarked ? '▸ ' : '  ', label),
    isMarked ? (dial ?? value) : resting,
    columns - 1,
  );
  const look = isMarked
    ? tinted(ACCENT, styled({ inverse: true, bold: true }, content, ' '))
    : content;
  return clickable(() => take(item), look);
}
