import type { WebAddress } from '@parlor/core/protocol';
import { Acceptor } from './admission/acceptor.ts';
import { Admission } from './admission/admission.ts';
import { openPort } from './port.ts';
import type { GatewaySetup } from './settings.ts';
import { SocketFlusher } from './socket-flusher.ts';
import { socketioGateway } from './socketio/gateway.ts';
import { tbgpGateway } from './tbgp/gateway.ts';
import { machineInterfaces, webAddressOf } from './web/web-address.ts';

export interface ConnectionCounts {
  /** Open now. */
  readonly socketio: number;
  readonly tbgp: number;
  /** Turned away since the start. */
  readonly refused: number;
}

export interface Gateways {
  /** As bound: an IP address, and the two ports. */
  readonly addresses: { readonly host: string; readonly port: number; readonly tbgpPort: number };
  /** Absent if no page is served. */
  readonly webAddress: WebAddress | undefined;
  connections(): ConnectionCounts;
  /** Frees both ports. Open connections go on. */
  stopAccepting(): void;
  /** Ends every connection so that it may come back, after a moment for what it has yet to read. */
  close(): Promise<void>;
}

/**
 * Listens on both ports, or rejects with a `GatewayError`. To stop without losing a move:
 * `stopAccepting`, then the hub's `stop`, then `close`.
 */
export async function openGateways(setup: GatewaySetup): Promise<Gateways> {
  const admission = new Admission(setup);
  const acceptor = new Acceptor(admission);
  const flusher = new SocketFlusher(setup.communicationLog);
  const socketio = socketioGateway(admission, flusher);
  const tbgp = tbgpGateway(admission, flusher);

  const web = await openPort({ host: setup.host, port: setup.port, flag: '--port' }, (socket) =>
    acceptor.accept(socket, socketio.serve),
  );
  const host = web.bound.address;
  admission.webAddress = pageAddress(setup, host, web.bound.port);

  const text = await openPort({ host, port: setup.tbgpPort, flag: '--tbgp-port' }, (socket) =>
    acceptor.accept(socket, tbgp.serve),
  ).catch(async (error: unknown) => {
    web.server.close();
    await acceptor.close();
    throw error;
  });

  const servers = [web.server, text.server];
  for (const server of servers) {
    server.on('error', (error) => setup.report('A connection could not be accepted', error));
  }

  function stopAccepting(): void {
    for (const server of servers) server.close();
  }

  return {
    addresses: { host, port: web.bound.port, tbgpPort: text.bound.port },
    webAddress: admission.webAddress,
    connections: () => ({
      socketio: socketio.count(),
      tbgp: tbgp.count(),
      refused: admission.refused,
    }),
    stopAccepting,
    async close() {
      stopAccepting();
      await acceptor.close();
    },
  };
}

function pageAddress(setup: GatewaySetup, host: string, port: number): WebAddress | undefined {
  const { webFolder, publicUrl, tls, certifiedName = null } = setup;
  if (webFolder === undefined) return undefined;

  const interfaces = machineInterfaces();
  return webAddressOf({ host, port, tls: tls !== undefined, certifiedName, interfaces }, publicUrl);
}
