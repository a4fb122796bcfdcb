import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { hostname as machineName } from 'node:os';
import { GatewayError, type GatewaySettings } from '../settings.ts';

/** Endings that the public DNS does not give out, so that no outsider can own such a name. */
const PRIVATE_NAME = /\.(localhost|local|localdomain|lan|home|home\.arpa|internal|corp|test)$/;

/**
 * A browser lets any page open a websocket to any port, this machine's included, and only says
 * which page it was. This tells the daemon's own page, and those that the operator named, from the
 * rest.
 */
export class Origins {
  readonly #allowed: ReadonlySet<string>;
  readonly #ownNames: readonly string[];
  readonly #hasTls: boolean;

  constructor({ allowedOrigins = [], publicUrl, host, tls }: GatewaySettings) {
    this.#allowed = new Set([...allowedOrigins, ...(publicUrl ? [publicUrl] : [])].map(originOf));
    this.#ownNames = [host, machineName()].map((name) => name.toLowerCase());
    this.#hasTls = tls !== undefined;
  }

  /** Whether a websocket is from no page, or from one that may connect. */
  allows({ origin, host }: IncomingHttpHeaders): boolean {
    if (origin === undefined || this.#allowed.has(origin)) return true;
    if (!URL.canParse(origin)) return false;

    const page = new URL(origin);
    if (page.host !== host?.toLowerCase()) return false;
    // Under TLS the browser has held the name against the daemon's certificate.
    return (this.#hasTls && page.protocol === 'https:') || this.#isOwnName(page.hostname);
  }

  /** Whether a page that was fetched under this `Host` is sure to be refused when it connects. */
  refusesPageAt(host = ''): boolean {
    // A proxy may have put its own name for the daemon in place of an allowed one.
    if (this.#allowed.size > 0 || this.#hasTls || !URL.canParse(`http://${host}`)) return false;
    return !this.#isOwnName(new URL(`http://${host}`).hostname);
  }

  /** A public name proves nothing: its owner can serve a page, and then point it at this machine. */
  #isOwnName(hostname: string): boolean {
    const name = hostname.replace(/^\[|\]$|\.$/g, '');
    const isPrivate = !name.includes('.') || PRIVATE_NAME.test(name);
    return isIP(name) > 0 || isPrivate || this.#ownNames.includes(name);
  }
}

function originOf(text: string): string {
  const origin = URL.canParse(text) ? new URL(text).origin : 'null';
  if (origin !== 'null') return origin;
  throw new GatewayError(`"${text}" is not an origin. Write it like https://example.org.`);
}
