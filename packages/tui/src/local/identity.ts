import type { Connection } from '@parlor/client';
import { isRefusal, type Refusal } from '@parlor/core';
import { foldName } from '@parlor/core/text';
import { parseAddress } from '../network/address.ts';
import type { NodeConnectOptions } from '../network/connect.ts';
import type { Identity } from './token-store.ts';

export interface Tokens {
  find(server: string, name: string): string | undefined;
  keep(identity: Identity): void;
}

/** Tokens that last only as long as this object. */
export function passingTokens(): Tokens {
  const tokens = new Map<string, string>();
  return {
    find: (server, name) => tokens.get(`${server} ${foldName(name)}`),
    keep: ({ server, name, token }) => tokens.set(`${server} ${foldName(name)}`, token),
  };
}

/** A store that cannot be written does not stop the game: its tokens then last for this run. */
export function forgiving(store: Tokens, report: (error: unknown) => void): Tokens {
  const unsaved = passingTokens();
  return {
    find: (server, name) => unsaved.find(server, name) ?? store.find(server, name),
    keep(identity) {
      try {
        store.keep(identity);
      } catch (error) {
        unsaved.keep(identity);
        report(error);
      }
    },
  };
}

/** Connects with the token kept for this server and name, and keeps every token that it is given. */
export async function connectAs(
  tokens: Tokens,
  options: NodeConnectOptions & { readonly name: string },
): Promise<Connection | Refusal> {
  const address = parseAddress(options.address);
  if (isRefusal(address)) return address;

  // socket.io is not needed for the first frame.
  const { connect } = await import('../network/connect.ts');
  const server = address.text;
  return connect({
    ...options,
    tokens: {
      find: (name) => tokens.find(server, name),
      keep: (name, token) => tokens.keep({ server, name, token }),
    },
  });
}
