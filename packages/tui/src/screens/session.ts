import type { RoomView } from '@parlor/core/protocol';
import { createContext, use } from 'react';
import { guestLink, type Invitation } from '../panes/invitation.ts';
import type { LocalPowers, Preferences } from '../platform.ts';
import type { Arrival } from '../enter.ts';

/** What every screen has once the player is connected. */
export interface Session extends Arrival {
  readonly local: LocalPowers | null;
  readonly preferences: Preferences;
  readonly remember: (changes: Partial<Preferences>) => void;
  /** Disconnects, asks for another name, and comes back to this room under it. */
  readonly rename: (room: string) => void;
  readonly exit: () => void;
  /** Disconnects. Null for a guest over SSH, who has no menu to go back to. */
  readonly toMenu: (() => void) | null;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('This screen needs a connection.');
  return session;
}

export function invitationTo(room: RoomView, session: Session): Invitation {
  const { connection, isSolo, guestCommands, hasPassword } = session;
  const link = isSolo ? null : guestLink(connection.snapshot.web, room.invitation ?? room.name);
  return { code: room.invitation, link, guestCommands, hasPassword };
}
