import type { Socket } from 'node:net';
import { TokenBucket } from '@parlor/node';
import ssh2, { type Algorithms, type ClientInfo, type Connection, type ServerChannel } from 'ssh2';
import { joinHostAndPort } from '../network/address.ts';
import { authenticator, type Credentials } from './authentication.ts';
import { notesFor } from './notes.ts';
import { awaitShell, visit, type House, type Shell } from './visit.ts';

const UNREAD_CHECK_MS = 1000;
const LINGER_MS = 2000;

/** A guest whose network vanishes in a quiet lobby would otherwise keep their place for ever. */
const KEEP_ALIVE_MS = 30_000;

/** An IPv4 guest of a dual-stack listener is known by their IPv4 address. */
export function ipOf(socket: Socket): string {
  return (socket.remoteAddress ?? '').replace(/^::ffff:(?=\d+\.)/, '');
}

/** Sees one socket through its handshake and its one visit, within the limits. */
export function receive(socket: Socket, hostKey: Buffer, house: House, signal: AbortSignal): void {
  const { limits } = house;
  const address = joinHostAndPort(ipOf(socket), socket.remotePort ?? 0);
  const gone = new AbortController();
  const drop = (): void => void socket.destroy();
  let credentials: Credentials | null = null;
  let channel: ServerChannel | null = null;

  const loginTimer = setTimeout(drop, limits.loginMs);
  const unreadTimer = setInterval(() => {
    if (socket.writableLength + (channel?.writableLength ?? 0) > limits.unreadBytes) drop();
  }, UNREAD_CHECK_MS);
  const seeOut = (): void => (channel ? gone.abort(signal.reason) : drop());
  signal.addEventListener('abort', seeOut);
  socket.once('close', () => {
    clearTimeout(loginTimer);
    clearInterval(unreadTimer);
    signal.removeEventListener('abort', seeOut);
    gone.abort();
  });

  async function open(shell: Shell, software: string): Promise<void> {
    if (!credentials) return drop();
    clearTimeout(loginTimer);
    channel = shell.channel;
    const notes = notesFor(software, credentials);
    await visit(shell, { ...credentials, address, notes }, house, gone.signal);
    setTimeout(drop, LINGER_MS).unref();
  }

  // ssh2 refuses what has no listener: further sessions, and every kind of forwarding.
  function greet(client: Connection, { header }: ClientInfo): void {
    const { software } = header.versions;
    client.on('error', drop);
    client.on(
      'authentication',
      authenticator((who) => (credentials = who)),
    );
    client.once('session', (accept) => awaitShell(accept(), (shell) => void open(shell, software)));
  }

  const bytesLeft = new TokenBucket(limits.bytes.burst, limits.bytes.perSecond);
  socket.setNoDelay(true).setKeepAlive(true, KEEP_ALIVE_MS).on('error', drop);
  // Compressed, a thousand times as much would fit within the limit on bytes.
  const algorithms: Algorithms = { compress: ['none'] };
  new ssh2.Server({ hostKeys: [hostKey], ident: 'Parlor', algorithms }, greet).injectSocket(socket);
  socket.on('data', (bytes: Buffer) => bytesLeft.take(performance.now(), bytes.length) || drop());
}
