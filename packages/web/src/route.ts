import { isInvitation } from '@parlor/core/protocol';

export type Route =
  | { readonly page: 'home' }
  | { readonly page: 'room' | 'stage'; readonly room: string };

/** A code that has lost its plus sign, as it does in some messengers. */
const BARE_CODE = /^[A-Z2-9]{5}-[A-Z2-9]{5}$/;

/** Reads a path under the root. */
export function routeOf(path: string): Route {
  const [, prefix, escaped] = /^(r|stage)\/([^/]+)\/?$/.exec(path) ?? [];
  if (escaped === undefined) return { page: 'home' };

  const text = unescaped(escaped).trim();
  return {
    page: prefix === 'r' ? 'room' : 'stage',
    room: BARE_CODE.test(text) ? `+${text}` : text,
  };
}

/** A broken escape stays as it is, for the daemon to refuse in words. */
function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** What to join for the text of the code field: a link's room, a listed room, or else a code. */
export function roomIn(typed: string, listed: readonly string[]): string {
  const text = typed.trim();
  const link = routeOf(/\/(r\/[^/?#]+)/.exec(text)?.[1] ?? '');
  if (link.page === 'room') return link.room;

  const named = listed.find((name) => name.toLowerCase() === text.toLowerCase());
  return named ?? (isInvitation(text) ? text : `+${text}`);
}
