import type { Socket } from 'node:net';
import { createSecureContext, type SecureContext } from 'node:tls';
import { GatewayError, type GatewaySettings } from '../settings.ts';
import { addressOf } from './address.ts';
import type { Admission } from './admission.ts';
import { AdmittedSocket } from './admitted-socket.ts';
import { readProxyLine } from './proxies.ts';

/** With this many waiting to be told that there is no place for them, the rest are not told. */
const MAX_UNADMITTED = 1024;
const CLOSING_MILLISECONDS = 1000;

/** Takes over a connection once its address is known and TLS, if any, is in place. */
type Serve = (connection: AdmittedSocket) => void;

/** Serves the accepted sockets of one protocol. */
export interface Gateway {
  readonly serve: Serve;
  /** Its open connections. */
  readonly count: () => number;
}

/** The way from an accepted socket to its gateway, the same on both ports. */
export class Acceptor {
  readonly #admission: Admission;
  readonly #tls: SecureContext | null;
  readonly #connections = new Set<AdmittedSocket>();

  constructor(admission: Admission) {
    const { tls, proxyProtocol, trustedProxies = [] } = admission.setup;
    if (proxyProtocol && trustedProxies.length === 0) {
      throw new GatewayError(
        "The PROXY protocol is believed only from a trusted proxy. Name the balancer's address as one.",
      );
    }
    this.#admission = admission;
    this.#tls = tls ? secureContextOf(tls) : null;
  }

  accept(socket: Socket, serve: Serve): void {
    const address = addressOf(socket.remoteAddress ?? '', socket.remotePort ?? 0);
    if (!address) return void socket.destroy();

    const connection = new AdmittedSocket(socket, address, this.#admission);
    this.#connections.add(connection);
    void connection.closed.then(() => this.#connections.delete(connection));

    if (this.#admission.setup.proxyProtocol && this.#admission.proxies.includes(address)) {
      this.#passBalancer(connection, serve);
    } else {
      this.#handOver(connection, serve);
    }
  }

  /** Ends every connection so that it may come back. */
  async close(): Promise<void> {
    const connections = [...this.#connections];
    for (const connection of connections) connection.dismiss(null);

    // A real timer: it waits for the network, which no test's clock moves along.
    const timer = setTimeout(() => {
      for (const { socket } of connections) socket.destroy();
    }, CLOSING_MILLISECONDS);
    await Promise.all(connections.map(({ closed }) => closed));
    clearTimeout(timer);
  }

  #passBalancer(connection: AdmittedSocket, serve: Serve): void {
    const { socket } = connection;
    const giveUp = (): void => void socket.destroy();
    socket.on('end', giveUp);

    readProxyLine(socket, connection.address, (client) => {
      socket.off('end', giveUp);
      if (!client) {
        connection.recordRefusal();
        return giveUp();
      }
      connection.moveTo(client);
      this.#handOver(connection, serve);
    });
  }

  #handOver(connection: AdmittedSocket, serve: Serve): void {
    const unadmitted = this.#connections.size - this.#admission.admitted;
    if (connection.refusal && unadmitted > MAX_UNADMITTED) return void connection.socket.destroy();

    if (this.#tls) connection.encrypt(this.#tls);
    serve(connection);
    connection.socket.resume();
  }
}

function secureContextOf(tls: NonNullable<GatewaySettings['tls']>): SecureContext {
  const cure = 'Give a PEM certificate as --tls-cert, and its unencrypted key as --tls-key.';
  if (tls.cert.length === 0 || tls.key.length === 0) {
    throw new GatewayError(`The TLS certificate or its key is empty. ${cure}`);
  }
  try {
    return createSecureContext(tls);
  } catch (error) {
    const cause = String(error).split(':').at(-1)?.trim();
    throw new GatewayError(`The TLS certificate and key cannot be used (${cause}). ${cure}`);
  }
}
