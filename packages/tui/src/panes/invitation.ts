import type { Connection } from '@parlor/client';
import { roomLink, transferLink, type Facts, type WebAddress } from '@parlor/core/protocol';
import {
  ACCENT,
  bold,
  centred,
  dim,
  BLANK,
  widest,
  qrCode,
  row,
  stacked,
  styled,
  tinted,
  wrapped,
  type Picture,
} from '../drawing/index.ts';
import type { Size } from '../terminal/terminal.ts';
import { labelled } from './labelled.ts';

/** What a friend needs to get in. The password itself is never shown or copied. */
export interface Invitation {
  readonly code: string | null;
  /** Leads a browser straight to the room. */
  readonly link: WebAddress | null;
  readonly guestCommands: readonly string[];
  readonly hasPassword: boolean;
}

const OUT_OF_REACH = 'Phones cannot reach it. Host with --host 0.0.0.0 or --public-url.';

export function guestLink(web: WebAddress | null, room: string): WebAddress | null {
  return web && { ...web, url: roomLink(web.url, room) };
}

export function linkLines(link: WebAddress | null): string[] {
  return link ? [`In a browser: ${link.url}`, ...(link.isLocal ? [OUT_OF_REACH] : [])] : [];
}

export function linkRows({ url, isLocal }: WebAddress, columns: number): Picture {
  return [
    ...wrapped(styled({ colour: ACCENT, bold: true }, url), columns),
    ...(isLocal ? wrapped(dim(OUT_OF_REACH), columns) : []),
  ];
}

/** A link's QR code above its words, or where it cannot be drawn whole, the words alone. */
export function withQrCode(words: Picture, url: string, space: Size, hasUnicode: boolean): Picture {
  if (!hasUnicode) return words;
  const code = qrCode(url);
  if (code.length >= space.rows || widest(code) > space.columns) {
    return stacked(words, wrapped(dim('A larger window shows a QR code.'), space.columns));
  }
  const gap = code.length + words.length < space.rows ? [BLANK] : [];
  return [...centred(code, space.columns), ...gap, ...words];
}

/** TBGP has no greeting, so a friend who is sent to `nc` sees nothing until they type. */
export function ncHints(guestCommands: readonly string[], hasPassword: boolean): string[] {
  if (!guestCommands.some((command) => command.startsWith('nc '))) return [];
  return [`In nc, type ${hasPassword ? 'PASS password, ' : ''}NICK yourname, then HELP.`];
}

export function invitationRows(
  { code, link, guestCommands, hasPassword }: Invitation,
  columns: number,
  isMasked: boolean,
): Picture {
  const shownCode = isMasked
    ? dim('hidden; F2 shows it')
    : styled({ colour: ACCENT, bold: true }, code);
  // A private room's link holds its code.
  const shownLink = isMasked && code !== null ? null : link;
  const heading = row(bold('Friends join with'), hasPassword && ' your password and');
  return [
    ...(code === null ? [] : labelled('Invitation code', shownCode, columns)),
    ...(guestCommands.length > 0 || shownLink ? [heading] : []),
    ...(shownLink ? linkRows(shownLink, columns) : []),
    ...guestCommands.flatMap((command) => wrapped(tinted(ACCENT, command), columns, 2)),
    ...ncHints(guestCommands, hasPassword).flatMap((hint) => wrapped(dim(hint), columns, 2)),
  ];
}

/** To paste into a message. Empty if there is nothing to tell. */
export function invitationText({ code, link, guestCommands, hasPassword }: Invitation): string {
  return [
    ...(link && !link.isLocal ? [link.url] : []),
    ...guestCommands,
    ...ncHints(guestCommands, hasPassword),
    ...(hasPassword ? ['There is a password: ask me for it.'] : []),
    ...(code === null ? [] : [`Invitation code: ${code}`]),
  ].join('\n');
}

/** How to use a code on the other device. */
export function transferSteps(
  { code, seconds }: Facts['transfer'],
  { address, snapshot: { web } }: Connection,
): string[] {
  return [
    `Code ${code} works once, for ${seconds / 60} minutes. Whoever uses it becomes you.`,
    ...(web ? [`In a browser: ${transferLink(web.url, code)}`] : []),
    `In a terminal: mafia-tui connect ${web?.url ?? address} --continue ${code}`,
  ];
}
