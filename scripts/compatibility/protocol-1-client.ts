// A client as an outsider wrote it against release 0.1.0. It imports nothing of Parlor, and a
// change that needs it edited has broken such programs.
import { io, type Socket } from 'socket.io-client';

export type Message = Record<string, unknown>;

export interface Prompt {
  id: string;
  choices: { key: string }[];
  text?: Message;
}

export interface View {
  name: string;
  invitation: string | null;
  clock: { pausedAt: number | null };
  prompt: Prompt | null;
  match: { game: string; number: number; isOver: boolean; board: Message } | null;
  results: { isVoid: boolean } | null;
}

interface Welcome {
  name: string;
  token: string;
  lastCommand: number;
  view: View | null;
  lines: { text: string }[];
}

/** Told of everything that the daemon sends, and of the view after each patch. */
export type Listener = (label: string, message: unknown) => void;

export function isObject(value: unknown): value is Message {
  return typeof value === 'object' && value !== null;
}

function applyPatch(value: unknown, patch: unknown): unknown {
  if (Array.isArray(patch)) return patch[0];
  if (!isObject(patch)) return patch;
  if (!isObject(value)) throw new Error(`Nothing to patch with ${JSON.stringify(patch)}`);

  for (const [key, part] of Object.entries(patch)) {
    if (Array.isArray(part) && part.length === 0) delete value[key];
    else value[key] = applyPatch(value[key], part);
  }
  return value;
}

export class Client {
  readonly name: string;
  readonly token: string;
  readonly lines: { text: string }[];
  lastCommand: number;
  readonly #socket: Socket;
  readonly #listener: Listener;
  readonly #state: { view: View | null };

  constructor(socket: Socket, welcome: Welcome, listener: Listener) {
    this.name = welcome.name;
    this.token = welcome.token;
    this.lines = welcome.lines;
    this.lastCommand = welcome.lastCommand;
    this.#socket = socket;
    this.#listener = listener;
    this.#state = { view: welcome.view };

    listener('welcome', { ...welcome, view: welcome.view && {}, lines: [] });
    this.#report(welcome.lines);
    socket.on('goodbye', (refusal) => listener('goodbye', refusal));
    socket.on('update', (update) => {
      if ('patch' in update) applyPatch(this.#state, { view: update.patch });
      this.lines.push(...(update.lines ?? []));
      for (const key of Object.keys(update)) listener('update', { [key]: null });
      this.#report(update.lines ?? []);
    });
  }

  get view(): View | null {
    return this.#state.view;
  }

  async run(command: Message): Promise<Message> {
    const reply = await this.#socket.emitWithAck('command', ++this.lastCommand, command);
    this.#listener('reply', reply);
    return reply;
  }

  async must(...commands: Message[]): Promise<void> {
    for (const command of commands) {
      const reply = await this.run(command);
      if (!reply.ok) throw new Error(`${JSON.stringify(command)} got ${JSON.stringify(reply)}`);
    }
  }

  async ask(type: string, fields: Message = {}): Promise<Message> {
    const reply = await this.#socket.emitWithAck('query', { type, ...fields });
    // What is inside an export is for `verify` to judge.
    this.#listener(`query ${type}`, reply.file ? { ...reply, file: {} } : reply);
    return reply;
  }

  close(): void {
    this.#socket.disconnect();
  }

  #report(lines: readonly unknown[]): void {
    for (const line of lines) this.#listener('line', line);
    const { view } = this;
    this.#listener('view', view?.match ? { ...view, match: { ...view.match, board: {} } } : view);
    if (view?.match) this.#listener(`${view.match.game} board`, view.match.board);
  }
}

/** A refused handshake rejects with an error whose `data` is the refusal. */
export function connect(
  port: number,
  auth: Message,
  listener: Listener = () => {},
): Promise<Client> {
  const socket = io(`ws://127.0.0.1:${port}`, {
    transports: ['websocket'],
    auth: { protocol: 1, ...auth },
    forceNew: true,
    reconnection: false,
  });
  return new Promise((resolve, reject) => {
    socket.once('welcome', (welcome) => resolve(new Client(socket, welcome, listener)));
    socket.once('connect_error', (error) => {
      listener('refused handshake', 'data' in error ? error.data : null);
      reject(error);
    });
  });
}
