import {
  isAnswerable,
  rankingsOf,
  type Page,
  type ShownPrompt,
  type Situation,
} from '@parlor/client';
import { MAX_CHAT_LENGTH } from '@parlor/core';
import { hasCode, type Line } from '@parlor/core/protocol';
import { revealEnd } from '@parlor/core/scene';
import { Box } from 'ink';
import { useMemo, type ReactNode } from 'react';
import { feedbackRows, inside, isNarrowScreen } from '../../drawing/index.ts';
import { on } from '../../keys/binding.ts';
import { ANYWHERE } from '../../keys/bindings.ts';
import { Scope, useKeys } from '../../keys/input.tsx';
import { ChatPane } from '../../panes/chat-pane.tsx';
import { PromptPane, promptRows } from '../../panes/prompt-pane.tsx';
import { RankingsPane } from '../../panes/rankings-pane.tsx';
import { rankingRows } from '../../panes/rankings.ts';
import { speakersIn, StatementsPane } from '../../panes/statements-pane.tsx';
import { leastRows, showsTyping } from '../../scene/scene-pane.tsx';
import type { Size } from '../../terminal/terminal.ts';
import { Hideable } from '../../widgets/hideable.tsx';
import { DialogPane } from '../dialogs/dialog-pane.tsx';
import type { Dialog } from '../dialogs/dialog.ts';
import { useFocus } from './focus.ts';
import { useFrontPane } from './front-pane.ts';
import { columnsOf, promptHeight, snugPromptHeight } from './layout.ts';
import { MainPane } from './main-pane.tsx';
import { useRevealed } from './reveal.ts';
import type { Mask } from './mask.ts';

const LOBBY_ROWS = 14;
const SEAL_LENGTH = 25;

interface RoomPanesProps {
  readonly size: Size;
  readonly situation: Situation;
  readonly page: Page;
  readonly prompt: ShownPrompt;
  readonly mask: Mask;
  readonly now: () => number;
  readonly dialog: Dialog | null;
  readonly open: (dialog: Dialog | null) => void;
}

/** Lays out the board, the prompt, the rankings and the chat. */
export function RoomPanes(props: RoomPanesProps): ReactNode {
  const { size, situation, page, prompt, mask, now, dialog, open } = props;
  const { room, you, shown } = situation;

  const hearers = {
    isMasked: mask.prompt !== null,
    heardBy: room.heardBy,
    audience: room.audience,
  };
  const scene = page === 'match' ? shown?.scene : undefined;
  const focus = useFocus(prompt, hearers, dialog !== null, scene ?? []);
  const { pane, moveTo, answering, talking } = focus;
  const isAnswering = pane === 'prompt';
  const isTalking = pane === 'chat';
  useKeys([!dialog && on(ANYWHERE.back, () => open({ kind: 'menu' }), 'menu')]);

  const known = useRevealed(room, mask.lines, now);
  const rankings = useMemo(() => rankingsOf(known.room), [known.room]);
  const columns = useMemo(
    () => columnsOf(size, (width) => rankingRows(rankings, you.name, width)),
    [size, rankings, you.name],
  );
  const isNarrow = isNarrowScreen(size);
  const speakers = speakersIn(scene ?? []);
  const hasStatements = speakers.length > 0;
  const front = useFrontPane(focus, { isNarrow, hasStatements, prompt, lines: known.lines });

  const main = front === 'board' ? columns.main : size;
  const wanted = promptRows(answering.prompt, main.columns);
  const isRevealing = scene && revealEnd(scene) !== null && !isAnswerable(answering.prompt);
  const rows =
    isRevealing || front !== 'board'
      ? snugPromptHeight(main, wanted - 1)
      : promptHeight(main, wanted, scene ? leastRows(scene) : LOBBY_ROWS);
  const frontSize = useMemo(() => ({ ...main, rows: main.rows - rows }), [main, rows]);

  const width = inside(columns.chat).columns;
  const placeholder = mask.prompt ? 'Chat' : audienceText(room.heardBy, isTalking);
  const input = [
    ...feedbackRows(talking.feedback, width),
    talking.field.draw(width, { placeholder, maxLength: MAX_CHAT_LENGTH }),
  ];

  const rankingsPane = (
    <RankingsPane
      size={isNarrow ? frontSize : columns.rankings}
      rankings={rankings}
      you={you.name}
      note={nextUp(situation) ?? (scene && sealIn(mask.lines))}
    />
  );
  const chatPane = (
    <ChatPane
      size={isNarrow ? frontSize : columns.chat}
      title={mask.prompt ? 'Chat' : chatTitle(room.heardBy)}
      lines={known.lines}
      you={you.name}
      input={input}
      isFocused={isTalking}
      onClick={() => moveTo('chat')}
    />
  );

  return (
    <Box>
      {dialog && (
        <DialogPane
          size={columns.main}
          dialog={dialog}
          situation={situation}
          isMasked={mask.isOn}
          open={open}
        />
      )}
      <Hideable isHidden={dialog !== null}>
        {front === 'chat' && chatPane}
        {front === 'rankings' && rankingsPane}
        {front === 'statements' && (
          <StatementsPane size={frontSize} speakers={speakers} names={shown?.match.names ?? []} />
        )}
        <Scope hasKeys={isAnswering}>
          <Hideable isHidden={front !== 'board'}>
            <MainPane
              size={frontSize}
              page={page}
              situation={situation}
              controls={room.prompt && page === 'match' && !mask.prompt ? answering.controls : null}
              draft={
                scene && showsTyping(scene) && !answering.isLate ? answering.field.text : undefined
              }
              now={now}
              isMasked={mask.isOn}
            />
          </Hideable>
          <PromptPane
            size={{ ...main, rows }}
            prompt={answering.prompt}
            answering={answering}
            isFocused={isAnswering}
            onClick={() => moveTo('prompt')}
          />
        </Scope>
      </Hideable>
      <Hideable isHidden={isNarrow || (front !== 'board' && !dialog)}>
        {!isNarrow && rankingsPane}
        {!isNarrow && chatPane}
      </Hideable>
    </Box>
  );
}

/** The start of it, which is enough to check the deal by later. The menu has it whole. */
function sealIn(lines: readonly Line[]): string | undefined {
  return lines.findLast((line) => hasCode(line, 'seal'))?.text.slice(0, SEAL_LENGTH);
}

function chatTitle(heardBy: string | null): string {
  return heardBy === null || heardBy === 'everyone' ? 'Chat' : `Chat · ${heardBy} only`;
}

function audienceText(heardBy: string | null, isFocused: boolean): string {
  if (heardBy === null) return 'Nobody can hear you now';
  const audience = heardBy === 'everyone' ? heardBy : `the ${heardBy}`;
  return isFocused ? `Say to ${audience}` : 'Tab to chat';
}

function nextUp({ queue, isRunning }: Situation): string | undefined {
  if (!isRunning || queue.length === 0) return undefined;
  return `Next up: ${queue
    .slice(0, 12)
    .map(({ name }) => name)
    .join(', ')}`;
}
