import type { Connection } from '@parlor/client';
import { isRefusal } from '@parlor/core';
import type { NodeConnectOptions } from '../network/connect.ts';
import { localGames } from '../local/daemon-program.ts';
import { connectAs, type Tokens } from '../local/identity.ts';
import { DEFAULT_PREFERENCES } from '../local/preferences.ts';
import type { Platform } from '../platform.ts';

export type GuestRoute = Pick<NodeConnectOptions, 'address' | 'ca' | 'frontDoor' | 'leavesOnClose'>;

export interface GuestPlatform extends Platform {
  readonly hasRegistered: boolean;
}

/**
 * All that one guest can reach: one daemon, whatever address a screen asks for, through one
 * connection at a time, which closes when `signal` aborts.
 */
export function guestPlatform(
  route: GuestRoute,
  tokens: Tokens,
  signal: AbortSignal,
): GuestPlatform {
  let preferences = DEFAULT_PREFERENCES;
  let connection: Connection | null = null;
  signal.addEventListener('abort', () => connection?.close(), { once: true });

  return {
    local: null,
    games: localGames,
    get hasRegistered() {
      return connection !== null;
    },
    get preferences() {
      return preferences;
    },
    remember(changes) {
      preferences = { ...preferences, ...changes };
    },
    async connect({ name, password, drawsScenes }) {
      const outcome = await connectAs(tokens, { ...route, name, password, drawsScenes });
      if (isRefusal(outcome)) return outcome;

      connection?.close();
      connection = outcome;
      if (signal.aborted) outcome.close();
      return outcome;
    },
  };
}
