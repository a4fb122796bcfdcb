import { isRefusal, refuse, type Refusal } from '@parlor/core';
import type { ServerEvents, Update, Welcome } from '@parlor/core/protocol';
import type { Socket } from 'socket.io';
import type { Peer, Session } from '../../hub/contract.ts';
import type { Admission } from '../admission/admission.ts';
import type { AdmittedSocket } from '../admission/admitted-socket.ts';
import { checkHandshake } from './handshake.ts';
import { PROTOCOL_1, type Protocol } from './protocols.ts';
import { emitJson, type EngineSocket } from './engine-socket.ts';

/** What a client sends is unknown until it has been parsed. */
export type ClientSocket = Socket<Record<string, (...args: unknown[]) => void>, ServerEvents>;

/** Bounds what waits on a slow store, even with the rate limit lifted. */
const MAX_UNANSWERED = 1000;

const BUSY = refuse('too-fast', `The limit is ${MAX_UNANSWERED} commands waiting for a reply.`);
const SECOND_HANDSHAKE = refuse('malformed', 'A connection has one handshake. Connect again.');

/** One socket.io client, from its handshake to its goodbye. */
export class SocketIoClient implements Peer {
  readonly #wire: EngineSocket;
  readonly #connection: AdmittedSocket;
  #protocol: Protocol = PROTOCOL_1;
  #socket: ClientSocket | null = null;
  #session: Session | null = null;
  /** What the hub says during the handshake, before socket.io can send it. */
  #early: (() => void)[] | null = null;
  #hasKnocked = false;
  #isClosing = false;
  #unanswered = 0;

  constructor(wire: EngineSocket, connection: AdmittedSocket) {
    this.#wire = wire;
    this.#connection = connection;
    connection.dismiss = (reason) => this.close(reason);

    wire.on('close', () => {
      this.#drop();
      connection.hangUp();
    });
  }

  get address(): string {
    return this.#connection.address.ip;
  }

  /** Registers the player, or says why not. */
  async handshake(auth: unknown, admission: Admission): Promise<Refusal | null> {
    if (this.#hasKnocked || this.#isClosing) return SECOND_HANDSHAKE;
    this.#hasKnocked = true;

    const checked = checkHandshake(auth, this.#connection, admission);
    if (isRefusal(checked)) return this.#turnAway(checked);

    this.#protocol = checked.protocol;
    this.#early = [];
    const session = await this.#connection.register(checked.credentials, this);
    if (isRefusal(session)) return this.#turnAway(session);

    this.#session = session;
    if (this.#isClosing) this.#drop();
    return null;
  }

  /** socket.io has told the client that it is connected. */
  connected(socket: ClientSocket): void {
    const early = this.#early ?? [];
    this.#early = null;
    this.#socket = socket;

    socket.onAny((event: unknown, ...args: unknown[]) => void this.#receive(event, args));
    socket.on('disconnect', () => this.close(null));
    for (const send of early) send();
  }

  welcome(welcome: Welcome): void {
    if (this.#early) this.#early.push(() => this.welcome(welcome));
    else if (this.#socket) emitJson(this.#wire, ['welcome', this.#protocol.welcome(welcome)]);
  }

  update(update: Update): void {
    if (this.#early) return void this.#early.push(() => this.update(update));

    const message = this.#socket && this.#protocol.update(update);
    if (message) emitJson(this.#wire, message);
  }

  /** A client comes back when its transport closes, and stays away after a `disconnect`. */
  close(reason: Refusal | null): void {
    if (this.#isClosing) return;
    this.#drop();

    if (this.#early) this.#early.push(() => this.#hangUp(reason));
    else this.#hangUp(reason);
  }

  #hangUp(reason: Refusal | null): void {
    if (reason) {
      this.#socket?.emit('goodbye', reason);
      this.#socket?.disconnect();
    }
    this.#connection.expire();
    this.#wire.close();
  }

  #turnAway(refusal: Refusal): Refusal {
    this.#early = null;
    this.#drop();
    this.#connection.recordRefusal();
    // By then socket.io has queued the refusal, which a closed wire would not take.
    setImmediate(() => this.#hangUp(null));
    return refusal;
  }

  #drop(): void {
    const session = this.#session;
    this.#session = null;
    this.#isClosing = true;
    void session?.close('drop');
  }

  async #receive(event: unknown, args: unknown[]): Promise<void> {
    if (!this.#session) return;
    const acknowledge = args.at(-1);

    const refusal = this.#unanswered < MAX_UNANSWERED ? this.#connection.limiter.command() : BUSY;
    this.#unanswered += 1;
    const reply = refusal ?? (await this.#protocol.answer(this.#session, event, args));
    this.#unanswered -= 1;

    if (typeof acknowledge !== 'function') return;
    if (reply) acknowledge(reply);
    else acknowledge();
  }
}
