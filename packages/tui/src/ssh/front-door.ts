import { once, setMaxListeners } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { refuse, type Refusal } from '@parlor/core';
import { counted } from '@parlor/core/text';
import { causeOf } from '@parlor/node';
import { ipOf, receive } from './handshake.ts';
import type { GuestLimits } from './limits.ts';
import { turnAway } from './turn-away.ts';
import type { House } from './visit.ts';

export interface FrontDoorSetup extends House {
  readonly host: string;
  readonly port: number;
  readonly hostKey: Buffer;
}

export interface FrontDoor {
  readonly port: number;
  /** Hands every guest's terminal back, and resolves when all have gone. */
  close(): Promise<void>;
}

/** Offers the game over SSH: one client of the daemon for each guest. */
export async function openFrontDoor(setup: FrontDoorSetup): Promise<FrontDoor | Refusal> {
  const { host, port, hostKey, limits } = setup;
  const closing = new AbortController();
  const guests = new Map<Socket, string>();
  setMaxListeners(0, closing.signal);

  const server = createServer((socket) => {
    const ip = ipOf(socket);
    const excess = excessOf(Array.from(guests.values()), ip, limits);
    if (excess) return turnAway(socket, excess);

    guests.set(socket, ip);
    socket.once('close', () => guests.delete(socket));
    receive(socket, hostKey, setup, closing.signal);
  });

  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const cure = 'Choose another --ssh-port or --host.';
    return refuse('ssh-port', `SSH cannot listen on ${host}:${port}: ${causeOf(error)}. ${cure}`);
  }
  server.on('error', (error) => setup.report('A connection could not be accepted', error));

  const bound = server.address();
  return {
    port: typeof bound === 'object' && bound ? bound.port : port,
    async close() {
      closing.abort(refuse('closing', 'This Parlor is closing its SSH door.'));
      await once(server.close(), 'close');
    },
  };
}

function excessOf(present: readonly string[], ip: string, limits: GuestLimits): string | null {
  const { guests, perAddress } = limits;
  if (guests > 0 && present.length >= guests)
    return `Parlor is full: the limit is ${counted(guests, 'guest')}.`;

  const neighbours = present.filter((other) => other === ip).length;
  const isCrowded = perAddress > 0 && neighbours >= perAddress;
  return isCrowded ? `The limit is ${counted(perAddress, 'connection')} from one address.` : null;
}
