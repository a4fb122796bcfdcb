import { setTimeout } from 'node:timers/promises';
import { sayTo, until, type Connection, type Snapshot } from '@parlor/client';
import { isRefusal, refuse, type Refusal } from '@parlor/core';
import type { Command, Query, QueryOf, QueryReply, SceneView } from '@parlor/core/protocol';
import type { LocalPowers } from '../platform.ts';
import { answerOf } from './questions.ts';

/** What to print in reply to a line of input. */
export type Told = readonly string[] | Refusal;

/** A line that is chat, or else an answer. */
export interface Words {
  readonly text: string;
  readonly isChat: boolean;
}

const RATE_PAUSE_MS = 500;

/** A pipe outruns the daemon's rate limit, so what it refuses for that is sent again. */
async function patiently<Reply>(request: () => Promise<Reply>): Promise<Reply> {
  for (;;) {
    const reply = await request();
    if (!isRefusal(reply) || reply.code !== 'too-fast') return reply;
    await setTimeout(RATE_PAUSE_MS);
  }
}

function isMatchInSight({ room }: Snapshot): boolean {
  return Boolean(room?.countdown) || room?.match?.isOver === false;
}

/** What a player in line mode can do. */
export class Player {
  readonly connection: Connection;
  readonly local: LocalPowers | null;
  #held: Words | null = null;

  constructor(connection: Connection, local: LocalPowers | null) {
    this.connection = connection;
    this.local = local;
  }

  get room(): SceneView | null {
    return this.connection.snapshot.room;
  }

  get games(): Snapshot['games'] {
    return this.connection.snapshot.games;
  }

  /** Service time. */
  now(): number {
    return this.connection.now();
  }

  async send(command: Command): Promise<Told> {
    const reply = await patiently(() => this.connection.send(command));
    return isRefusal(reply) ? reply : [];
  }

  ask<Type extends Query['type']>(query: QueryOf<Type>): Promise<QueryReply<Type>> {
    return patiently(() => this.connection.ask(query));
  }

  async deliver(words: Words): Promise<Told> {
    const { room } = this;
    const { text, isChat } = words;
    if (!isChat) return this.answer(text);

    const told = await this.send(room ? sayTo(room, text) : { type: 'say', text });
    return isRefusal(told) && told.code === 'audience-widened' ? this.hold(told, words) : told;
  }

  /** Keeps words that were not sent, for the player to send after all. */
  hold(reason: Refusal, words: Words): Refusal {
    this.#held = words;
    const how = words.isChat ? '/send says it in chat.' : '/send makes it your answer.';
    return { ...reason, message: `${reason.message} ${how}` };
  }

  async sendHeld(): Promise<Told> {
    const words = this.#held;
    this.#held = null;
    return words ? this.deliver(words) : refuse('nothing-held', 'No line is waiting to be sent.');
  }

  async answer(line: string): Promise<Told> {
    const prompt = this.room?.prompt;
    if (!prompt) return refuse('no-prompt', 'Nothing is asked of you now. /say TEXT chats.');

    const answer = answerOf(prompt, line);
    if (!answer) return refuse('unknown-choice', 'That is not a choice. /look lists them again.');
    return 'choice' in answer
      ? this.send({ type: 'choose', prompt: prompt.id, ...answer })
      : this.send({ type: 'write', prompt: prompt.id, ...answer });
  }

  /** Waits for a question, for as long as a match may bring one. */
  async answerNext(line: string): Promise<Told> {
    await until(this.connection, (now) => Boolean(now.room?.prompt) || !isMatchInSight(now));
    return this.answer(line);
  }

  async waitForTheEnd(): Promise<Told> {
    const isPlaying = ({ room }: Snapshot): boolean => room?.match?.isOver === false;
    const started = await until(this.connection, (now) => isPlaying(now) || !isMatchInSight(now));
    const number = started.room?.match?.number;
    await until(this.connection, (now) => !isPlaying(now) || now.room?.match?.number !== number);
    return [];
  }

  async quit(): Promise<Told> {
    if (this.room && this.connection.snapshot.link.state === 'online') {
      await this.send({ type: 'leave' });
    }
    this.connection.close();
    return [];
  }
}
