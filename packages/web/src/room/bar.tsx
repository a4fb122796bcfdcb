import { withGaps } from '@parlor/client';
import type { Line } from '@parlor/core/protocol';
import { useState, type ReactNode } from 'react';
import { Menu } from '../sheets/menu.tsx';
import { Scores } from '../sheets/people.tsx';
import { Name } from '../widgets/avatar.tsx';
import { Icon, IconButton } from '../widgets/icon.tsx';
import { useSheets } from '../widgets/sheet.tsx';
import { useRoom } from './context.ts';

/** How many lines others have said since the chat was last open. */
function useUnread(lines: readonly Line[], isOpen: boolean): number {
  const { you } = useRoom();
  const said = lines.filter(({ kind, from }) => kind !== undefined && from !== you.name);
  const latest = said.at(-1);
  const [read, setRead] = useState(latest);
  if (isOpen && read !== latest) setRead(latest);

  // A reconnection brings the same lines as new objects.
  const same = read ? said.lastIndexOf(read) : -1;
  const alike = said.findLastIndex(({ from, text }) => from === read?.from && text === read?.text);
  return said.length - 1 - (same >= 0 ? same : alike);
}

interface BarProps {
  readonly lines: readonly Line[];
  readonly isChatOpen: boolean;
  readonly isTurn: boolean;
  readonly onToggleChat: () => void;
}

/** The foot of a phone: the rankings, the chat's latest line, and the menu. It never shows a secret. */
export function Bar({ lines, isChatOpen, isTurn, onToggleChat }: BarProps): ReactNode {
  const { open } = useSheets();
  const overt = lines.filter(({ isSecret }) => !isSecret);
  const unread = useUnread(overt, isChatOpen);

  return (
    <nav className="bar" aria-label="Room">
      <IconButton icon="trophy" label="Rankings" onClick={() => open(<Scores />)} />
      <button
        type="button"
        className="bar-chat"
        data-urgent={isChatOpen && isTurn}
        onClick={onToggleChat}
      >
        <Icon name={isChatOpen ? 'left' : 'chat'} />
        {isChatOpen && (isTurn ? 'Your turn! Back to the table' : 'Back to the table')}
        {!isChatOpen && <Latest line={overt.at(-1)} unread={unread} />}
      </button>
      <IconButton icon="menu" label="Menu" onClick={() => open(<Menu />)} />
    </nav>
  );
}

function Latest({ line, unread }: { line: Line | undefined; unread: number }): ReactNode {
  const text = line?.kind === 'whisper' ? 'whispers' : withGaps(line?.text ?? '');
  return (
    <>
      <span className="unseen">Chat </span>
      <span className="bar-line">
        {line?.kind && line.from && <Name name={line.from} />} {text}
      </span>
      {unread > 0 && (
        <span key={unread} className="tally">
          {unread}
          <span className="unseen"> unread</span>
        </span>
      )}
    </>
  );
}
