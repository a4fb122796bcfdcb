import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import type { WebAddress } from '@parlor/core/protocol';
import { hostAndPort } from '../admission/address.ts';

export type Interface = Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>;

/** How a daemon can be reached. */
export interface Reach {
  /** As bound. */
  readonly host: string;
  readonly port: number;
  readonly tls: boolean;
  /** The name on the TLS certificate, which is what guests must ask for. */
  readonly certifiedName: string | null;
  readonly interfaces: readonly Interface[];
}

/** A home's own network comes before those of containers and tunnels, which no phone is on. */
const LIKELIEST_FIRST = [/^192\.168\./, /^10\./, /^(?!169\.254\.)/, /^/];

export function machineInterfaces(): Interface[] {
  return Object.values(networkInterfaces()).flatMap((each) => each ?? []);
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127\.[\d.]+|\[?::1\]?)$/.test(host);
}

/** The names or addresses that guests can try, the likeliest first. */
export function guestHosts({ host, certifiedName, interfaces }: Reach): [string, ...string[]] {
  if (certifiedName) return [certifiedName];
  if (host !== '0.0.0.0' && host !== '::') return [host];

  const rank = (address: string): number => LIKELIEST_FIRST.findIndex((net) => net.test(address));
  const [first = 'localhost', ...others] = interfaces
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((one, other) => rank(one) - rank(other));
  return [first, ...others];
}

/** Where guests find the page. */
export function webAddressOf(reach: Reach, publicUrl?: string): WebAddress {
  if (publicUrl) return { url: publicUrl, isLocal: isLoopback(new URL(publicUrl).hostname) };

  const [host] = guestHosts(reach);
  return {
    url: `${reach.tls ? 'https' : 'http'}://${hostAndPort(host, reach.port)}/`,
    isLocal: isLoopback(reach.host) || isLoopback(host),
  };
}
