import type { Answer, PromptView } from '@parlor/core';
import { applyPatch, Repeats } from '@parlor/core/json';
import { ACCEPTED, LATEST_PROTOCOL, TERSE, TERSE_VERSION } from '@parlor/core/protocol';
import type {
  Command,
  Query,
  QueryReply,
  Reply,
  SceneView,
  Update,
  Welcome,
} from '@parlor/core/protocol';
import { io, type Socket } from 'socket.io-client';

/**
 * A player who is sent what the terminal client is, and keeps only their view, so that one driver can
 * be thousands of them.
 */
export class Player {
  view: SceneView | null;
  readonly token: string;
  readonly #socket: Socket;
  #number: number;
  #onUpdate: (() => void) | null = null;

  private constructor(socket: Socket, { view, token, lastCommand }: Welcome) {
    this.view = view as SceneView | null;
    this.token = token;
    this.#number = lastCommand;
    this.#socket = socket;
    const repeats = new Repeats();
    socket.on('u', (text: string) => this.#update(text));
    socket.on('r', (packed: string) => this.#update(repeats.unpack(packed)));
  }

  #update(text: string | undefined): void {
    const { patch } = TERSE.decode(text) as Update;
    if (patch !== undefined) this.view = applyPatch(this.view, patch);
    this.#onUpdate?.();
  }

  static connect(port: number, name: string, token?: string): Promise<Player> {
    const socket = io(`ws://127.0.0.1:${port}`, {
      transports: ['websocket'],
      auth: {
        protocol: LATEST_PROTOCOL,
        terse: TERSE_VERSION,
        repeats: true,
        drawsScenes: true,
        wantsGames: true,
        name,
        token,
      },
      forceNew: true,
      reconnection: false,
    });
    return new Promise((resolve, reject) => {
      socket.once('welcome', (welcome: Welcome) => resolve(new Player(socket, welcome)));
      socket.once('connect_error', reject);
    });
  }

  get isConnected(): boolean {
    return this.#socket.connected;
  }

  /** The daemon sends as much as before. Following a crowd's views would swamp the driver. */
  ignoreUpdates(): void {
    this.#socket.off('u').off('r');
    this.view = null;
  }

  drop(): void {
    this.#socket.disconnect();
  }

  async send(command: Command): Promise<Reply> {
    return (await this.#socket.emitWithAck('c', ++this.#number, TERSE.encode(command))) ?? ACCEPTED;
  }

  ask(query: Query): Promise<QueryReply> {
    return this.#socket.emitWithAck('query', query);
  }

  /** A refused command would be cheap, so it spoils the measurement. */
  async must(command: Command): Promise<void> {
    const reply = await this.send(command);
    if (!reply.ok) throw new Error(`${JSON.stringify(command)} was refused: ${reply.message}`);
  }

  /** Answers the open prompt, waiting for one if need be. */
  async answer(answer: Answer): Promise<void> {
    const prompt = this.view?.prompt ?? (await this.until((view) => view.prompt));
    return this.must(answering(prompt, answer));
  }

  /** Resolves with the first truthy result. A player waits for one thing at a time. */
  until<Value>(find: (view: SceneView) => Value | false | null | undefined): Promise<Value> {
    return new Promise((resolve) => {
      this.#onUpdate = () => {
        const found = this.view && find(this.view);
        if (!found) return;
        this.#onUpdate = null;
        resolve(found);
      };
      this.#onUpdate();
    });
  }
}

export function answering({ id }: PromptView, answer: Answer): Command {
  return 'choice' in answer
    ? { type: 'choose', prompt: id, ...answer }
    : { type: 'write', prompt: id, ...answer };
}

/** Connects players and brings them into a new room. The first is its host. */
export async function gather(port: number, room: string, count: number): Promise<Player[]> {
  const players: Player[] = [];
  for (let number = 0; number < count; number++) {
    const player = await Player.connect(port, `${room}-${number}`);
    await player.must({ type: 'join', room });
    players.push(player);
  }
  return players;
}

/** Has the host give these commands. */
export async function arrange([host]: readonly Player[], ...commands: Command[]): Promise<void> {
  for (const command of commands) await host?.must(command);
}
