import { StoreError } from '../store.ts';

export const BAD_URL =
  'That is not a PostgreSQL URL. Write it as postgres://user:password@host:5432/database, with ' +
  'any of @ : / ? # % in the password percent-encoded.';

/** libpq lets a URL name a user or a port and no host, as for a socket. No standard URL can. */
const EMPTY_HOST = /^(\w+:\/\/(?:[^/?#]*@)?)(?=(?::\d+)?(?:[/?]|$))/;

/** An unescaped password can spill into the parts of a URL that errors repeat, so that is refused. */
function parseUrl(text: string): URL {
  const whole = text.replace(EMPTY_HOST, `$1${encodeURIComponent(defaultHost())}`);
  const url = URL.canParse(whole) ? new URL(whole) : null;
  if (!url || url.hash !== '' || `${url.pathname}${url.search}`.includes('@')) {
    throw new StoreError(BAD_URL);
  }

  const host = url.searchParams.get('host');
  if (host?.startsWith('/')) {
    url.hostname = encodeURIComponent(host);
    url.searchParams.delete('host');
  }
  return url;
}

function defaultHost(): string {
  return process.env['PGHOST'] || 'localhost';
}

/** A URL without its password or parameters. */
export function shownUrl(text: string): string {
  const { protocol, username, host, pathname } = parseUrl(text);
  return `${protocol}//${username && `${username}@`}${host}${pathname}`;
}

/** Rewrites a URL that works with `psql` so that `pg`, which reads some parts differently, takes it. */
export function urlForPg(text: string): string {
  const url = parseUrl(text);
  const { searchParams: settings } = url;
  const mode = settings.get('sslmode') ?? '';
  const root = settings.get('sslrootcert');

  if (/^%2f/i.test(url.hostname)) {
    // A server offers no TLS on its socket.
    for (const file of ['sslrootcert', 'sslcert', 'sslkey']) settings.delete(file);
    settings.set('sslmode', 'disable');
  } else if (root === 'system') {
    // `pg` would look for a file of that name.
    settings.delete('sslrootcert');
    settings.set('sslmode', 'verify-full');
  } else if (root && ['require', 'verify-ca'].includes(mode)) {
    // The authority is checked and the name is not, which `pg` does only when asked.
    settings.set('uselibpqcompat', 'true');
  }
  return url.href;
}
