import type { Connection, Snapshot } from '@parlor/client';
import { createContext, use } from 'react';

/** What every screen has once the page is connected. */
export interface Session {
  readonly connection: Connection;
  readonly snapshot: Snapshot;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('This screen needs a connection.');
  return session;
}
