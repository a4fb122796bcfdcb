import { MAX_CHAT_LENGTH } from '@parlor/core';
import { Box } from 'ink';
import { useMemo, type ReactNode } from 'react';
import { audienceOf } from '../../client/audience.ts';
import { feedbackRows, inside } from '../../drawing/index.ts';
import { on } from '../../keys/binding.ts';
import { ANYWHERE } from '../../keys/bindings.ts';
import { Scope, useKeys } from '../../keys/input.tsx';
import type { Ask } from '../../panes/ask.ts';
import { ChatPane } from '../../panes/chat-pane.tsx';
import { PromptPane, promptRows } from '../../panes/prompt-pane.tsx';
import { RankingsPane } from '../../panes/rankings-pane.tsx';
import { rankingRows, rankingsOf } from '../../panes/rankings.ts';
import { leastRows, showsTyping } from '../../scene/scene-pane.tsx';
import type { Size } from '../../terminal/terminal.ts';
import { Hideable } from '../../widgets/hideable.tsx';
import { DialogPane } from '../dialogs/dialog-pane.tsx';
import type { Dialog } from '../dialogs/dialog.ts';
import { useFocus } from './focus.ts';
import { columnsOf, promptHeight } from './layout.ts';
import type { Situation } from './situation.ts';
import { StagePane } from './stage-pane.tsx';
import type { Stage } from './stage.ts';
import { useSuspense } from './suspense.ts';
import type { Veil } from './veil.ts';

const LOBBY_ROWS = 14;

interface RoomPanesProps {
  readonly size: Size;
  readonly situation: Situation;
  readonly stage: Stage;
  readonly ask: Ask;
  readonly veil: Veil;
  readonly now: () => number;
  readonly dialog: Dialog | null;
  readonly open: (dialog: Dialog | null) => void;
}

/** Lays out the board, the prompt, the rankings and the chat. */
export function RoomPanes(props: RoomPanesProps): ReactNode {
  const { size, situation, stage, ask, veil, now, dialog, open } = props;
  const { room, you, shown } = situation;

  const audience = {
    isVeiled: veil.ask !== null,
    heardBy: room.heardBy,
    audience: audienceOf(room),
  };
  const { pane, moveTo, answering, talking } = useFocus(ask, audience, dialog !== null);
  const isAnswering = pane === 'prompt';
  const isTalking = pane === 'chat';
  useKeys([!dialog && on(ANYWHERE.back, () => open({ kind: 'menu' }), 'menu')]);

  const known = useSuspense(situation, veil.lines, now);
  const rankings = useMemo(() => rankingsOf(known.room, shown?.game), [known.room, shown]);
  const columns = useMemo(
    () => columnsOf(size, (width) => rankingRows(rankings, you.name, width)),
    [size, rankings, you.name],
  );
  const { main } = columns;
  const scene = stage === 'match' ? shown?.scene : undefined;
  const rows = promptHeight(
    main,
    promptRows(answering.ask, main.columns),
    scene ? leastRows(scene) : LOBBY_ROWS,
  );
  const stageSize = useMemo(() => ({ ...main, rows: main.rows - rows }), [main, rows]);

  const width = inside(columns.chat).columns;
  const placeholder = veil.ask ? 'Chat' : audienceText(room.heardBy, isTalking);
  const input = [
    ...feedbackRows(talking.feedback, width),
    talking.field.draw(width, { placeholder, maxLength: MAX_CHAT_LENGTH }),
  ];

  return (
    <Box>
      {dialog && (
        <DialogPane
          size={main}
          dialog={dialog}
          situation={situation}
          isVeiled={veil.isDown}
          open={open}
        />
      )}
      <Hideable isHidden={dialog !== null}>
        <Scope hasKeys={isAnswering}>
          <StagePane
            size={stageSize}
            stage={stage}
            situation={situation}
            controls={room.prompt && stage === 'match' && !veil.ask ? answering.controls : null}
            draft={
              scene && showsTyping(scene) && !answering.isLate ? answering.field.text : undefined
            }
            now={now}
            isVeiled={veil.isDown}
          />
          <PromptPane
            size={{ ...main, rows }}
            ask={answering.ask}
            answering={answering}
            isFocused={isAnswering}
            onClick={() => moveTo('prompt')}
          />
        </Scope>
      </Hideable>
      <Box flexDirection="column">
        <RankingsPane
          size={columns.rankings}
          rankings={rankings}
          you={you.name}
          note={nextUp(situation)}
        />
        <ChatPane
          size={columns.chat}
          title={veil.ask ? 'Chat' : chatTitle(room.heardBy)}
          lines={known.lines}
          you={you.name}
          input={input}
          isFocused={isTalking}
          onClick={() => moveTo('chat')}
        />
      </Box>
    </Box>
  );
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
