import { PAGE_NAMES, promptFor, situationOf, type Screen, type Snapshot } from '@parlor/client';
import { roomTime, type SceneView } from '@parlor/core/protocol';
import { describeModerator } from '@parlor/core/room/descriptions';
import { lazy, Suspense, useCallback, useMemo, useState, type ReactNode } from 'react';
import { on } from '../../keys/binding.ts';
import { MATCH } from '../../keys/bindings.ts';
import { useKeys, useScope } from '../../keys/input.tsx';
import { Header } from '../../panes/header.tsx';
import type { Size } from '../../terminal/terminal.ts';
import { Hideable } from '../../widgets/hideable.tsx';
import { copy } from '../copy.ts';
import type { Dialog } from '../dialogs/dialog.ts';
import { useSession } from '../session.ts';
import { WithHelp } from '../with-help.tsx';
import { useAttention } from './attention.ts';
import { exportMatch } from './export-match.ts';
import { RoomPanes } from './room-panes.tsx';
import { usePage } from './page.ts';
import { useMask } from './mask.ts';

// It needs every game's rules, which nothing else on this screen does.
const SentReplay = lazy(async () => ({ default: (await import('../replay.tsx')).SentReplay }));

interface RoomScreenProps {
  readonly size: Size;
  readonly snapshot: Snapshot;
  readonly room: SceneView;
}

/** Works out what the room's panes show. */
export function RoomScreen({ size, snapshot, room }: RoomScreenProps): ReactNode {
  const session = useSession();
  const { terminal } = useScope();
  const { you, games } = snapshot;
  const situation = useMemo(() => situationOf(room, { you, games }), [room, you, games]);
  const { shown, chosen, isRunning } = situation;
  const [page, show] = usePage(situation);
  const mask = useMask(situation, snapshot.lines);
  const [dialog, open] = useDialog(room.match?.number);
  useAttention(situation, mask.prompt !== null);

  const toggle = (kind: 'notes' | 'record'): void => open(dialog?.kind === kind ? null : { kind });
  useKeys([
    isRunning && on(MATCH.notes, () => toggle('notes')),
    isRunning && room.match?.hasRecord === true && on(MATCH.record, () => toggle('record')),
  ]);

  const { connection, isSolo, local } = session;
  const screen = useMemo(
    (): Screen => ({
      connection,
      isSolo,
      howToResume: 'Esc, then Resume',
      open: (kind) => open({ kind }),
      show,
      copy: (text) => copy(terminal, text),
      exportMatch: local && (() => exportMatch(session, room)),
    }),
    [connection, isSolo, local, open, show, terminal, session, room],
  );
  const prompt = useMemo(
    () => mask.prompt ?? promptFor(page, situation, screen),
    [mask.prompt, page, situation, screen],
  );
  const now = useCallback(() => roomTime(room.clock, connection.now()), [room.clock, connection]);
  const body = useMemo(
    () => ({ columns: size.columns, rows: size.rows - 1 }),
    [size.columns, size.rows],
  );

  const game = page === 'lobby' ? chosen?.game : (shown?.game ?? chosen?.game);
  const path = game && page !== 'podium' ? [room.name, game.title] : [room.name];
  const matchTimer = page === 'match' ? shown?.banner.timer : null;
  const timer = isRunning ? matchTimer : room.countdown;
  const replay = dialog?.kind === 'club' ? dialog.replay : undefined;
  return (
    <>
      {replay !== undefined && (
        <Suspense>
          <SentReplay size={size} text={replay} onExit={() => open({ kind: 'club' })} />
        </Suspense>
      )}
      <Hideable isHidden={replay !== undefined}>
        <Header
          columns={size.columns}
          path={[...path, ...describeModerator(room)]}
          middle={(page === 'match' && shown?.banner.phase) || PAGE_NAMES[page]}
          clock={timer && { timer, now, isPaused: room.clock.pausedAt !== null }}
          link={snapshot.link}
        />
        <WithHelp size={body} game={game}>
          <RoomPanes
            size={body}
            situation={situation}
            page={page}
            prompt={prompt}
            mask={mask}
            now={now}
            dialog={dialog}
            open={open}
          />
        </WithHelp>
      </Hideable>
    </>
  );
}

/** The start of a match closes whatever was open. */
function useDialog(match: number | undefined): [Dialog | null, (dialog: Dialog | null) => void] {
  const [state, setState] = useState<{ match?: number; dialog: Dialog | null }>({ dialog: null });
  const open = useCallback((dialog: Dialog | null) => setState({ match, dialog }), [match]);
  return [state.match === match ? state.dialog : null, open];
}
