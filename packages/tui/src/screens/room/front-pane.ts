import { isAnswerable, type ShownPrompt } from '@parlor/client';
import type { Line } from '@parlor/core/protocol';
import { useState } from 'react';
import { on } from '../../keys/binding.ts';
import { ROOM } from '../../keys/bindings.ts';
import { useKeys } from '../../keys/input.tsx';
import type { Focus } from './focus.ts';

/** The pane above the prompt. The chat and the rankings take turns there only on a narrow screen. */
export type FrontPane = 'board' | 'statements' | 'chat' | 'rankings';

interface Offered {
  readonly isNarrow: boolean;
  readonly hasStatements: boolean;
  readonly prompt: ShownPrompt;
  readonly lines: readonly Line[];
}

/** Binds the keys that go between the panes. */
export function useFrontPane(focus: Focus, offered: Offered): FrontPane {
  const { isNarrow, hasStatements, prompt, lines } = offered;
  const panes: FrontPane[] = ['board'];
  if (isNarrow) panes.push('chat', 'rankings');
  if (hasStatements) panes.push('statements');

  const [wish, setWish] = useWish(focus, prompt, isNarrow);
  if (!panes.includes(wish)) setWish('board');
  const front = panes.includes(wish) ? wish : 'board';
  const unread = useUnread(lines, !isNarrow || front === 'chat');

  function bringUp(pane: FrontPane): void {
    setWish(pane);
    focus.moveTo(pane === 'chat' ? 'chat' : 'prompt');
  }
  const neighbour = (step: number): FrontPane =>
    panes.at((panes.indexOf(front) + step) % panes.length) ?? 'board';
  const next = neighbour(1);
  const otherFocus = focus.pane === 'prompt' ? 'chat' : 'prompt';
  const otherPane = front === 'statements' ? 'board' : 'statements';

  const tab = isNarrow
    ? on(
        // First in the footer, which has little room.
        { ...ROOM.focus, order: -1 },
        (key) => bringUp(neighbour(key === 'tab' ? 1 : -1)),
        next === 'chat' && unread > 0 ? `chat (${unread})` : next,
      )
    : isAnswerable(focus.answering.prompt) &&
      on(ROOM.focus, () => focus.moveTo(otherFocus), otherFocus);
  useKeys([
    focus.pane && tab,
    focus.pane && hasStatements && on(ROOM.statements, () => bringUp(otherPane), otherPane),
  ]);
  return front;
}

/** Typing brings up the chat, and a question the board, so that no key goes where it is not seen. */
function useWish(
  { pane, talking }: Focus,
  prompt: ShownPrompt,
  isNarrow: boolean,
): [FrontPane, (pane: FrontPane) => void] {
  const [wish, setWish] = useState<FrontPane>('board');
  const { text } = talking.field;
  const [seen, setSeen] = useState({ prompt: prompt.id, text });

  if (seen.prompt !== prompt.id || seen.text !== text) {
    setSeen({ prompt: prompt.id, text });
    const isWriting = pane === 'chat' && text !== '';
    if (isWriting && seen.text !== text) setWish(isNarrow ? 'chat' : 'board');
    else if (!isWriting && seen.prompt !== prompt.id && prompt.isPressing) setWish('board');
  } else if (wish === 'chat' && pane === 'prompt') {
    setWish('board');
  } else if (wish === 'statements' && pane === 'chat' && isAnswerable(prompt)) {
    setWish('board');
  }
  return [wish, setWish];
}

/** How many lines players have said since the chat was last in sight. */
function useUnread(lines: readonly Line[], isInSight: boolean): number {
  const [mark, setMark] = useState({ isInSight, lastRead: lines.at(-1) });
  if (mark.isInSight !== isInSight) setMark({ isInSight, lastRead: lines.at(-1) });
  if (isInSight) return 0;

  const from = mark.lastRead ? lines.lastIndexOf(mark.lastRead) + 1 : 0;
  return lines.slice(from).filter((line) => line.from !== undefined).length;
}
