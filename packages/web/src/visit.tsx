import { roomLink } from '@parlor/core/protocol';
import { useEffect, useState, type ReactNode } from 'react';
import { ROOT } from './browser/address.ts';
import { useSnapshot } from './browser/connect.ts';
import { Goodbye } from './entrance/entrance.tsx';
import { Home } from './entrance/home.tsx';
import type { Arrival } from './entrance/sign-in.ts';
import { Room } from './room/room.tsx';
import { SessionContext } from './session.ts';
import { Reconnecting } from './widgets/reconnecting.tsx';

export interface VisitProps {
  readonly arrival: Arrival;
  readonly onResume: () => void;
  readonly onRename: (room: string | null) => void;
}

/** Shows wherever the daemon says that the player is. */
export function Visit({ arrival, onResume, onRename }: VisitProps): ReactNode {
  const { connection } = arrival;
  const snapshot = useSnapshot(connection);
  const { link, room } = snapshot;

  // A refused link is told once, on the screen that the player lands on.
  const [landing] = useState(room?.name);
  const [refused, setRefused] = useState(arrival.refused);
  if (refused && room?.name !== landing) setRefused(null);

  const address = room ? roomLink(ROOT.href, room.invitation ?? room.name) : ROOT.href;
  useAddress(address);

  if (link.state === 'closed') return <Goodbye reason={link.reason} onResume={onResume} />;
  return (
    <SessionContext value={{ connection, snapshot }}>
      <Reconnecting link={link} />
      {room ? (
        <Room key={room.name} room={room} refusal={refused?.refusal ?? null} />
      ) : (
        <Home refused={refused} onRename={onRename} />
      )}
    </SessionContext>
  );
}

/** The address bar follows the player, so that a reload never leads into a room that they have left. */
function useAddress(address: string): void {
  useEffect(() => {
    const follow = (): void => history.replaceState(history.state, '', address);
    follow();
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, [address]);
}
