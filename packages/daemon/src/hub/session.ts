import { isRefusal, refuse, type Refusal } from '@parlor/core';
import {
  ACCEPTED,
  type Command,
  type Query,
  type QueryOf,
  type QueryReply,
  type Reply,
  type RoomView,
} from '@parlor/core/protocol';
import type { BackgroundJobs } from './background/jobs.ts';
import type { PlayerConnection } from './connection.ts';
import type { Session } from './contract.ts';
import type { HubContext } from './hub.ts';
import { holdSeat } from './players/identity.ts';
import type { Disconnects } from './players/sign-out.ts';
import type { Queries } from './queries.ts';
import { DISCONNECTED, refuseOnError } from './refusals.ts';
import { voidingOnFault } from './rooms/rules-fault.ts';
import { join, quickPlay } from './rooms/join.ts';
import { runInRoom } from './rooms/room-commands.ts';

export interface SessionContext {
  readonly hub: HubContext;
  readonly queries: Queries;
  readonly disconnects: Disconnects;
  readonly jobs: BackgroundJobs;
}

const REPEATED = refuse('repeated', 'That command has an old number, and was not run again.');

/** Runs one connection's calls in order, each command once. */
export class PlayerSession implements Session {
  readonly #context: SessionContext;
  readonly #connection: PlayerConnection;
  #last: Promise<unknown> = Promise.resolve();

  constructor(context: SessionContext, connection: PlayerConnection) {
    this.#context = context;
    this.#connection = connection;
  }

  get view(): RoomView | null {
    return this.#connection.view;
  }

  run(command: Command, number?: number): Promise<Reply> {
    return this.#answer(async () => {
      const connection = this.#connection;
      if (number !== undefined && number <= connection.lastCommand) {
        return number === connection.lastCommand && number > 0 ? ACCEPTED : REPEATED;
      }
      const reply = await this.#route(command, number ?? connection.lastCommand);
      if (reply.ok) connection.lastCommand = number ?? connection.lastCommand;
      else this.#context.hub.counts.refusals++;
      return reply;
    });
  }

  ask<Type extends Query['type']>(query: QueryOf<Type>): Promise<QueryReply<Type>> {
    return this.#answer(async () => {
      const facts = await this.#context.queries.answer(this.#connection, query);
      return (isRefusal(facts) ? facts : { ok: true, ...facts }) as QueryReply<Type>;
    });
  }

  holdSeat(): Promise<Reply> {
    return this.#answer(() => holdSeat(this.#context.hub, this.#connection));
  }

  close(how: 'drop' | 'quit'): Promise<void> {
    const { hub, disconnects } = this.#context;
    return this.#inTurn(async () => {
      if (this.#connection.isClosed) return;
      hub.connections.forget(this.#connection);
      await disconnects.record(this.#connection, how);
    });
  }

  #route(command: Command, number: number): Promise<Reply> {
    const { hub } = this.#context;
    const connection = this.#connection;
    if (command.type === 'join') return join(hub, { connection, number }, command);
    if (command.type === 'quickPlay') return quickPlay(hub, { connection, number }, command);
    return runInRoom(hub, connection, command, number);
  }

  #answer<Result>(work: () => Promise<Result>): Promise<Result | Refusal> {
    const { hub, jobs, disconnects } = this.#context;
    const connection = this.#connection;
    return this.#inTurn<Result | Refusal>(async () => {
      // Busy players would keep a stop waiting for ever. Their clients resend on another node.
      if (jobs.isStopping && !connection.isClosed) await disconnects.closeForReconnect(connection);
      return connection.isClosed
        ? DISCONNECTED
        : refuseOnError(hub, () => voidingOnFault(hub, connection, work));
    });
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#context.jobs.track(this.#last.then(work));
    this.#last = result;
    return result;
  }
}
