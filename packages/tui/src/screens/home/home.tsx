import { findListed, type Snapshot } from '@parlor/client';
import { hasCode } from '@parlor/core/protocol';
import { Box } from 'ink';
import { useState, type ReactNode } from 'react';
import { isNarrowScreen, playerName, type Feedback } from '../../drawing/index.ts';
import { Header } from '../../panes/header.tsx';
import type { Size } from '../../terminal/terminal.ts';
import type { RefusedJoin } from '../../enter.ts';
import { useSession } from '../session.ts';
import { WithHelp } from '../with-help.tsx';
import { RoomMenu, roomId } from './room-menu.tsx';
import { useListings } from './facts.ts';
import { GamePane, GamePanes } from './game-panes.tsx';

interface HomeProps {
  readonly size: Size;
  readonly snapshot: Snapshot;
  /** A refusal to begin with. */
  readonly refusedJoin: RefusedJoin | null;
}

/** Between rooms: the player's clubs, quick play, the open rooms, and each game's leaderboard. */
export function Home({ size, snapshot, refusedJoin }: HomeProps): ReactNode {
  const { connection, isSolo } = useSession();
  const { clubs, rooms } = useListings();
  const [marked, setMarked] = useState<string | null>(null);
  const room = marked === null ? rooms[0] : rooms.find((listed) => roomId(listed) === marked);
  const game = findListed(snapshot.games, room?.game ?? marked) ?? snapshot.games[0];
  const body = { columns: size.columns, rows: size.rows - 1 };
  const isWide = !isNarrowScreen(size);
  const left = isWide ? { ...body, columns: Math.min(64, Math.floor(size.columns / 2)) } : body;
  const right = { ...body, columns: size.columns - left.columns };
  const { link, you } = snapshot;

  return (
    <>
      <Header
        columns={size.columns}
        path={[isSolo ? 'solo' : connection.address]}
        middle={playerName(you.name)}
        link={link}
      />
      <WithHelp size={body} game={game}>
        <Box>
          <RoomMenu
            size={left}
            you={you.name}
            clubs={clubs}
            rooms={rooms}
            refusedJoin={refusedJoin}
            removal={removalIn(snapshot)}
            onMark={({ id }) => setMarked(id)}
          />
          {game && isWide && isSolo && <GamePane size={right} game={game} />}
          {game && isWide && !isSolo && <GamePanes size={right} game={game} you={you.name} />}
        </Box>
      </WithHelp>
    </>
  );
}

/** The last thing that a kicked player is told, which is all that explains why they are here. */
function removalIn({ lines }: Snapshot): Feedback | undefined {
  const line = lines.findLast((each) => hasCode(each, 'removed'));
  return line && { ok: false, message: line.text };
}
