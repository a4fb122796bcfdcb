import { isRefusal, refuse, type Answer, type Refusal } from '@parlor/core';
import { applyPatch } from '@parlor/core/json';
import { PROTOCOL_VERSION, TERSE, updateSchema } from '@parlor/core/protocol';
import type {
  Command,
  Handshake,
  Line,
  Query,
  QueryOf,
  QueryReply,
  Reply,
  RoomView,
  Update,
  Welcome,
} from '@parlor/core/protocol';
import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import { Conditions } from './conditions.ts';

const LOST = refuse('connection-lost', 'The connection closed before the reply came.');

/** A socket.io client on a real socket. It does not reconnect: resume with `welcome.token`. */
export class SocketClient {
  readonly socket: Socket;
  readonly welcome: Welcome;
  /** Every message as it came over the wire. */
  readonly received: string[];
  readonly lines: Line[];
  /** Resolves with socket.io's reason. */
  readonly closed: Promise<string>;
  view: RoomView | null;
  goodbye: Refusal | null = null;
  /** The number of the last command sent. */
  number: number;
  readonly #conditions = new Conditions(() => {
    const lines = this.lines.slice(-12).map(({ text }) => text);
    return `${this.welcome.name}'s last lines:\n${lines.join('\n')}`;
  });

  constructor(socket: Socket, welcome: Welcome, received: string[]) {
    this.socket = socket;
    this.welcome = welcome;
    this.received = received;
    this.lines = [...welcome.lines];
    this.view = welcome.view;
    this.number = welcome.lastCommand;

    socket.on('update', (update: Update) => this.#update(update));
    socket.on('u', (text: string) => this.#update(updateSchema.parse(TERSE.decode(text))));
    socket.on('goodbye', (reason: Refusal) => (this.goodbye = reason));
    this.closed = new Promise((resolve) => socket.on('disconnect', resolve));
    void this.closed.then(() => this.#conditions.finish());
  }

  /** Give a `number` to resend. If the connection closes first, the code is `connection-lost`. */
  run(command: Command, number = ++this.number): Promise<Reply> {
    return this.#request('command', number, command);
  }

  /** Runs each in turn, and throws unless it is accepted. */
  async must(...commands: Command[]): Promise<void> {
    for (const command of commands) {
      const reply = await this.run(command);
      if (isRefusal(reply)) throw new Error(`${JSON.stringify(command)} got: ${reply.message}`);
    }
  }

  /** Answers the open prompt. */
  answer(answer: Answer): Promise<Reply> {
    const prompt = this.view?.prompt?.id ?? '';
    if ('choice' in answer) return this.run({ type: 'choose', prompt, ...answer });
    return this.run({ type: 'write', prompt, ...answer });
  }

  ask<Type extends Query['type']>(query: QueryOf<Type>): Promise<QueryReply<Type>> {
    return this.#request('query', query);
  }

  /** Resolves with the first truthy result, trying again after each update. */
  until<Value>(find: (view: RoomView | null) => Value | false | null | undefined): Promise<Value> {
    return this.#conditions.until(() => find(this.view));
  }

  /** The first line so far, or to come, that matches. */
  hears(pattern: RegExp): Promise<Line> {
    return this.until(() => this.lines.find(({ text }) => pattern.test(text)));
  }

  async close(): Promise<void> {
    this.socket.disconnect();
    await this.closed;
  }

  #request<Result>(event: string, ...args: unknown[]): Promise<Result | Refusal> {
    if (!this.socket.connected) return Promise.resolve(LOST);
    return this.socket.emitWithAck(event, ...args).catch(() => LOST);
  }

  #update({ patch, lines = [] }: Update): void {
    if (patch !== undefined) this.view = applyPatch(this.view, patch);
    this.lines.push(...lines);
    this.#conditions.changed();
  }
}

/** `ca` means TLS; `extraHeaders` can carry an `Origin` or an `X-Forwarded-For`. */
export type SocketOptions = Partial<ManagerOptions>;

/** Connects to a loopback port. A failure below the handshake has the code `unreachable`. */
export function trySocket(
  port: number,
  handshake: Partial<Handshake>,
  options: SocketOptions = {},
): Promise<SocketClient | Refusal> {
  const socket = io(`${options.ca ? 'wss' : 'ws'}://127.0.0.1:${port}`, {
    transports: ['websocket'],
    auth: { protocol: PROTOCOL_VERSION, ...handshake },
    forceNew: true,
    reconnection: false,
    ...options,
  });
  const received: string[] = [];
  socket.io.engine.on('data', (data: unknown) => received.push(String(data)));

  return new Promise((resolve) => {
    socket.once('welcome', (welcome: Welcome) =>
      resolve(new SocketClient(socket, welcome, received)),
    );
    socket.once('disconnect', (reason) => resolve(refuse('unreachable', reason)));
    socket.once('connect_error', (error: Error & { data?: unknown }) => {
      socket.disconnect();
      resolve(isRefusal(error.data) ? error.data : refuse('unreachable', error.message));
    });
  });
}

/** The same, but a refusal throws. */
export async function connectSocket(
  port: number,
  handshake: Partial<Handshake>,
  options: SocketOptions = {},
): Promise<SocketClient> {
  const client = await trySocket(port, handshake, options);
  if (isRefusal(client)) throw new Error(`Could not connect (${client.code}): ${client.message}`);
  return client;
}
