import {
  isRevealing,
  linesBeforeReveal,
  paletteFor,
  paletteOrder,
  situationOf,
  viewBeforeReveal,
} from '@parlor/client';
import { roomTime, type SceneView } from '@parlor/core/protocol';
import { revealEnd } from '@parlor/core/scene';
import { useState, type ReactNode } from 'react';
import { SessionContext, useSession } from '../session.ts';
import { PaletteContext } from '../widgets/colours.ts';
import { useTimeUntil } from '../widgets/tick.ts';
import { RoomContext } from './context.ts';

/** Gives its children the room. During a reveal, scores and lines never run ahead of the scene. */
export function RoomProvider({
  room,
  children,
}: {
  room: SceneView;
  children: ReactNode;
}): ReactNode {
  const { connection, snapshot } = useSession();
  const now = (): number => roomTime(room.clock, connection.now());

  const [earlier, setEarlier] = useState<SceneView | null>(null);
  const isHeld = isRevealing(room, useTimeUntil(revealEnd(room.match?.scene ?? []), now));
  if (!isHeld && earlier !== room) setEarlier(room);
  const shown = isHeld ? viewBeforeReveal(room, earlier) : room;
  const lines = isHeld ? linesBeforeReveal(snapshot.lines) : snapshot.lines;

  return (
    <SessionContext value={{ connection, snapshot: { ...snapshot, lines } }}>
      <RoomContext value={{ ...situationOf(shown, snapshot), now }}>
        <PaletteContext value={paletteFor(paletteOrder(room))}>{children}</PaletteContext>
      </RoomContext>
    </SessionContext>
  );
}
