import type { Manifest } from '@parlor/core/protocol';
import type { ReactNode } from 'react';
import {
  ACCENT,
  beside,
  bold,
  centred,
  fitted,
  inside,
  isNarrowScreen,
  stacked,
  styled,
  widest,
  wrapped,
} from '../drawing/index.ts';
import type { Picture } from '../drawing/index.ts';
import { labelOf, on, type KeyGroup } from '../keys/binding.ts';
import { ANYWHERE, KEY_GROUPS } from '../keys/bindings.ts';
import { useKeys } from '../keys/input.tsx';
import type { Size } from '../terminal/terminal.ts';
import { rulesOf } from '../panes/game-heading.ts';
import { ReaderPane } from '../widgets/reader-pane.tsx';

const GUTTER = 3;
const WIDEST_COLUMN = 72;

interface HelpProps {
  readonly size: Size;
  readonly game?: Pick<Manifest, 'title' | 'rules'>;
  readonly groups?: readonly KeyGroup[];
  readonly onBack: () => void;
}

/** The game's rules beside the keys. */
export function Help({ size, game, groups = KEY_GROUPS, onBack }: HelpProps): ReactNode {
  useKeys([on(ANYWHERE.help, onBack, '')]);
  const { columns } = inside(size);
  const isSplit = game && !isNarrowScreen(size);
  const width = Math.min(WIDEST_COLUMN, isSplit ? Math.floor((columns - GUTTER) / 2) : columns);

  const labels = groups.flatMap(({ bindings }) => bindings.map(labelOf));
  const indent = Math.min(Math.floor(width / 3), widest(labels)) + 2;
  const keys = stacked(...groups.map((group) => keyTable(group, width, indent)));
  const rules = game ? rulesOf(game, width) : [];
  const picture = isSplit ? beside([rules, keys], GUTTER) : stacked(rules, keys);
  return (
    <ReaderPane title="Help" size={size} picture={centred(picture, columns)} onBack={onBack} />
  );
}

function keyTable({ title, bindings }: KeyGroup, width: number, indent: number): Picture {
  const entries = bindings.flatMap((binding) => {
    const keys = wrapped(styled({ colour: ACCENT }, labelOf(binding)), indent - 2);
    const column = keys.map((line) => fitted(line, indent - 2));
    return beside([column, wrapped(binding.does, width - indent)], 2);
  });
  return [bold(title), ...entries];
}
