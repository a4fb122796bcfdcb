import type { Connection } from '@parlor/client';
import { transferLink, type Facts } from '@parlor/core/protocol';
import { ACCENT, bold, dim, row, styled, tinted, wrapped, type Picture } from '../drawing/index.ts';
import { labelled } from './labelled.ts';

/** What a friend needs to get in. The password itself is never shown or copied. */
export interface Invitation {
  readonly code: string | null;
  readonly guestCommands: readonly string[];
  readonly hasPassword: boolean;
}

/** TBGP has no greeting, so a friend who is sent to `nc` sees nothing until they type. */
export function ncHints(guestCommands: readonly string[], hasPassword: boolean): string[] {
  if (!guestCommands.some((command) => command.startsWith('nc '))) return [];
  return [`In nc, type ${hasPassword ? 'PASS password, ' : ''}NICK yourname, then HELP.`];
}

export function invitationRows(
  { code, guestCommands, hasPassword }: Invitation,
  columns: number,
  isMasked: boolean,
): Picture {
  const shownCode = isMasked
    ? dim('hidden; F2 shows it')
    : styled({ colour: ACCENT, bold: true }, code);
  const heading = row(bold('Friends join with'), hasPassword && ' your password and');
  return [
    ...(code === null ? [] : labelled('Invitation code', shownCode, columns)),
    ...(guestCommands.length > 0 ? [heading] : []),
    ...guestCommands.flatMap((command) => wrapped(tinted(ACCENT, command), columns, 2)),
    ...ncHints(guestCommands, hasPassword).flatMap((hint) => wrapped(dim(hint), columns, 2)),
  ];
}

/** To paste into a message. Empty if there is nothing to tell. */
export function invitationText({ code, guestCommands, hasPassword }: Invitation): string {
  return [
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
    `Your code is ${code}. It works once, for ${seconds / 60} minutes, and whoever uses it is you.`,
    ...(web ? [`In a browser: ${transferLink(web.url, code)}`] : []),
    `In a terminal: mafia-tui connect ${web?.url ?? address} --continue ${code}`,
  ];
}
