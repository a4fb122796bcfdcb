import type { Line } from '@parlor/core/protocol';
import { useMemo, useState, type ReactNode } from 'react';
import {
  anchored,
  clamp,
  clickable,
  dim,
  filled,
  inside,
  tinted,
  type Picture,
} from '../drawing/index.ts';
import { on } from '../keys/binding.ts';
import { ROOM } from '../keys/bindings.ts';
import { useKeys } from '../keys/input.tsx';
import type { Size } from '../terminal/terminal.ts';
import { Pane } from '../widgets/pane.tsx';
import { WHEEL_ROWS } from '../widgets/reader-pane.tsx';
import { ChatHistory, type Scroll } from './chat-history.ts';

const WHISPER_TIP = dim('/w name text whispers');

interface ChatPaneProps {
  readonly size: Size;
  readonly title?: string;
  readonly lines: readonly Line[];
  readonly you: string;
  /** Drawn under the lines: the text field, and any refusal. */
  readonly input?: Picture;
  readonly isFocused?: boolean;
  readonly onClick?: () => void;
}

function useChatHistory(you: string, columns: number): ChatHistory {
  return useMemo(() => new ChatHistory(you, columns), [you, columns]);
}

export function ChatPane(props: ChatPaneProps): ReactNode {
  const { size, title = 'Chat', lines, you, input = [], isFocused, onClick } = props;
  const { columns, rows } = inside(size);
  const height = rows - input.length;
  const [scroll, setScroll] = useState<Scroll | null>(null);
  const chat = useChatHistory(you, columns);
  // What is shown, and as much again as one key or turn of the wheel can scroll.
  const history = chat.latestRows(lines, scroll, height + Math.max(height, WHEEL_ROWS));

  const anchor = scroll ? history.findLastIndex(({ line }) => line === scroll.from) : -1;
  const wanted = scroll && anchor >= 0 ? anchor + 1 - scroll.rows : history.length;
  const end = clamp(wanted, Math.min(height, history.length), history.length);

  function scrollBy(distance: number): void {
    const from = history.at(-1)?.line;
    const back = Math.min(history.length - end - distance, history.length - height);
    setScroll(from && back > 0 ? { from, rows: back } : null);
  }
  useKeys([on(ROOM.history, (key) => scrollBy(key === 'pageup' ? 1 - height : height - 1))]);

  const shown = history.slice(Math.max(0, end - height), end).map(({ row }) => row);
  const spare = height - shown.length;
  const tips = input.length > 0 && spare > 1 ? [WHISPER_TIP] : [];
  const below = history.length - end;
  return (
    <Pane
      title={title}
      size={size}
      isFocused={isFocused}
      note={below > 0 && clickable(() => setScroll(null), tinted('yellow', `↓ ${below} more`))}
      picture={anchored([...filled(tips, spare), ...shown], input, rows)}
      onClick={onClick}
      onWheel={(direction) => scrollBy(direction === 'up' ? -WHEEL_ROWS : WHEEL_ROWS)}
    />
  );
}
