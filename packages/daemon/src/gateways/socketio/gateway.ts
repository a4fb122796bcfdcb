import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { Server } from 'socket.io';
import type { Gateway } from '../admission/acceptor.ts';
import type { Admission } from '../admission/admission.ts';
import type { AdmittedSocket } from '../admission/admitted-socket.ts';
import { MAX_MESSAGE_BYTES } from '../settings.ts';
import type { SocketFlusher } from '../socket-flusher.ts';
import { Origins } from '../web/origins.ts';
import { prefixRemover, requestAnswerer } from '../web/requests.ts';
import { SocketIoClient } from './client.ts';
import { declineOtherUpgrades } from './other-upgrades.ts';
import { PING_SETTINGS, PingScheduler } from './ping-scheduler.ts';
import { forgetHeaders, watchInput, watchOutput, type EngineSocket } from './engine-socket.ts';

/** A message up to this size is refused in words; a larger one is not even read (close code 1009). */
const MAX_READ_BYTES = 8 * MAX_MESSAGE_BYTES;

/** Each connection's own deadline does this job, and can be lifted. */
const NO_CONNECT_TIMEOUT = 2 ** 31 - 1;

/** Serves socket.io, and hands plain HTTP requests on. */
export function socketioGateway(admission: Admission, flusher: SocketFlusher): Gateway {
  const { clock, publicUrl } = admission.setup;
  const pings = new PingScheduler(clock);
  const origins = new Origins(admission.setup);
  const answer = requestAnswerer(admission, origins);
  const connections = new WeakMap<Socket, AdmittedSocket>();
  const clients = new WeakMap<EngineSocket, SocketIoClient>();

  function allowRequest({ socket, headers }: IncomingMessage): boolean {
    const connection = connections.get(socket);
    if (!connection) return false;

    const forwardedFor = String(headers['x-forwarded-for'] ?? '');
    connection.moveTo(admission.proxies.clientBehind(connection.address, forwardedFor));
    if (origins.allows(headers)) return true;

    connection.recordRefusal();
    return false;
  }

  const http = createServer((request, response) => {
    const connection = connections.get(request.socket);
    if (connection && !request.socket.destroyed) answer(request, response, connection);
  });
  const io = new Server(http, {
    transports: ['websocket'],
    serveClient: false,
    destroyUpgrade: false,
    maxHttpBufferSize: MAX_READ_BYTES,
    connectTimeout: NO_CONNECT_TIMEOUT,
    ...PING_SETTINGS,
    allowRequest: (request, decide) => decide('That origin is not allowed.', allowRequest(request)),
  });
  io.engine.use(refuseSecondTransport);
  declineOtherUpgrades(http);

  http.prependListener('request', ({ socket }: IncomingMessage) => {
    if (connections.get(socket)?.limiter.command()) socket.destroy();
  });

  const removePrefix = prefixRemover(publicUrl);
  http.prependListener('request', removePrefix).prependListener('upgrade', removePrefix);

  io.engine.on('connection', (wire: EngineSocket) => {
    const connection = connections.get(wire.request.socket);
    if (!connection) return wire.close();

    clients.set(wire, new SocketIoClient(wire, connection));
    watchInput(wire, connection);
    watchOutput(wire, connection, flusher);
    pings.add(wire);
    forgetHeaders(wire);
  });

  io.use((socket, next) => {
    void clients
      .get(socket.conn)
      ?.handshake(socket.handshake.auth, admission)
      .then((data) => next(data ? Object.assign(new Error(data.message), { data }) : undefined));
  });

  io.on('connection', (socket) => clients.get(socket.conn)?.connected(socket));

  return {
    serve(connection) {
      connections.set(connection.socket, connection);
      http.emit('connection', connection.socket);
    },
    count: () => io.engine.clientsCount,
  };
}

/** A request with a `sid` would move a client to another socket, away from its limits. */
function refuseSecondTransport(
  { url = '' }: IncomingMessage,
  _response: ServerResponse,
  next: (error?: Error) => void,
): void {
  const hasSid = new URL(url, 'ws://daemon').searchParams.has('sid');
  next(hasSid ? new Error('A client keeps the transport that it began with.') : undefined);
}
