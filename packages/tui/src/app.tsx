import type { Connection } from '@parlor/client';
import { useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Launch, Platform, Preferences } from './platform.ts';
import { Entrance } from './screens/entrance/entrance.tsx';
import { SessionContext, type Session } from './screens/session.ts';
import type { Terminal } from './terminal/terminal.ts';
import type { Arrival } from './enter.ts';
import { Shell } from './widgets/shell.tsx';

/** How long an exit waits for the daemon to hear that the player has left. */
const FAREWELL_MS = 300;

/** They load on arrival, so that the first frame does not wait for them. */
type RoomScreens = typeof import('./screens/visit.tsx');

export interface AppProps {
  readonly terminal: Terminal;
  readonly platform: Platform;
  readonly launch: Launch;
  readonly onExit: () => void;
}

/** The full-screen client: the entrance, and then a visit to one daemon. */
export function App({ terminal, platform, launch, onExit }: AppProps): ReactNode {
  const [start, setStart] = useState(launch);
  const [arrival, setArrival] = useState<Arrival | null>(null);
  const [screens, setScreens] = useState<RoomScreens | null>(null);
  const [preferences, setPreferences] = useState(platform.preferences);
  useEffect(() => terminal.setMouse(preferences.mouse), [terminal, preferences.mouse]);

  async function arrive(entered: Arrival): Promise<void> {
    setScreens(await import('./screens/visit.tsx'));
    setArrival(entered);
  }

  const exit = useCallback(() => {
    if (arrival) void depart(arrival.connection).then(onExit);
    else onExit();
  }, [arrival, onExit]);

  const session = useMemo((): Session | null => {
    if (!arrival) return null;
    function remember(changes: Partial<Preferences>): void {
      platform.remember(changes);
      setPreferences((current) => ({ ...current, ...changes }));
    }
    function toMenu(): void {
      arrival?.connection.close();
      setStart({ start: 'menu' });
      setArrival(null);
    }
    function rename(room: string): void {
      if (!arrival) return;
      const { address } = arrival.connection;
      arrival.connection.close();
      setStart({ start: 'connect', address, needsNewName: true, room, password: launch.password });
      setArrival(null);
    }
    const { local } = platform;
    return { ...arrival, local, preferences, remember, rename, exit, toMenu: local && toMenu };
  }, [arrival, platform, launch.password, preferences, exit]);

  return (
    <Shell terminal={terminal} onExit={exit}>
      {(size) =>
        session && screens ? (
          <SessionContext value={session}>
            <screens.Visit size={size} />
          </SessionContext>
        ) : (
          <Entrance
            size={size}
            platform={platform}
            launch={start}
            onEnter={(entered) => void arrive(entered)}
            onExit={exit}
          />
        )
      }
    </Shell>
  );
}

/** Leaves the room, unless that would give up a seat which the daemon can hold. */
async function depart(connection: Connection): Promise<void> {
  const { room, you, link } = connection.snapshot;
  if (room && room.members[you.id]?.place !== 'seated' && link.state === 'online') {
    await new Promise((resolve) => {
      setTimeout(resolve, FAREWELL_MS).unref();
      void connection.send({ type: 'leave' }).then(resolve);
    });
  }
  connection.close();
}
