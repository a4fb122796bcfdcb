import { isIPv6 } from 'node:net';
import { unescape } from 'node:querystring';
import { isRefusal, refuse, type Refusal } from '@parlor/core';
import { transferIn } from '@parlor/core/protocol';
import { cleanText } from '@parlor/core/text';

const DEFAULT_PORT = 4270;
export const DEFAULT_ADDRESS = `localhost:${DEFAULT_PORT}`;

/** Where a daemon listens. */
export interface Address {
  /** As a player would type it. */
  readonly text: string;
  readonly origin: string;
  /** The folder under which a reverse proxy offers the daemon; usually empty. */
  readonly prefix: string;
  readonly port: number;
  readonly isSecure: boolean;
  readonly isLoopback: boolean;
}

const URL_SCHEME = /^([a-z][a-z\d+.-]*):\/\//i;
const HOST_AND_PORT = /^(\[[^\]]+\]|[^\s:/@?#]+)(?:(?::|\s+)(\d+))?\/?$/;
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/** Reads `host`, `host port`, `host:port`, `[::1]:port` or a URL. */
export function parseAddress(raw: string): Address | Refusal {
  const text = raw.trim() || DEFAULT_ADDRESS;
  const url = asUrl(text);
  if (url === null || !URL.canParse(url) || new URL(url).port === '0') {
    return refuse(
      'bad-address',
      `"${cleanText(text)}" is not an address. Write host, host:port or an https:// URL, ` +
        'with a port from 1 to 65535.',
    );
  }
  return addressOf(new URL(url));
}

/** An address, and where on that daemon it leads. */
export interface GuestLink {
  readonly address: string;
  readonly room?: string;
  readonly transfer?: string;
}

const WITH_TRANSFER = /^(.+?)((?:#continue=|\s+)[a-z\d]{4}-[a-z\d]{4})$/i;
const WITH_ROOM = /^(https?:\/\/.+)\/(?:r|stage)\/([^/?#]+)\/?$/i;

/** Takes apart a link that was made for a browser, or an address with a transfer code after it. */
export function splitLink(text: string): GuestLink {
  const [, root, code] = WITH_TRANSFER.exec(text.trim()) ?? [];
  if (root && code) return { address: root, transfer: transferIn(code) };

  const [, address, room] = WITH_ROOM.exec(text.trim()) ?? [];
  return address && room ? { address, room: cleanText(unescape(room)) } : { address: text };
}

export function isLoopback(host: string): boolean {
  const address = parseAddress(host);
  return !isRefusal(address) && address.isLoopback;
}

export function joinHostAndPort(host: string, port: number): string {
  return isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
}

function asUrl(text: string): string | null {
  const scheme = URL_SCHEME.exec(text)?.[1];
  if (scheme !== undefined) {
    return /^(?:http|ws)s?$/i.test(scheme) ? text.replace(/^ws/i, 'http') : null;
  }

  const bracketed = text.replace(/^\S+/, (host) => (isIPv6(host) ? `[${host}]` : host));
  const [, host, port = DEFAULT_PORT] = HOST_AND_PORT.exec(bracketed) ?? [];
  return host === undefined ? null : `http://${host}:${port}`;
}

function addressOf(url: URL): Address {
  const isSecure = url.protocol === 'https:';
  const port = Number(url.port || (isSecure ? 443 : 80));
  const prefix = url.pathname.replace(/\/+$/, '');
  return {
    text: isSecure || prefix ? url.origin + prefix : `${url.hostname}:${port}`,
    origin: url.origin,
    prefix,
    port,
    isSecure,
    isLoopback: LOOPBACK.test(url.hostname),
  };
}
