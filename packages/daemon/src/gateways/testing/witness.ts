import type { PromptView, Seat } from '@parlor/core';
import { connectSocket, type SocketClient } from '../../testing/socket-client.ts';
import { connectTbgp, type TbgpClient } from '../../testing/tbgp-client.ts';
import { newsLines, promptLine } from '../tbgp/lines.ts';
import { answerBySocket } from './line-player.ts';

interface Ports {
  readonly port: number;
  readonly tbgpPort: number;
}

/** A member of a room, on either gateway, who keeps every byte and tries every way to learn more. */
export interface Witness {
  readonly name: string;
  readonly seat: Seat | null;
  readonly token: string;
  /** Asks all that can be asked, and gives all that has come since the last call. */
  pry(): Promise<string>;
  /** Comes back on a new connection, to be sent the whole view and history. */
  resume(): Promise<void>;
  /** What is new for a `LinePlayer` to read. */
  news(): string[];
  /** Whether the daemon accepted it. */
  answer(command: string): Promise<boolean>;
  say(text: string, to?: string): Promise<boolean>;
}

type Place = Pick<Witness, 'name' | 'seat'>;

export async function tbgpWitness({ tbgpPort }: Ports, place: Place): Promise<Witness> {
  const unseen: string[] = [];
  let news: string[] = [];

  async function connect(command: string): Promise<TbgpClient> {
    const fresh = await connectTbgp(tbgpPort);
    fresh.onLine((line) => unseen.push(line));
    await fresh.must(command);
    return fresh;
  }

  let client = await connect(`NICK ${place.name}`);
  const token = await client.must(place.seat === null ? 'WATCH den' : 'JOIN den', 'TOKEN');

  async function send(command: string): Promise<boolean> {
    return (await client.send(command)).includes('ACCEPTED');
  }

  return {
    ...place,
    token,
    async pry() {
      await Promise.all(['LOOK', 'WHO', 'ROOMS', 'OPTIONS', 'DEBRIEF', 'EXPORT'].map(send));
      const lines = unseen.splice(0);
      const prompt = lines.slice(lines.indexOf('SYSMSG LOOK ACCEPTED')).find(isPrompt);
      news = [...lines.filter((line) => !isPrompt(line)), ...(prompt ? [prompt] : [])];
      return lines.join('\n');
    },
    async resume() {
      client = await connect(`RESUME ${token}`);
    },
    news: () => news,
    answer: send,
    say: (text, to) => send(to ? `WHISPER ${to} ${text}` : `MSG ${text}`),
  };
}

function isPrompt(line: string): boolean {
  return line.startsWith('ASK');
}

export async function socketWitness({ port }: Ports, place: Place): Promise<Witness> {
  let client: SocketClient = await connectSocket(port, { name: place.name });
  await client.must({ type: 'join', room: 'den', watch: place.seat === null });
  const { token } = client.welcome;
  const clients = [client];
  let asked: PromptView | null = null;
  let news: string[] = [];

  return {
    ...place,
    token,
    async pry() {
      await Promise.all(
        (['rooms', 'debrief', 'export'] as const).map((type) => client.ask({ type })),
      );
      asked = client.view?.prompt ?? null;
      const lines = clients.flatMap((each) => each.lines.splice(0));
      news = [...newsLines(lines, place.name), ...(asked ? [promptLine(asked)] : [])];

      // A patch shows a change out of its context, so the view that it made counts as well.
      const packets = clients.flatMap((each) => each.received.splice(0));
      return [...packets, JSON.stringify(client.view)].join('\n');
    },
    async resume() {
      client = await connectSocket(port, { token });
      clients.push(client);
    },
    news: () => news,
    answer: async (command) => asked !== null && (await answerBySocket(client, asked, command)).ok,
    say: async (text, to) =>
      (await client.run(to ? { type: 'whisper', to, text } : { type: 'say', text })).ok,
  };
}
