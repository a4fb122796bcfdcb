import { paletteOrder } from '@parlor/client';
import { useCallback, useMemo, useState, useSyncExternalStore, type ReactNode } from 'react';
import { BLANK, wrapped } from '../drawing/index.ts';
import { on } from '../keys/binding.ts';
import { NEXT_SEAT } from '../keys/bindings.ts';
import { useKeys } from '../keys/input.tsx';
import type { Size } from '../terminal/terminal.ts';
import { SeatSwitch } from '../watch/seat-switch.ts';
import { ListPane } from '../widgets/list-pane.tsx';
import { PlayerColours } from '../widgets/palette.tsx';
import { Front } from './entrance/front.tsx';
import { Home } from './home/home.tsx';
import { RoomScreen } from './room/room-screen.tsx';
import { useSession } from './session.ts';

/** Shows wherever the daemon says that the player is. */
export function Visit({ size }: { size: Size }): ReactNode {
  const session = useSession();
  const { connection } = session;
  const subscribe = useCallback(
    (listener: () => void) => connection.subscribe(listener),
    [connection],
  );
  const snapshot = useSyncExternalStore(subscribe, () => connection.snapshot);
  const { link, room } = snapshot;
  useKeys([connection instanceof SeatSwitch && on(NEXT_SEAT, () => connection.switchTo())]);
  const names = useMemo(() => (room ? paletteOrder(room) : []), [room]);

  const [refusedJoin, setRefusedJoin] = useState(session.refusedJoin);
  if (room && refusedJoin) setRefusedJoin(null);

  if (link.state === 'closed' && link.reason)
    return <Goodbye size={size} reason={link.reason.message} />;
  if (!room) return <Home size={size} snapshot={snapshot} refusedJoin={refusedJoin} />;
  return (
    <PlayerColours names={names}>
      <RoomScreen key={snapshot.you.id + room.name} size={size} snapshot={snapshot} room={room} />
    </PlayerColours>
  );
}

function Goodbye({ size, reason }: { size: Size; reason: string }): ReactNode {
  const { connection, exit, toMenu } = useSession();
  const items = [
    { id: 'exit', label: 'Exit', run: exit },
    ...(toMenu ? [{ id: 'menu', label: 'Back to the menu', run: toMenu }] : []),
  ];
  return (
    <Front size={size} games={connection.snapshot.games}>
      {(card) => (
        <ListPane
          title="Disconnected"
          size={card}
          intro={[...wrapped(reason, card.columns - 4), BLANK]}
          items={items}
        />
      )}
    </Front>
  );
}
