import { isRefusal, type Refusal } from '@parlor/core';
import type { Socket } from 'node:net';
import { TLSSocket, type SecureContext } from 'node:tls';
import type { Credentials, Peer, Session } from '../../hub/contract.ts';
import type { Address } from './address.ts';
import type { Admission } from './admission.ts';
import { RateLimiter } from './rate-limiter.ts';
import { BANNED, unregistered } from './refusals.ts';

/** How long a connection without a place may stay, to be told why or to name a front door's guest. */
const HANDSHAKE_MILLISECONDS = 15_000;
/** How long a closing connection has to take its last output, and then to close its own side. */
const LAST_OUTPUT_MILLISECONDS = 20_000;
const LINGER_MILLISECONDS = 2000;

/** One TCP connection on either port: its address, its place, its deadline and its log entries. */
export class AdmittedSocket {
  readonly limiter: RateLimiter;
  readonly closed: Promise<void>;
  /** Ends it in its gateway's own words. With a reason the client should not come back. */
  dismiss: (reason: Refusal | null) => void = () => this.#socket.destroy();

  readonly #admission: Admission;
  /** The addresses under which the log has it as open: a proxy's, and then its client's. */
  readonly #logged: string[] = [];
  #socket: Socket;
  #address: Address;
  #refusal: Refusal | null;
  #cancelDeadline: (() => void) | null = null;

  constructor(socket: Socket, address: Address, admission: Admission) {
    this.limiter = new RateLimiter(admission.setup.limits, admission.setup.clock);
    this.#admission = admission;
    this.#socket = socket;
    this.#address = address;
    this.#refusal = this.#takePlace();

    socket.on('error', () => socket.destroy());
    this.closed = new Promise((resolve) => socket.on('close', resolve)).then(() => this.#leave());
  }

  get socket(): Socket {
    return this.#socket;
  }

  get address(): Address {
    return this.#address;
  }

  /** Why it has no place, if it has none: a ban, or a limit on connections. */
  get refusal(): Refusal | null {
    return this.#refusal;
  }

  encrypt(secureContext: SecureContext): void {
    const secure = new TLSSocket(this.#socket, { isServer: true, secureContext });
    this.#socket = secure.on('error', () => secure.destroy());
  }

  /** A proxy or a front door has said whom it speaks for. Limits, bans and the log follow. */
  moveTo(address: Address): void {
    if (address.text === this.#address.text || this.#socket.destroyed) return;

    if (!this.#refusal) this.#admission.release(this.#address);
    this.#address = address;
    this.#refusal = this.#takePlace();
  }

  async register(credentials: Credentials, peer: Peer): Promise<Session | Refusal> {
    const { hub } = this.#admission.setup;
    if (hub.isBanned(this.#address.ip)) return BANNED;

    const session = await this.#admission.arrivals.signIn(this.#address, credentials, (allowed) =>
      hub.connect(allowed, peer),
    );
    if (!isRefusal(session) && this.#socket.writable) this.#cancelDeadline?.();
    return session;
  }

  record(action: 'Data received' | 'Data sent'): void {
    if (this.#refusal || this.#socket.closed) return;
    this.#admission.setup.communicationLog.record(action, this.#address.text);
  }

  /** It had a place, but failed a later check. One without a place is recorded as it closes. */
  recordRefusal(): void {
    if (!this.#refusal) this.#admission.recordRefusal(this.#address);
  }

  /** Whatever its gateway still has to send, it will be gone before long. */
  expire(): void {
    this.#setDeadline(LAST_OUTPUT_MILLISECONDS, () => this.#socket.destroy());
  }

  /** Closing with input unread would reset the connection, and lose the client our last words. */
  hangUp(): void {
    this.expire();
    this.#socket
      .resume()
      .end(() => this.#setDeadline(LINGER_MILLISECONDS, () => this.#socket.destroy()));
  }

  #takePlace(): Refusal | null {
    const { limits, communicationLog } = this.#admission.setup;
    const refusal = this.#admission.admit(this.#address);
    if (refusal) {
      this.#setDeadline(HANDSHAKE_MILLISECONDS, () => this.#socket.destroy());
      return refusal;
    }

    this.#logged.unshift(this.#address.text);
    communicationLog.record('Connection opened', this.#address.text);
    this.#setDeadline(limits.registerSeconds * 1000, () => this.dismiss(unregistered(limits)));
    return null;
  }

  /** Replaces the last one; 0 leaves none. */
  #setDeadline(milliseconds: number, task: () => void): void {
    this.#cancelDeadline?.();
    if (milliseconds === 0 || this.#socket.destroyed) return;
    this.#cancelDeadline = this.#admission.setup.clock.after(milliseconds, task);
  }

  #leave(): void {
    this.#cancelDeadline?.();
    if (this.#refusal) this.#admission.recordRefusal(this.#address);
    else this.#admission.release(this.#address);

    for (const address of this.#logged) {
      this.#admission.setup.communicationLog.record('Connection closed', address);
    }
  }
}
