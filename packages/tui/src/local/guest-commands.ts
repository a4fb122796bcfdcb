import { networkInterfaces } from 'node:os';
import { joinHostAndPort } from '../network/address.ts';
import { isWildcard, type Door, type Listening, type Place } from './data-folder.ts';

/** Bridges to containers and virtual machines, which no friend is on. */
const VIRTUAL_INTERFACE = /^(?:docker|br-|veth|virbr|vmnet|vboxnet|vEthernet)/;

/** The name by which guests reach something that listens on `host`. */
function guestHost(host: string): string {
  if (!isWildcard(host)) return host;

  const outward = Object.entries(networkInterfaces())
    .filter(([name]) => !VIRTUAL_INTERFACE.test(name))
    .flatMap(([, addresses]) => addresses ?? [])
    .find(({ family, internal }) => family === 'IPv4' && !internal);
  return outward?.address ?? 'localhost';
}

export function sshCommand({ host, port }: Place): string {
  return `ssh -p ${port} NAME@${guestHost(host)}`;
}

export function guestCommands(
  { host, port, tbgpPort, tls }: Listening,
  door: Door | null,
): string[] {
  const name = guestHost(host);
  return [
    `mafia-tui connect ${tls ? 'https://' : ''}${joinHostAndPort(name, port)}`,
    ...(door ? [sshCommand(door)] : []),
    ...(tls ? [] : [`nc ${name} ${tbgpPort}`]),
  ];
}
