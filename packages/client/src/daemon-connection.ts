import { refuse, type Refusal } from '@parlor/core';
import type { Command, Query, QueryOf, QueryReply, Reply, Update } from '@parlor/core/protocol';
import type { Connection, Snapshot } from './connection.ts';
import { listGames } from './games.ts';
import { patchView, readFacts, type Arrived, type KnownView } from './incoming.ts';
import { Outbox } from './outbox.ts';
import { Wire, type Credentials, type WireSetup } from './wire.ts';

const MAX_LINES = 1000;
/** How long a link that is being checked has to answer. */
const CHECK_MS = 2000;

const CLOSED = refuse('closed', 'The connection is closed.');
const OFFLINE = refuse('offline', 'The connection is down. Try again when it is back.');
const FORGOTTEN = refuse('forgotten', 'The daemon no longer knew you, so that was not sent.');

/** Refusals of a handshake that another try would only meet again. */
const LASTING = ['password', 'banned', 'protocol', 'front-door', 'malformed', 'name-taken'];
const LASTING_FOR_A_STAGE = ['private', 'unknown-invitation'];

function isLasting({ code }: Refusal): boolean {
  return LASTING.includes(code) || LASTING_FOR_A_STAGE.includes(code);
}

export interface ConnectionSetup extends WireSetup {
  readonly retryDelayMs: (attempt: number) => number;
  readonly leavesOnClose: boolean;
}

/** A `Connection` that replaces its wire whenever that is lost. Made by `connect`. */
export class DaemonConnection implements Connection {
  readonly address: string;
  token = '';
  speed = 1;
  snapshot: Snapshot = {
    link: { state: 'retrying', attempt: 0 },
    you: { id: '', name: '' },
    room: null,
    games: [],
    web: null,
    lines: [],
  };

  readonly #setup: ConnectionSetup;
  readonly #outbox = new Outbox();
  readonly #listeners = new Set<() => void>();
  readonly #askers = new Set<(refusal: Refusal) => void>();
  #wire: Wire;
  #arrive: ((outcome: Connection | Refusal) => void) | null;
  #clock = { serviceTime: 0, seenAt: 0 };
  #known: KnownView | null = null;
  #cancelRetry: (() => void) | null = null;
  #isNotifying = false;

  /** `arrive` learns how the first handshake went. Only after a welcome is there any retrying. */
  constructor(setup: ConnectionSetup, arrive: (outcome: Connection | Refusal) => void) {
    this.address = setup.environment.address;
    this.#setup = setup;
    this.#arrive = arrive;
    this.#wire = this.#dial(setup.credentials);
  }

  // An arrow, so that it can be handed to React's useSyncExternalStore as it is.
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  now(): number {
    const { serviceTime, seenAt } = this.#clock;
    return serviceTime + (this.#setup.environment.now() - seenAt) * this.speed;
  }

  send(command: Command): Promise<Reply> {
    const { link } = this.snapshot;
    if (link.state === 'closed') return Promise.resolve(link.reason ?? CLOSED);
    return this.#outbox.post(command);
  }

  ask<Type extends Query['type']>(query: QueryOf<Type>): Promise<QueryReply<Type>> {
    if (this.snapshot.link.state !== 'online') return Promise.resolve(OFFLINE);

    return new Promise((settle) => {
      this.#askers.add(settle);
      this.#wire.query(query, (reply) => {
        this.#askers.delete(settle);
        settle(readFacts<Type>(query.type, reply));
      });
    });
  }

  check(): void {
    const { state } = this.snapshot.link;
    if (state === 'retrying') return this.#redial();
    if (state === 'closed') return;

    const setClock = (raw: unknown): void => {
      const reply = readFacts('time', raw);
      if (reply.ok) this.#update({ now: reply.now });
    };
    this.#wire.query({ type: 'time' }, setClock, Math.min(CHECK_MS, this.#setup.patienceMs));
  }

  close(): void {
    if (this.snapshot.link.state === 'closed') return;
    if (this.#setup.leavesOnClose && this.snapshot.room) {
      this.#outbox.abandon(CLOSED);
      void this.#outbox.post({ type: 'leave' });
    }
    this.#finish(null);
  }

  #dial(credentials: Credentials): Wire {
    return new Wire(
      { ...this.#setup, credentials },
      {
        welcome: (welcome) => this.#welcome(welcome),
        update: (update) => this.#update(update),
        end: (reason, isGoodbye) => {
          if (this.#arrive) this.#arrive(reason);
          else if (isGoodbye || isLasting(reason)) this.#finish(reason);
          else this.#retry();
        },
      },
    );
  }

  #welcome({ id, name, token, lastCommand, now, speed, known, ...rest }: Arrived): void {
    const { games = [], web = null, lines } = rest;
    if (id !== this.snapshot.you.id) this.#outbox.abandon(FORGOTTEN);
    if (token !== this.token) this.#setup.environment.tokens?.keep(name, token);
    this.token = token;
    this.#known = known;
    this.speed = speed;
    this.#setClock(now);
    this.#change({
      link: { state: 'online' },
      you: { id, name },
      room: known?.view ?? null,
      games: listGames(games),
      web,
      lines,
    });
    this.#outbox.resume(this.#wire, lastCommand);
    this.#arrive?.(this);
    this.#arrive = null;
  }

  #update({ patch, lines: added, now }: Update): void {
    const before = this.snapshot;
    const known = patch === undefined ? this.#known : patchView(this.#known, patch);
    // A new welcome brings a whole view.
    if (known === undefined) return this.#retry();

    this.#known = known;
    const room = known?.view ?? null;
    if (now !== undefined) this.#setClock(now);
    const kept = room?.name === before.room?.name ? before.lines : [];
    this.#change({ room, lines: added ? kept.concat(added).slice(-MAX_LINES) : kept });
  }

  #setClock(serviceTime: number): void {
    this.#clock = { serviceTime, seenAt: this.#setup.environment.now() };
  }

  #retry(): void {
    const { environment, retryDelayMs } = this.#setup;
    const { link } = this.snapshot;
    const attempt = link.state === 'retrying' ? link.attempt + 1 : 1;
    this.#hangUp();
    this.#change({ link: { state: 'retrying', attempt } });
    this.#cancelRetry = environment.after(retryDelayMs(attempt), () => this.#redial());
  }

  #redial(): void {
    const { name } = this.snapshot.you;
    this.#hangUp();
    // A transfer's code is spent, and its welcome brought a token.
    const { transfer: _spent, ...credentials } = this.#setup.credentials;
    this.#wire = this.#dial({ ...credentials, token: this.token, name });
  }

  #finish(reason: Refusal | null): void {
    this.#hangUp();
    this.#outbox.abandon(reason ?? CLOSED);
    this.#change({ link: { state: 'closed', reason } });
  }

  #hangUp(): void {
    this.#cancelRetry?.();
    this.#wire.close();
    this.#outbox.hold();
    for (const settle of this.#askers) settle(OFFLINE);
    this.#askers.clear();
  }

  #change(changes: Partial<Snapshot>): void {
    this.snapshot = { ...this.snapshot, ...changes };
    if (this.#isNotifying || this.#listeners.size === 0) return;

    this.#isNotifying = true;
    this.#setup.environment.soon(() => {
      this.#isNotifying = false;
      for (const listener of Array.from(this.#listeners)) listener();
    });
  }
}
