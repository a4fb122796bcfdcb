import type { PlayerItem, Scene } from '@parlor/core/scene';
import { useState, type ReactNode } from 'react';
import { clamp, clickable, inside, tinted } from '../drawing/index.ts';
import { on } from '../keys/binding.ts';
import { ROOM } from '../keys/bindings.ts';
import { useKeys } from '../keys/input.tsx';
import type { Size } from '../terminal/terminal.ts';
import { Pane } from '../widgets/pane.tsx';
import { WHEEL_ROWS } from '../widgets/reader-pane.tsx';
import { statementRows } from './chat-lines.ts';

/** The players whom the scene quotes. What a player's `secret` quotes is left out. */
export function speakersIn(scene: Scene): PlayerItem[] {
  return scene
    .flatMap((block) => (block.type === 'players' && !block.isSecret ? block.players : []))
    .filter(({ quote }) => quote !== undefined);
}

interface StatementsPaneProps {
  readonly size: Size;
  readonly speakers: readonly PlayerItem[];
  /** By seat. */
  readonly names: readonly string[];
}

/** All that the scene quotes, uncut. It leaves the arrow keys to the prompt under it. */
export function StatementsPane({ size, speakers, names }: StatementsPaneProps): ReactNode {
  const { columns, rows } = inside(size);
  const picture = speakers.flatMap(({ seat, quote = '' }) =>
    statementRows(names[seat] ?? '', quote, columns),
  );

  const [wanted, setWanted] = useState(0);
  const last = Math.max(0, picture.length - rows);
  const top = Math.min(wanted, last);
  const scroll = (distance: number): void => setWanted(clamp(top + distance, 0, last));
  useKeys([
    last > 0 && on(ROOM.history, (key) => scroll(key === 'pageup' ? 1 - rows : rows - 1), 'scroll'),
  ]);

  return (
    <Pane
      title={`Statements · ${speakers.length}`}
      size={size}
      note={top < last && clickable(() => scroll(rows - 1), tinted('yellow', '↓ PgDn for more'))}
      picture={picture.slice(top)}
      onWheel={(direction) => scroll(direction === 'up' ? -WHEEL_ROWS : WHEEL_ROWS)}
    />
  );
}
