import {
  connect as connectWith,
  type Connection,
  type ConnectOptions,
  type Environment,
  type TokenStorage,
} from '@parlor/client';
import { isRefusal, type Refusal } from '@parlor/core';
import { io } from 'socket.io-client';
import { parseAddress, type Address } from './address.ts';
import { explainFailure } from './failures.ts';

const MAX_INCOMING_BYTES = 32 * 1024 * 1024;

export interface NodeConnectOptions extends ConnectOptions {
  /** In any form that `mafia-tui connect` takes. */
  readonly address: string;
  /** The certificate to trust, as PEM, in place of the usual authorities. */
  readonly ca?: string;
  readonly tokens?: TokenStorage;
}

/** Connects the headless client through Node's sockets and timers. */
export async function connect(options: NodeConnectOptions): Promise<Connection | Refusal> {
  const { address: text, ca, tokens, ...rest } = options;
  const address = parseAddress(text);
  return isRefusal(address)
    ? address
    : connectWith({ ...nodeEnvironment(address, ca), tokens }, rest);
}

function nodeEnvironment(address: Address, ca: string | undefined): Environment {
  return {
    address: address.text,
    openSocket: (auth) =>
      io(address.origin, {
        path: `${address.prefix}/socket.io`,
        transports: ['websocket'],
        transportOptions: { websocket: { maxPayload: MAX_INCOMING_BYTES } },
        auth,
        forceNew: true,
        reconnection: false,
        ca,
      }),
    explainFailure: (error) => explainFailure(address, error),
    after(milliseconds, task) {
      const timer = setTimeout(task, milliseconds);
      return () => clearTimeout(timer);
    },
    soon: setImmediate,
    now: () => performance.now(),
    random: Math.random,
  };
}
