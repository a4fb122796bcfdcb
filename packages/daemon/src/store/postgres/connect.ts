import { codeOf, messageOf } from '@parlor/node';
import pg from 'pg';
import { StoreError } from '../store.ts';
import { migrate } from './schema.ts';
import { BAD_URL, shownUrl, urlForPg } from './url.ts';

const CONNECT_MILLISECONDS = 3000;
const QUERY_MILLISECONDS = 10_000;

/** Our 64-bit numbers all fit a double. */
const types: pg.CustomTypesConfig = {
  getTypeParser: (id, format) =>
    id === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(id, format),
};

function ignore(): void {}

function settingsFor(url: string): pg.ClientConfig {
  return {
    connectionString: urlForPg(url),
    application_name: 'game-daemon',
    types,
    keepAlive: true,
    keepAliveInitialDelayMillis: QUERY_MILLISECONDS,
    connectionTimeoutMillis: CONNECT_MILLISECONDS,
  };
}

/** Not yet connected. Whoever is using it when it is lost hears of that, and nobody else. */
export function clientFor(url: string): pg.Client {
  return new pg.Client(settingsFor(url)).on('error', ignore);
}

/** A pool that outlives its server. `prepare` has each new connection first, and may refuse it. */
export function poolFor(
  url: string,
  max: number,
  prepare: (client: pg.ClientBase) => unknown = ignore,
): pg.Pool {
  const onConnect = (client: pg.ClientBase): unknown => prepare(client.on('error', ignore));
  const settings = { max, min: 1, query_timeout: QUERY_MILLISECONDS, onConnect };
  return new pg.Pool({ ...settingsFor(url), ...settings }).on('error', ignore);
}

const UNKNOWN_AUTHORITY = "Name the file of the server's certificate authority with ?sslrootcert=.";

const CURES: Readonly<Record<string, string>> = {
  ENOENT: "Check the socket's folder and port, and any certificate file that the URL names.",
  DEPTH_ZERO_SELF_SIGNED_CERT: UNKNOWN_AUTHORITY,
  SELF_SIGNED_CERT_IN_CHAIN: UNKNOWN_AUTHORITY,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: UNKNOWN_AUTHORITY,
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY: UNKNOWN_AUTHORITY,
  ERR_TLS_CERT_ALTNAME_INVALID: 'Use the name in its certificate, or sslmode=verify-ca.',
  ECONNREFUSED: 'Check that it is running, and the host and port.',
  ENOTFOUND: "Check the host's name.",
  '28P01': 'Check the user and the password.',
  '28000': "Check the user, and the server's pg_hba.conf.",
  '3D000': 'Create the database first, with createdb.',
  '42501': 'Let the user create a schema in that database.',
  '25006': 'Give the address of the primary, not of a standby.',
};

const NO_PASSWORD = /^SASL: .*password must be.*/;

/** What went wrong on the way in, with its cure and without the password. */
export function explained(url: string, error: unknown): StoreError {
  if (error instanceof StoreError) return error;
  if (error instanceof URIError) return new StoreError(BAD_URL);

  const code = codeOf(error);
  const cause = messageOf(error).replace(NO_PASSWORD, 'it asks for a password') || code;
  const cure = CURES[code] ?? 'Check the URL and the server.';
  return new StoreError(`PostgreSQL at ${shownUrl(url)} cannot be used: ${cause}. ${cure}`);
}

/** Connects, brings the schema up to date, and lends the connection to `work`. */
export async function withDatabase<Result>(
  url: string,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  let client: pg.Client | undefined;
  try {
    client = clientFor(url);
    await client.connect();
    await migrate(client);
    return await work(client);
  } catch (error) {
    throw explained(url, error);
  } finally {
    await client?.end();
  }
}
