import Database from 'libsql';
import { closeSync, openSync } from 'node:fs';
import { StoreError } from '../store.ts';
import { APPLICATION_ID, migrate, SCHEMA_VERSION } from './schema.ts';

/** A checkpoint holds up every reply. At SQLite's 1,000 pages, a busy daemon has two a second. */
const CHECKPOINT_PAGES = 5000;

const BUSY_MILLISECONDS = 2000;

export function firstValue(database: Database.Database, sql: string): unknown {
  const [row] = database.prepare(sql).raw().all() as unknown[][];
  return row?.[0];
}

function damaged(file: string, cause: string): StoreError {
  return new StoreError(
    `The database ${file} is damaged (${cause}), and was left untouched. ` +
      'Copy a backup into its place, or move it away to start afresh.',
  );
}

/**
 * The schema version, if the file is fit to use. The journal is not checked: it is most of the file,
 * so start-up would slow as history grew.
 */
function inspect(database: Database.Database, file: string): number {
  const version = Number(firstValue(database, 'PRAGMA user_version'));
  const isBlank = firstValue(database, 'SELECT count(*) FROM sqlite_schema') === 0;
  if (isBlank) return 0;

  if (firstValue(database, 'PRAGMA application_id') !== APPLICATION_ID) {
    throw new StoreError(
      `${file} is not a Parlor database. Move it away, or use another --data-dir.`,
    );
  }
  if (version > SCHEMA_VERSION) {
    throw new StoreError(
      `The database ${file} is from a newer version of Parlor (format ${version}; this one reads up ` +
        `to ${SCHEMA_VERSION}), and was left untouched. Update game-daemon.`,
    );
  }
  for (const table of ['heads', 'contents', 'receipts']) {
    const verdict = String(firstValue(database, `PRAGMA quick_check(${table})`));
    if (verdict !== 'ok') throw damaged(file, `its ${table} table fails SQLite's check`);
  }
  return version;
}

/** Moves the write-ahead log into the database and frees its room, if that can be done at once. */
export function tryCheckpoint(database: Database.Database): void {
  tryAtOnce(database, 'PRAGMA wal_checkpoint(TRUNCATE)');
}

/**
 * A commit whose flush failed still lies in the write-ahead log, where a start after a crash would
 * find it. This writes one that changes nothing over it, which serves even if its own flush fails.
 */
export function eraseFailedCommit(database: Database.Database): void {
  tryAtOnce(database, `PRAGMA user_version = ${SCHEMA_VERSION}`);
}

function tryAtOnce(database: Database.Database, sql: string): void {
  try {
    database.exec(`PRAGMA busy_timeout = 0; ${sql}`);
  } catch {
    // The log is as safe as it was, and a commit that meets the same trouble says so itself.
  } finally {
    database.exec(`PRAGMA busy_timeout = ${BUSY_MILLISECONDS}`);
  }
}

/** Opens the file, or creates it for its owner's eyes alone, and brings its schema up to date. */
export function openDatabase(file: string): Database.Database {
  closeSync(openSync(file, 'a', 0o600));
  const database = new Database(file);
  try {
    const version = inspect(database, file);
    // Without `fullfsync`, a flush on macOS stops at the drive's own cache.
    database.exec(`
      PRAGMA fullfsync = ON;
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      PRAGMA busy_timeout = ${BUSY_MILLISECONDS};
      PRAGMA wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
    migrate(database, version);
    // A restored backup gets its write-ahead log only at the first read.
    firstValue(database, 'SELECT count(*) FROM sqlite_schema');
    return database;
  } catch (error) {
    database.close();
    if (error instanceof StoreError) throw error;
    const cause = error instanceof Error ? error.message : String(error);
    if (/malformed|not a database|no such table/.test(cause)) throw damaged(file, cause);
    throw new StoreError(
      `The database ${file} cannot be opened (${cause}). Check the disk and its permissions.`,
    );
  }
}

/** A second connection to an open database. It sees a commit only once that has been flushed. */
export function openReader(file: string): Database.Database {
  const reader = new Database(file);
  reader.exec(`PRAGMA query_only = ON; PRAGMA busy_timeout = ${BUSY_MILLISECONDS}`);
  return reader;
}
