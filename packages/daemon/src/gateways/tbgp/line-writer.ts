import type { AdmittedSocket } from '../admission/admitted-socket.ts';
import type { SocketFlusher } from '../socket-flusher.ts';
import { safeLine } from './lines.ts';

/** This much is written without waiting for the end of the turn. */
const BULK_BYTES = 64 * 1024;

/** A connection's lines on their way out, a turn's worth in one write. */
export class LineWriter {
  readonly #connection: AdmittedSocket;
  readonly #flusher: SocketFlusher;
  #pending = '';
  #pendingBytes = 0;
  #bulk: Promise<void> | null = null;

  constructor(connection: AdmittedSocket, flusher: SocketFlusher) {
    this.#connection = connection;
    this.#flusher = flusher;
  }

  /** While one very large message is on its way, resolves once it has gone, or the client has. */
  get bulk(): Promise<void> | null {
    return this.#bulk;
  }

  send(lines: readonly string[]): void {
    const { socket, limiter } = this.#connection;
    if (lines.length === 0 || !socket.writable) return;

    const text = `${lines.map(safeLine).join('\n')}\n`;
    const size = Buffer.byteLength(text);
    const overrun = limiter.output(size, socket.writableLength + this.#pendingBytes);
    this.#queue(text, size);

    if (size > BULK_BYTES) this.#writeBulk();
    else if (this.#pendingBytes > BULK_BYTES) this.#write();
    if (overrun) this.#connection.dismiss(overrun);
  }

  /** These go out whatever the backlog, and then the connection closes. */
  close(lastLines: readonly string[]): void {
    for (const line of lastLines) this.#queue(`${safeLine(line)}\n`, 0);
    this.#write();
    this.#connection.hangUp();
  }

  #queue(text: string, size: number): void {
    if (this.#pending === '') {
      this.#connection.record('Data sent');
      this.#flusher.defer(() => this.#write());
    }
    this.#pending += text;
    this.#pendingBytes += size;
  }

  #writeBulk(): void {
    this.#bulk = new Promise<void>((resolve) => this.#write(resolve)).then(() => {
      this.#bulk = null;
    });
  }

  #write(whenGone?: () => void): void {
    const { socket } = this.#connection;
    const text = this.#pending;
    this.#pending = '';
    this.#pendingBytes = 0;

    // As a buffer, so that the socket counts its backlog in bytes.
    if (text !== '' && socket.writable) socket.write(Buffer.from(text), whenGone);
  }
}
