import type Database from 'libsql';
import { closeSync, openSync, rmSync } from 'node:fs';
import {
  BadWriteError,
  StoreError,
  type Batch,
  type JournalEntry,
  type Receipt,
  type Store,
  type StoredRecord,
} from '../store.ts';
import { batchWriter } from './batch-writer.ts';
import { DatabaseFiles } from './database-files.ts';
import { openDatabase, tryCheckpoint } from './open-database.ts';
import { isCorruption, isJournalSound, salvageJournal } from './salvage-journal.ts';

type Parameters = readonly (string | number)[];

interface Settings {
  /** Say so if several hubs are to use this one store. */
  readonly isShared?: boolean;
  /** Hears of damage that the store has worked around. */
  readonly report?: (what: string, error: unknown) => void;
}

function prepareQuery<Row>(
  database: Database.Database,
  sql: string,
): (parameters: Parameters) => Row[] {
  const statement = database.prepare(sql);
  return (parameters) => statement.all(parameters) as Row[];
}

/** `get` is quicker than `all`, and leaves no cursor to collect, but adds a field of its own. */
function recordIn(row: unknown): StoredRecord | null {
  if (!row) return null;
  const { key, seq, savedSeq, value } = row as StoredRecord;
  return { key, seq, savedSeq, value };
}

/** Makes a function that answers at once into one of a `Store`, which gets past a damaged journal. */
function salvaging(database: Database.Database, file: string, report: Settings['report']) {
  let isPastRepair = false;

  function salvage(): void {
    const cure = `The database ${file} is damaged. Stop the daemon, and copy a backup into its place.`;
    // The search reads the whole journal, so one that did not help is not made again.
    if (isPastRepair) throw new StoreError(cure);
    isPastRepair = true;
    if (isJournalSound(database)) throw new StoreError(cure);
    const lost = salvageJournal(database);
    isPastRepair = false;
    report?.(
      `The journal in ${file} was damaged`,
      `it was rebuilt without the entries that could not be read (${lost}). Check the disk`,
    );
  }

  return <Arguments extends unknown[], Result>(
    work: (...parameters: Arguments) => Result | Promise<Result>,
  ) =>
    async (...parameters: Arguments): Promise<Result> => {
      try {
        return await work(...parameters);
      } catch (error) {
        if (!isCorruption(error)) throw error;
        salvage();
        return work(...parameters);
      }
    };
}

/** Writes a batch only to files that the next start will find, and keeps the log from filling the disk. */
function carefulWriter(
  database: Database.Database,
  files: DatabaseFiles,
): (batch: Batch) => boolean[] {
  const write = batchWriter(database);
  return (batch) => {
    const { trouble } = files;
    if (trouble) throw trouble;
    if (files.isShortOfRoom) tryCheckpoint(database);
    try {
      return write(batch);
    } catch (error) {
      // A quota does not show in the disk's free room.
      if (!(error instanceof BadWriteError)) tryCheckpoint(database);
      throw error;
    }
  };
}

/** The embedded store. */
export function openSqliteStore(file: string, { isShared = false, report }: Settings = {}): Store {
  const database = openDatabase(file);
  const files = new DatabaseFiles(file);
  const promised = salvaging(database, file, report);
  const query = <Row>(sql: string): ((parameters: Parameters) => Row[]) =>
    prepareQuery<Row>(database, sql);

  const records =
    'SELECT key, heads.seq, contents.seq AS savedSeq, value FROM contents JOIN heads USING (key)';
  const load = database.prepare(`${records} WHERE key = ?`);
  const listIndex = query<StoredRecord>(
    `${records} WHERE shelf = ? ORDER BY rank DESC, key LIMIT ?`,
  );
  const due = query<{ key: string }>(
    'SELECT key FROM heads WHERE wake_at <= ? ORDER BY wake_at LIMIT ?',
  );
  const heads = query<{ key: string; seq: number }>(
    'SELECT key, seq FROM heads WHERE key IN (SELECT value FROM json_each(?))',
  );
  const journal = query<JournalEntry>(`
    SELECT seq, cause, patch, lines FROM journal
    WHERE key = ? AND seq > ? AND seq < ? AND (lines IS NOT NULL OR ? = 0)
    ORDER BY seq DESC LIMIT ?`);
  const receipts = query<Receipt>(
    'SELECT number, events FROM receipts WHERE node = ? AND number > ? ORDER BY number LIMIT ?',
  );
  const lastReceipt = query<{ number: number | null }>(
    'SELECT max(number) AS number FROM receipts WHERE node = ?',
  );

  return {
    isShared,
    load: promised((key) => recordIn(load.get([key]))),
    commit: promised(carefulWriter(database, files)),
    journal: promised(
      (key, { after, before = Number.MAX_SAFE_INTEGER, last = -1, withLinesOnly }) =>
        journal([key, after, before, withLinesOnly ? 1 : 0, last]).reverse(),
    ),
    due: promised((now, limit) => due([now, limit]).map(({ key }) => key)),
    listIndex: promised((name, limit) => listIndex([name, limit])),
    heads: promised(
      (keys) => new Map(heads([JSON.stringify(keys)]).map(({ key, seq }) => [key, seq])),
    ),
    receipts: promised((node, after, limit) => receipts([node, after, limit])),
    lastReceipt: promised((node) => lastReceipt([node])[0]?.number ?? 0),
    prune: promised((writtenBefore, limit) => prune(database, writtenBefore, limit)),
    backup: promised((copy) => backUp(files.trouble ? database : file, copy)),
    close: async () => close(database, files),
  };
}

function close(database: Database.Database, files: DatabaseFiles): void {
  const { trouble } = files;
  if (files.isOverwritten) files.detach();
  else database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  database.close();
  files.close();
  if (trouble) throw trouble;
}

/** Ids rise with time, so only the oldest entries that may go are looked at. */
function prune(database: Database.Database, writtenBefore: number, limit: number): number {
  database.prepare('DELETE FROM receipts WHERE written_at < ?').run([writtenBefore]);
  const oldest = `
    SELECT id, written_at FROM journal
    WHERE NOT EXISTS (SELECT 1 FROM contents WHERE contents.key = journal.key AND contents.seq < journal.seq)
    ORDER BY id LIMIT ?`;
  const sql = `DELETE FROM journal WHERE id IN (SELECT id FROM (${oldest}) WHERE written_at < ?)`;
  return database.prepare(sql).run([limit, writtenBefore]).changes;
}

/**
 * A file is read on a connection of its own, which libsql runs off the main thread, so that play goes
 * on. One that has been deleted can still be read on the connection that has it open.
 */
async function backUp(source: string | Database.Database, copy: string): Promise<void> {
  const { default: AsyncDatabase } = await import('libsql/promise');
  closeSync(openSync(copy, 'wx', 0o600));
  const reader = typeof source === 'string' ? new AsyncDatabase(source, {}) : source;
  try {
    await reader.exec(`VACUUM INTO '${copy.replaceAll("'", "''")}'`);
  } catch (error) {
    rmSync(copy, { force: true });
    throw error;
  } finally {
    if (reader !== source) reader.close();
  }
}
