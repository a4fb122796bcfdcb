import type { Refusal } from '@parlor/core';
import type { WebAddress } from '@parlor/core/protocol';
import type { GatewaySetup } from '../settings.ts';
import type { Address } from './address.ts';
import { ArrivalLimits } from './arrival-limits.ts';
import { ConnectionCounter } from './connection-counter.ts';
import { TrustedProxies } from './proxies.ts';
import { BANNED, PASSWORD_NEEDED, WRONG_FRONT_DOOR, WRONG_PASSWORD } from './refusals.ts';
import { Secret } from './secret.ts';

/** Who gets in. Both gateways share one, so a limit holds across the two ports. */
export class Admission {
  readonly setup: GatewaySetup;
  readonly proxies: TrustedProxies;
  readonly arrivals: ArrivalLimits;
  /** What clients are told of the page, once its port is known. */
  webAddress: WebAddress | undefined;
  readonly #counter: ConnectionCounter;
  readonly #password: Secret | null;
  readonly #frontDoor: Secret | null;
  #refused = 0;

  constructor(setup: GatewaySetup) {
    const { password, frontDoorSecret, clock } = setup;
    this.setup = setup;
    this.proxies = new TrustedProxies(setup.trustedProxies ?? []);
    this.arrivals = new ArrivalLimits(setup.limits, this.proxies, clock);
    this.#counter = new ConnectionCounter(setup.limits, this.proxies);
    this.#password = password ? new Secret(password, WRONG_PASSWORD, clock) : null;
    this.#frontDoor = frontDoorSecret ? new Secret(frontDoorSecret, WRONG_FRONT_DOOR, clock) : null;
  }

  get admitted(): number {
    return this.#counter.total;
  }

  get refused(): number {
    return this.#refused;
  }

  /** Takes a place for this address, to be given back with `release`, or says why there is none. */
  admit(address: Address): Refusal | null {
    if (this.setup.hub.isBanned(address.ip)) return BANNED;
    return this.arrivals.connect(address) ?? this.#counter.add(address);
  }

  /** Counts a request for the page, or says why it is not answered. */
  admitRequest(address: Address): Refusal | null {
    const refusal = this.setup.hub.isBanned(address.ip) ? BANNED : this.arrivals.request(address);
    if (refusal) this.recordRefusal(address);
    return refusal;
  }

  release(address: Address): void {
    this.#counter.remove(address);
  }

  recordRefusal(address: Address): void {
    this.#refused += 1;
    this.setup.communicationLog.record('Connection refused', address.text);
  }

  /** Giving none costs no attempt: it is how a client learns that there is a password. */
  checkPassword(attempt: string | undefined, from: Address): Refusal | null {
    if (!this.#password) return null;
    return attempt ? this.#password.check(attempt, from) : PASSWORD_NEEDED;
  }

  checkFrontDoor(secret: string, from: Address): Refusal | null {
    return this.#frontDoor ? this.#frontDoor.check(secret, from) : WRONG_FRONT_DOOR;
  }
}
