import { isRefusal, refuse, type Refusal } from '@parlor/core';
import { counted } from '@parlor/core/text';
import { TokenBuckets } from '@parlor/node';
import type { Credentials, Session } from '../../hub/contract.ts';
import type { Clock } from '../../system/clock.ts';
import { DEFAULT_LIMITS, type Limits } from '../settings.ts';
import { networkOf, type Address } from './address.ts';
import type { TrustedProxies } from './proxies.ts';

const FREE_CODE_TRIES = 10;
const CODE_TRIES_PER_SECOND = 1 / 6;

/**
 * How often an address may connect, fetch the page and register, and how often a player may come
 * back. A return counts against its token, so that a neighbour's loop of registrations keeps
 * nobody out.
 */
export class ArrivalLimits {
  readonly #limits: Limits;
  readonly #proxies: TrustedProxies;
  readonly #clock: Clock;
  readonly #connections: TokenBuckets;
  readonly #requests: TokenBuckets;
  readonly #registrations: TokenBuckets;
  readonly #returns: TokenBuckets;
  readonly #codeTries = new TokenBuckets(FREE_CODE_TRIES, CODE_TRIES_PER_SECOND);

  constructor(limits: Limits, proxies: TrustedProxies, clock: Clock) {
    this.#limits = limits;
    this.#proxies = proxies;
    this.#clock = clock;

    // All who may be connected from one address can arrive at once, and try several times.
    const crowd = Math.max(limits.perAddress, DEFAULT_LIMITS.perAddress);
    this.#connections = new TokenBuckets(4 * crowd, 2 * limits.rate);
    this.#requests = new TokenBuckets(4 * crowd, 2 * limits.rate);
    this.#registrations = new TokenBuckets(crowd, limits.rate / 4);
    this.#returns = new TokenBuckets(Math.max(limits.rate, DEFAULT_LIMITS.rate), limits.rate / 20);
  }

  connect(from: Address): Refusal | null {
    if (!this.#countsAddress(from)) return null;
    return this.#take(this.#connections, networkOf(from), 'connections from your address');
  }

  request(from: Address): Refusal | null {
    if (!this.#countsAddress(from)) return null;
    return this.#take(this.#requests, networkOf(from), 'requests from your address');
  }

  /** Signs in through `attempt`, unless that would pass a limit. */
  async signIn(
    from: Address,
    credentials: Credentials,
    attempt: (credentials: Credentials) => Promise<Session | Refusal>,
  ): Promise<Session | Refusal> {
    const { token, transfer } = credentials;
    const mustWait = transfer !== undefined && this.#tryCode(from);
    if (mustWait) return mustWait;

    const tooOften = token && this.#take(this.#returns, token, 'reconnections');
    if (tooOften) return tooOften;

    // A name beside a token registers a newcomer if the token is unknown, so it counts as one.
    const mayRegister = !token || credentials.name !== undefined;
    const tooMany = mayRegister && this.#register(from);
    if (!tooMany) return attempt(credentials);
    if (!token) return tooMany;

    const session = await attempt({ ...credentials, name: undefined });
    return isRefusal(session) && session.code === 'unknown-token' ? tooMany : session;
  }

  /** No flag lifts this one, and a try counts before it is checked, as many may come at once. */
  #tryCode(from: Address): Refusal | null {
    return this.#spend(this.#codeTries, networkOf(from), 'codes tried from your address');
  }

  #register(from: Address): Refusal | null {
    if (!this.#countsAddress(from)) return null;
    return this.#take(this.#registrations, networkOf(from), 'registrations from your address');
  }

  #countsAddress(address: Address): boolean {
    return this.#limits.perAddress > 0 && !this.#proxies.includes(address);
  }

  #take(allowances: TokenBuckets, key: string, what: string): Refusal | null {
    return this.#limits.rate === 0 ? null : this.#spend(allowances, key, what);
  }

  #spend(allowances: TokenBuckets, key: string, what: string): Refusal | null {
    const now = this.#clock.monotonic();
    const allowance = allowances.of(key);
    if (allowance.take(now)) return null;

    const wait = counted(Math.ceil(allowance.secondsToWait(now)), 'second');
    return refuse('too-fast', `Too many ${what}; that is the rate limit. Try again in ${wait}.`);
  }
}
