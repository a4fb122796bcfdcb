// The addresses of the daemon's page. `root` ends in a slash. None holds a token or a password.
import { isInvitation } from './reading.ts';

const TRANSFER_MARK = '#continue=';

/** Leads a guest straight to a room, given its name or its invitation code. */
export function roomLink(root: string, room: string): string {
  return `${root}r/${pathSegment(room)}`;
}

export function stageLink(root: string, room: string): string {
  return `${root}stage/${pathSegment(room)}`;
}

/** The code is in the fragment, which a browser sends to no server and no proxy. */
export function transferLink(root: string, code: string): string {
  return `${root}${TRANSFER_MARK}${code}`;
}

/** The code in a transfer link. Any other text is taken for the code itself. */
export function transferIn(text: string): string {
  return (text.split(TRANSFER_MARK).at(-1) ?? '').trim();
}

export function isTransferCode(text: string): boolean {
  return /^[a-z\d]{4}-[a-z\d]{4}$/i.test(text);
}

function pathSegment(room: string): string {
  if (isInvitation(room)) return `+${encodeURIComponent(room.trim().slice(1))}`;

  // A browser drops `.` and `..` from a path, and a chat program drops a link's last full stop.
  // A room's name is trimmed as it is read, so a space after it changes nothing else.
  return encodeURIComponent(room.endsWith('.') ? `${room} ` : room).replaceAll("'", '%27');
}
