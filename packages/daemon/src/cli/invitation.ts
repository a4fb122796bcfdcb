import type { NetworkInterfaceInfo } from 'node:os';
import { hostAndPort } from '../gateways/admission/address.ts';
import type { Listening } from '../ops/data-folder.ts';
import { columns } from './help.ts';

export interface Occasion {
  readonly version: string;
  readonly listening: Listening;
  readonly dataDir: string;
  readonly hasPassword: boolean;
  /** The name on the TLS certificate, which is what guests must ask for. */
  readonly certifiedName: string | null;
  readonly interfaces: readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[];
  /** How the client is run on this machine. */
  readonly localClient: string;
}

/** What `start` prints: where the daemon listens, and the exact commands for guests. */
export function invitation(occasion: Occasion): string {
  const { version, listening, dataDir, hasPassword } = occasion;
  const { host, port, tbgpPort, tls, pid } = listening;
  const secured = tls ? ' with TLS' : '';
  const isLocal = host === '::1' || host.startsWith('127.');

  const lines = [
    `Parlor ${version} is listening, as process ${pid}.`,
    ...columns([
      ['socket.io', `${hostAndPort(host, port)}${secured}`],
      ['TBGP', `${hostAndPort(host, tbgpPort)}${secured}`],
      ['Data', dataDir],
    ]),
    '',
    ...guestCommands(occasion, isLocal ? occasion.localClient : 'mafia-tui'),
    '',
    ...(hasPassword ? ['Guests need the password; over TBGP they send it first, with PASS.'] : []),
    ...(isLocal ? ['Only this machine can join; --host 0.0.0.0 opens it to the network.'] : []),
    ...(isLocal || hasPassword ? [] : ['Anyone who can reach it can join, without --password.']),
    'Ctrl-C stops it. Matches go on at the next start.',
  ];
  return lines.join('\n');
}

function guestCommands(occasion: Occasion, client: string): string[] {
  const { port, tbgpPort, tls } = occasion.listening;
  const hosts = guestHosts(occasion);
  const [first = 'localhost'] = hosts;
  const scheme = tls ? 'https://' : '';

  return [
    'Guests join with:',
    ...hosts.map((host) => `  ${client} connect ${scheme}${hostAndPort(host, port)}`),
    'or, line by line, with:',
    tls
      ? `  openssl s_client -quiet -connect ${hostAndPort(first, tbgpPort)}`
      : `  nc ${first} ${tbgpPort}`,
    'That shows nothing until they type NICK and a name. HELP lists the commands.',
  ];
}

function guestHosts({ listening: { host }, certifiedName, interfaces }: Occasion): string[] {
  if (certifiedName) return [certifiedName];
  if (host !== '0.0.0.0' && host !== '::') return [host];

  const outward = interfaces.filter(({ family, internal }) => family === 'IPv4' && !internal);
  return outward.length > 0 ? outward.map(({ address }) => address) : ['localhost'];
}
