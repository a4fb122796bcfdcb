import type Database from 'libsql';
import { closeSync, openSync, rmSync } from 'node:fs';
import { BadWriteError, StoreError, type Batch, type Store } from '../store.ts';
import { batchWriter } from './batch-writer.ts';
import { DatabaseFiles } from './database-files.ts';
import { eraseFailedCommit, openDatabase, tryCheckpoint } from './open-database.ts';
import { readsOf } from './reads.ts';
import { isCorruption, isJournalSound, salvageJournal } from './salvage-journal.ts';

export interface Settings {
  /** Say so if several hubs are to use this one store. */
  readonly isShared?: boolean;
  /** Hears of damage that the store has worked around. */
  readonly report?: (what: string, error: unknown) => void;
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
    if (trouble && (files.isOverwritten || !onlySignsIn(batch))) throw trouble;
    if (!trouble && files.isShortOfRoom) tryCheckpoint(database);
    try {
      return write(batch);
    } catch (error) {
      if (error instanceof BadWriteError) throw error;
      eraseFailedCommit(database);
      // A quota does not show in the disk's free room.
      tryCheckpoint(database);
      throw error;
    }
  };
}

/**
 * Names and tokens may go into a file that has been deleted, which `backup` still reads, so that
 * whoever arrives gets in and is told why nothing moves.
 */
function onlySignsIn({ commits }: Batch): boolean {
  const writes = commits.flatMap((commit) => commit.writes);
  return writes.every(({ key }) => key.startsWith('player:') || key.startsWith('name:'));
}

/** The embedded store, on the caller's thread. A daemon uses it through `openThreadedStore`. */
export function openSqliteStore(file: string, { isShared = false, report }: Settings = {}): Store {
  const database = openDatabase(file);
  const files = new DatabaseFiles(file);
  const promised = salvaging(database, file, report);

  return {
    isShared,
    ...readsOf(database, (_name, read) => promised(read)),
    commit: promised(carefulWriter(database, files)),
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
