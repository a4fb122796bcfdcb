import { isDeepStrictEqual } from 'node:util';
import type { Connection } from '@parlor/client';
import { answerInWords, isRefusal, type PromptView } from '@parlor/core';
import type { Command, Line, RoomView } from '@parlor/core/protocol';
import { firstWord } from '@parlor/core/text';
import { historyLines, promptLine } from '../../packages/daemon/src/gateways/tbgp/lines.ts';
import { connect } from '../../packages/tui/src/network/connect.ts';
import type { Client, Listener, Sent } from './client.ts';

const RETRY_MILLISECONDS = 100;

/** The terminal client's own connection, which resends whatever is unanswered. */
export class SocketClient implements Client {
  readonly #connection: Connection;

  static async join(
    port: number,
    name: string,
    room: string,
    hear: Listener,
  ): Promise<SocketClient> {
    const address = `127.0.0.1:${port}`;
    const connection = await connect({ address, name, retryDelayMs: () => RETRY_MILLISECONDS });
    if (isRefusal(connection)) throw new Error(connection.message);

    let lastHeard: Line | undefined;
    connection.subscribe(() => {
      const { lines } = connection.snapshot;
      hear(historyLines(lines.slice(lines.findLastIndex((line) => line === lastHeard) + 1), name));
      lastHeard = lines.at(-1);
    });

    const reply = await connection.send({ type: 'join', room });
    if (isRefusal(reply)) throw new Error(reply.message);
    return new SocketClient(connection);
  }

  private constructor(connection: Connection) {
    this.#connection = connection;
  }

  get token(): string {
    return this.#connection.token;
  }

  get fate(): string | null {
    const { link } = this.#connection.snapshot;
    return (link.state === 'closed' && link.reason?.message) || null;
  }

  get view(): RoomView | null {
    return this.#connection.snapshot.room;
  }

  async prompt(): Promise<string | null> {
    return this.view?.prompt ? promptLine(this.view.prompt) : null;
  }

  async send(line: string): Promise<Sent | null> {
    const command = commandFor(line, this.view?.prompt ?? null);
    return command && this.run(command);
  }

  async run(command: Command): Promise<Sent> {
    const reply = await this.#connection.send(command);
    return {
      text: JSON.stringify(command),
      outcome: reply.ok ? 'accepted' : 'refused',
      isRecordedAs: (recorded) => isDeepStrictEqual({ ...recorded }, command),
    };
  }

  close(): void {
    this.#connection.close();
  }
}

function commandFor(line: string, asked: PromptView | null): Command | null {
  const [verb, text] = firstWord(line);
  if (verb === 'MSG') return { type: 'say', text };
  if (!asked) return null;

  const prompt = asked.id;
  const choice = asked.choices[Number(text)]?.key ?? '';
  const answer = verb === 'SELECTRESP' ? { choice } : answerInWords(asked, text);
  if ('choice' in answer) return { type: 'choose', prompt, ...answer };
  return { type: 'write', prompt, ...answer };
}
