// All that relies on engine.io's private fields is here. Its version is pinned for that reason,
// and wire.test.ts checks each assumption.
import { EventEmitter } from 'node:events';
import type { Socket } from 'socket.io';
import type { AdmittedSocket } from '../admission/admitted-socket.ts';
import { TOO_LARGE } from '../admission/refusals.ts';
import { MAX_MESSAGE_BYTES } from '../settings.ts';
import type { SocketFlusher } from '../socket-flusher.ts';

/** The engine.io socket under a socket.io one. */
export type EngineSocket = Socket['conn'];

interface Packet {
  readonly type: string;
  readonly data?: string | Buffer;
}

/** How socket.io's protocol begins an event in the default namespace. */
const EVENT = '2';

/** The same bytes as socket.io's `emit`, which would first search all of `message` for buffers. */
export function emitJson(
  wire: EngineSocket,
  message: readonly [event: string, value: unknown],
): void {
  wire.write(EVENT + JSON.stringify(message));
}

/** Sends a ping out of engine.io's turn. A client with output on its way is skipped. */
export function ping({ transport }: EngineSocket): void {
  if (transport.writable) transport.send([{ type: 'ping' }]);
}

/** engine.io keeps the request for as long as the client stays, and its headers are done with. */
export function forgetHeaders({ request }: EngineSocket): void {
  Object.assign(request, { headers: {}, rawHeaders: [] });
}

/** Meters all that comes in, below socket.io, so that what reaches no listener counts as well. */
export function watchInput(wire: EngineSocket, connection: AdmittedSocket): void {
  function count(): void {
    const flood = connection.limiter.message();
    if (flood) connection.dismiss(flood);
  }

  wire.on('packet', (packet: Packet) => {
    if (packet.type === 'message') connection.record('Data received');
    if (sizeOf(packet) > MAX_MESSAGE_BYTES) connection.dismiss(TOO_LARGE);
    else count();
  });

  const { request } = wire;
  if ('websocket' in request && request.websocket instanceof EventEmitter) {
    request.websocket.on('ping', count).on('pong', count);
  }
}

/**
 * Makes a turn's packets one write, and drops a client that does not read them. Left alone,
 * engine.io writes the first packet at once, and queues the others without any bound.
 */
export function watchOutput(
  wire: EngineSocket,
  connection: AdmittedSocket,
  flusher: SocketFlusher,
): void {
  const { transport } = wire;
  const { socket, limiter } = connection;
  let queuedBytes = 0;

  function write(): void {
    socket.cork();
    transport.writable = true;
    transport.emit('ready');
    socket.uncork();
  }

  wire.on('packetCreate', (packet: Packet) => {
    const size = sizeOf(packet);
    const overrun = limiter.output(size, queuedBytes + socket.writableLength);
    if (overrun) return void socket.destroy();

    if (queuedBytes === 0 && packet.type === 'message') connection.record('Data sent');
    queuedBytes += size;

    // engine.io holds its packets back for as long as the transport says that it is busy.
    if (!transport.writable) return;
    transport.writable = false;
    flusher.defer(write);
  });

  wire.on('flush', () => {
    queuedBytes = 0;
  });
}

function sizeOf({ data }: Packet): number {
  return data === undefined ? 0 : Buffer.byteLength(data);
}
