import type { Refusal } from '@parlor/core';
import type { Limits } from '../settings.ts';
import { networkOf, type Address } from './address.ts';
import type { TrustedProxies } from './proxies.ts';
import { addressFull, daemonFull } from './refusals.ts';

/** Counts the admitted connections of both ports, in all and by address. */
export class ConnectionCounter {
  readonly #limits: Limits;
  readonly #proxies: TrustedProxies;
  readonly #byNetwork = new Map<string, number>();
  #total = 0;

  constructor(limits: Limits, proxies: TrustedProxies) {
    this.#limits = limits;
    this.#proxies = proxies;
  }

  get total(): number {
    return this.#total;
  }

  /** Counts one more from this address, unless that would pass a limit. */
  add(address: Address): Refusal | null {
    const { connections, perAddress } = this.#limits;
    const network = networkOf(address);
    const count = this.#byNetwork.get(network) ?? 0;

    if (connections > 0 && this.#total >= connections) return daemonFull(this.#limits);
    if (perAddress > 0 && count >= perAddress && !this.#proxies.includes(address)) {
      return addressFull(this.#limits);
    }
    this.#byNetwork.set(network, count + 1);
    this.#total += 1;
    return null;
  }

  remove(address: Address): void {
    const network = networkOf(address);
    const count = (this.#byNetwork.get(network) ?? 0) - 1;

    if (count > 0) this.#byNetwork.set(network, count);
    else this.#byNetwork.delete(network);
    this.#total -= 1;
  }
}
