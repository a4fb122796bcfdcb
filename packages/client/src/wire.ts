import type { Refusal } from '@parlor/core';
import { Repeats } from '@parlor/core/json';
import { LATEST_PROTOCOL, TERSE, TERSE_VERSION } from '@parlor/core/protocol';
import type { Command, Handshake, Query, Reply, Update } from '@parlor/core/protocol';
import type { Environment, Socket } from './environment.ts';
import {
  GARBLED,
  readRefusal,
  readReply,
  readUpdate,
  readWelcome,
  type Arrived,
} from './incoming.ts';

export type Credentials = Omit<Handshake, 'protocol' | 'terse' | 'repeats' | 'wantsGames'>;

export interface WireSetup {
  readonly environment: Environment;
  readonly credentials: Credentials;
  /** How long a welcome or a reply may take before the wire counts as dead. */
  readonly patienceMs: number;
}

export interface WireListener {
  welcome(welcome: Arrived): void;
  update(update: Update): void;
  /** Comes once, and last. After a goodbye the client must not come back. */
  end(reason: Refusal, isGoodbye: boolean): void;
}

/**
 * One socket, from its handshake until it is lost. It never reconnects. A request is not answered
 * if the wire ends first, which it does when a reply is overdue.
 */
export class Wire {
  readonly #setup: WireSetup;
  readonly #listener: WireListener;
  readonly #socket: Socket;
  readonly #deadlines = new Set<() => void>();
  readonly #repeats = new Repeats();
  #state: 'opening' | 'open' | 'closed' = 'opening';
  #isTerse = false;

  constructor(setup: WireSetup, listener: WireListener) {
    this.#setup = setup;
    this.#listener = listener;
    this.#socket = setup.environment.openSocket({
      protocol: LATEST_PROTOCOL,
      terse: TERSE_VERSION,
      repeats: true,
      wantsGames: true,
      ...setup.credentials,
    });

    const cancelDeadline = this.#setDeadline(setup.patienceMs);
    this.#socket.on('welcome', (raw) => {
      cancelDeadline();
      this.#welcome(raw);
    });
    this.#socket.on('update', (raw) => this.#update(raw));
    this.#socket.on('u', (text) => this.#update(TERSE.decode(text)));
    this.#socket.on('r', (packed) => this.#update(TERSE.decode(this.#repeats.unpack(packed))));
    this.#socket.on('goodbye', (raw) => this.#end(readRefusal(raw) ?? GARBLED, true));
    this.#socket.on('connect_error', (error) => {
      const data = error instanceof Object && 'data' in error ? error.data : undefined;
      this.#end(readRefusal(data) ?? setup.environment.explainFailure(error));
    });
    this.#socket.on('disconnect', (reason) => this.#failSoon(reason));
  }

  command(number: number, command: Command, answer: (reply: Reply) => void): void {
    const message = this.#isTerse ? TERSE.encode(command) : command;
    const event = this.#isTerse ? 'c' : 'command';
    this.#request(event, [number, message], this.#setup.patienceMs, (reply) =>
      answer(this.#isTerse && reply === undefined ? { ok: true } : readReply(reply)),
    );
  }

  query(query: Query, answer: (reply: unknown) => void, patienceMs = this.#setup.patienceMs): void {
    this.#request('query', [query], patienceMs, answer);
  }

  /** Ends it without telling the listener. */
  close(): void {
    this.#state = 'closed';
    for (const cancel of this.#deadlines) cancel();
    this.#socket.disconnect();
  }

  #welcome(raw: unknown): void {
    if (this.#state !== 'opening') return;
    const welcome = readWelcome(raw);
    if (!welcome) return this.#end(GARBLED);

    this.#state = 'open';
    this.#isTerse = welcome.terse === TERSE_VERSION;
    this.#listener.welcome(welcome);
  }

  #update(raw: unknown): void {
    if (this.#state !== 'open') return;
    const update = readUpdate(raw);
    if (update) this.#listener.update(update);
    else this.#end(GARBLED);
  }

  #request(
    event: string,
    parts: unknown[],
    patienceMs: number,
    answer: (reply: unknown) => void,
  ): void {
    const cancelDeadline = this.#setDeadline(patienceMs);
    this.#socket.emit(event, ...parts, (reply: unknown) => {
      cancelDeadline();
      if (this.#state === 'open') answer(reply);
    });
  }

  #setDeadline(milliseconds: number): () => void {
    const cancel = this.#setup.environment.after(milliseconds, () => this.#failSoon('timeout'));
    this.#deadlines.add(cancel);
    return () => {
      this.#deadlines.delete(cancel);
      cancel();
    };
  }

  /** Packets are handed over a tick after they are read, and a goodbye may be among the last. */
  #failSoon(error: unknown): void {
    const { environment } = this.#setup;
    if (this.#state === 'closed') return;
    environment.soon(() => this.#end(environment.explainFailure(error)));
  }

  #end(reason: Refusal, isGoodbye = false): void {
    if (this.#state === 'closed') return;
    this.close();
    this.#listener.end(reason, isGoodbye);
  }
}
