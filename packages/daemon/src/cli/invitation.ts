import type { WebAddress } from '@parlor/core/protocol';
import { qrLines, WHITE_ON_BLACK } from '@parlor/core/text';
import { columns } from '@parlor/node/command-line';
import { hostAndPort } from '../gateways/admission/address.ts';
import { guestHosts, isLoopback, type Interface } from '../gateways/web/web-address.ts';
import type { Listening } from '../ops/data-folder.ts';

export interface Occasion {
  readonly version: string;
  readonly listening: Listening;
  readonly dataDir: string;
  readonly hasPassword: boolean;
  /** The name on the TLS certificate, which is what guests must ask for. */
  readonly certifiedName: string | null;
  readonly interfaces: readonly Interface[];
  readonly publicUrl: string | null;
  /** Absent if no page is served. */
  readonly web: WebAddress | undefined;
  /** Null if the output is a file or a pipe. */
  readonly terminal: { readonly columns: number; readonly hasColors: boolean } | null;
  /** How the client is run on this machine. */
  readonly localClient: string;
}

/** What `start` prints: where the daemon listens, and the exact commands for guests. */
export function invitation(occasion: Occasion): string {
  const { version, listening, dataDir, hasPassword } = occasion;
  const { host, port, tbgpPort, tls, pid } = listening;
  const secured = tls ? ' with TLS' : '';
  const isLocal = isLoopback(host) && occasion.web?.isLocal !== false;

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
    ...phoneLines(occasion),
  ];
  return lines.join('\n');
}

function guestCommands(occasion: Occasion, client: string): string[] {
  const { port, tbgpPort, tls } = occasion.listening;
  const hosts = guestHosts({ ...occasion, ...occasion.listening });
  const [first] = hosts;
  const scheme = tls ? 'https://' : '';

  return [
    'Guests join with:',
    ...(occasion.publicUrl ? [`  mafia-tui connect ${occasion.publicUrl}`] : []),
    ...hosts.map((host) => `  ${client} connect ${scheme}${hostAndPort(host, port)}`),
    'or, line by line, with:',
    tls
      ? `  openssl s_client -quiet -connect ${hostAndPort(first, tbgpPort)}`
      : `  nc ${first} ${tbgpPort}`,
    'That shows nothing until they type NICK and a name. HELP lists the commands.',
  ];
}

/** It comes last, so that the QR code is what stays on a short screen. */
function phoneLines({ web, terminal, hasPassword }: Occasion): string[] {
  if (!web) return [];
  const asks = hasPassword ? ' The page asks for the password.' : '';
  const link = ['', `In a browser: ${web.url}`, `A shared screen: ${web.url}stage/ROOM`];
  const reach = web.isLocal
    ? 'Phones cannot reach it. Start it with --host 0.0.0.0, or with --public-url behind a tunnel.'
    : `Phones scan this code, or open the link.${asks}`;
  return [...link, reach, ...qrCode(web.url, terminal)];
}

function qrCode(url: string, terminal: Occasion['terminal']): string[] {
  const lines = qrLines(url);
  if (!terminal) return lines;
  // A terminal that does not know its size says 0.
  if (terminal.columns > 0 && lines.some((line) => line.length > terminal.columns)) {
    return ['The QR code does not fit this window: type the link.'];
  }
  return terminal.hasColors ? lines.map((line) => `\x1b[${WHITE_ON_BLACK}m${line}\x1b[0m`) : lines;
}
