import { paletteOrder, rankingsOf, situationOf } from '@parlor/client';
import type { Connection, Page, Situation, Snapshot } from '@parlor/client';
import { roomTime, type SceneView } from '@parlor/core/protocol';
import { describeModerator } from '@parlor/core/room/descriptions';
import { Box } from 'ink';
import { useCallback, useEffect, useMemo, useSyncExternalStore, type ReactNode } from 'react';
import { clamp } from '../../drawing/index.ts';
import { ChatPane } from '../../panes/chat-pane.tsx';
import { Header } from '../../panes/header.tsx';
import { RankingsPane } from '../../panes/rankings-pane.tsx';
import type { Size, Terminal } from '../../terminal/terminal.ts';
import { PlayerColours } from '../../widgets/palette.tsx';
import { Shell } from '../../widgets/shell.tsx';
import { MainPane } from '../room/main-pane.tsx';
import { usePage } from '../room/page.ts';
import { useRevealed } from '../room/reveal.ts';
import {
  BannerPane,
  bannerRows,
  JoinPane,
  joinColumns,
  StageLobby,
  WaitingPane,
} from './stage-panes.tsx';

/** Nobody at a stage presses a key, so it moves on from the results by itself. */
const RESULTS_MS = 20_000;
const LEAST_MAIN_COLUMNS = 72;
const SMALLEST_STAGE: Size = { columns: 80, rows: 24 };

interface StageProps {
  readonly terminal: Terminal;
  readonly connection: Connection;
  /** The room's name or code, as it was asked for. */
  readonly target: string;
  readonly onExit: () => void;
}

/** The shared screen: what is public of one room, and how to join it. */
export function Stage({ terminal, connection, target, onExit }: StageProps): ReactNode {
  const subscribe = useCallback(
    (listener: () => void) => connection.subscribe(listener),
    [connection],
  );
  const snapshot = useSyncExternalStore(subscribe, () => connection.snapshot);
  const { room, link } = snapshot;
  useEffect(() => {
    if (link.state === 'closed') onExit();
  }, [link, onExit]);

  return (
    <Shell terminal={terminal} onExit={onExit} smallest={SMALLEST_STAGE}>
      {(size) =>
        room ? (
          <RoomStage
            key={room.name}
            size={size}
            connection={connection}
            snapshot={snapshot}
            room={room}
          />
        ) : (
          <EmptyStage size={size} snapshot={snapshot} target={target} />
        )
      }
    </Shell>
  );
}

function EmptyStage(props: { size: Size; snapshot: Snapshot; target: string }): ReactNode {
  const { size, snapshot, target } = props;
  const side = { columns: joinColumns(snapshot.web, target), rows: size.rows - 1 };
  return (
    <>
      <Header columns={size.columns} path={[target]} link={snapshot.link} />
      <Box>
        <WaitingPane size={{ ...side, columns: size.columns - side.columns }} name={target} />
        <JoinPane size={side} web={snapshot.web} room={target} />
      </Box>
    </>
  );
}

interface RoomStageProps {
  readonly size: Size;
  readonly connection: Connection;
  readonly snapshot: Snapshot;
  readonly room: SceneView;
}

function RoomStage({ size, connection, snapshot, room }: RoomStageProps): ReactNode {
  const { you, games, web } = snapshot;
  const situation = useMemo(() => situationOf(room, { you, games }), [room, you, games]);
  const page = useStagePage(situation);
  const now = useCallback(() => roomTime(room.clock, connection.now()), [room.clock, connection]);
  const known = useRevealed(room, snapshot.lines, now);
  const rankings = useMemo(() => rankingsOf(known.room), [known.room]);

  const banner = page === 'match' ? situation.shown?.banner : undefined;
  const timer = banner ? banner.timer : room.countdown;
  const clock = timer && { timer, now, isPaused: room.clock.pausedAt !== null };

  const rows = size.rows - 1;
  const door = room.invitation ?? room.name;
  const joinWidth = joinColumns(web, door);
  const invites = page === 'lobby' || (!banner && size.columns - joinWidth >= LEAST_MAIN_COLUMNS);
  const sideWidth = invites ? joinWidth : clamp(Math.floor(size.columns / 4), 24, 44);
  const main = { columns: size.columns - sideWidth, rows: rows - (banner ? bannerRows(size) : 0) };
  const top = Math.min(rankings.places.length + 2, Math.floor(rows / 2));

  return (
    <PlayerColours names={paletteOrder(room)}>
      <Header
        columns={size.columns}
        path={[room.name, ...describeModerator(room)]}
        middle={banner?.phase}
        clock={clock}
        link={snapshot.link}
      />
      <Box>
        <Box flexDirection="column">
          {banner && (
            <BannerPane size={{ ...main, rows: rows - main.rows }} banner={banner} clock={clock} />
          )}
          {page === 'lobby' ? (
            <StageLobby size={main} situation={situation} rankings={rankings} />
          ) : (
            <MainPane
              size={main}
              page={page}
              situation={situation}
              controls={null}
              now={now}
              isMasked={false}
            />
          )}
        </Box>
        {invites ? (
          <JoinPane size={{ columns: sideWidth, rows }} web={web} room={door} />
        ) : (
          <Box flexDirection="column">
            <RankingsPane size={{ columns: sideWidth, rows: top }} rankings={rankings} you="" />
            <ChatPane size={{ columns: sideWidth, rows: rows - top }} lines={known.lines} you="" />
          </Box>
        )}
      </Box>
    </PlayerColours>
  );
}

function useStagePage(situation: Situation): Page {
  const [page, show] = usePage(situation);
  useEffect(() => {
    if (page !== 'results') return undefined;
    const timer = setTimeout(() => show('lobby'), RESULTS_MS);
    return () => clearTimeout(timer);
  }, [page, show]);
  return page;
}
