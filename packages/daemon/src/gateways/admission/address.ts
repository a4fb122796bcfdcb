import { isIP, isIPv4, isIPv6 } from 'node:net';
import { canonicalAddress } from '../../hub/operator/operator-state.ts';

/** As in `fe80::7%eth0`. It names an interface of this machine, and not the client. */
const ZONE = /%.*/;

/** The far end of a connection. */
export interface Address {
  /** Spelled as in a ban, so that two of them compare as text. */
  readonly ip: string;
  readonly port: number;
  /** `192.0.2.7:50112` or `[2001:db8::7]:50112`. */
  readonly text: string;
}

export function addressOf(rawIp: string, port: number): Address | null {
  if (!isIP(rawIp) || !Number.isInteger(port) || port < 0 || port > 65_535) return null;

  const ip = canonicalAddress(rawIp.replace(ZONE, ''));
  return ip ? { ip, port, text: hostAndPort(ip, port) } : null;
}

export function hostAndPort(host: string, port: number): string {
  return isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
}

/** Reads `ip:port`, `[ip]:port` or a bare IP address, which then gets `defaultPort`. */
export function parseAddress(text: string, defaultPort: number): Address | null {
  if (isIP(text)) return addressOf(text, defaultPort);

  const [, ip, port] = /^\[?([^[\]]+)\]?:(\d+)$/.exec(text) ?? [];
  return ip ? addressOf(ip, Number(port)) : null;
}

/** What the per-address limits count by. One IPv6 subscriber has a whole /64 to choose from. */
export function networkOf({ ip }: Address): string {
  if (isIPv4(ip)) return ip;

  const [head = [], tail = []] = ip.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}
