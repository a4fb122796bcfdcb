import { connect, type Connection, type ConnectOptions, type Environment } from '@parlor/client';
import { refuse, type Refusal } from '@parlor/core';
import { useEffect, useSyncExternalStore } from 'react';
import { io } from 'socket.io-client';
import { ROOT } from './address.ts';

const UNREACHABLE = refuse(
  'unreachable',
  "Cannot reach the game. Check that you are on the host's network and that Parlor is still running there, then try again.",
);

const BROWSER: Environment = {
  address: ROOT.host,
  openSocket: (auth) =>
    io(ROOT.origin, {
      path: new URL('socket.io/', ROOT).pathname,
      transports: ['websocket'],
      auth,
      forceNew: true,
      reconnection: false,
    }),
  explainFailure: () => UNREACHABLE,
  after(milliseconds, task) {
    const timer = setTimeout(task, milliseconds);
    return () => clearTimeout(timer);
  },
  soon: (task) => void setTimeout(task),
  now: () => performance.now(),
  random: Math.random,
};

export function connectPage(options: ConnectOptions): Promise<Connection | Refusal> {
  return connect(BROWSER, { drawsScenes: true, ...options });
}

/** Follows a connection, and tests it whenever the page wakes: a sleeper's socket only looks open. */
export function useSnapshot(connection: Connection): Connection['snapshot'] {
  useEffect(() => {
    const stop = new AbortController();
    const check = (): void => {
      if (!document.hidden) connection.check();
    };
    for (const event of ['visibilitychange', 'pageshow', 'online']) {
      addEventListener(event, check, { signal: stop.signal });
    }
    return () => stop.abort();
  }, [connection]);

  return useSyncExternalStore(connection.subscribe, () => connection.snapshot);
}
