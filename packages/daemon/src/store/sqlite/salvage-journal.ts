import { codeOf } from '@parlor/node';
import type Database from 'libsql';
import { firstValue } from './open-database.ts';

export function isCorruption(error: unknown): boolean {
  return codeOf(error).startsWith('SQLITE_CORRUPT');
}

/** Each copy is a transaction of its own: SQLite writes no more in one that has met damage. */
function tryCopy(database: Database.Database, condition: string): boolean {
  try {
    database.exec(`INSERT INTO salvaged SELECT * FROM journal NOT INDEXED WHERE ${condition}`);
    return true;
  } catch (error) {
    if (isCorruption(error)) return false;
    throw error;
  }
}

/** Halves the range until the damage is cornered, and returns how many ids could not be read. */
function copyRange(database: Database.Database, first: number, last: number): number {
  if (first === last) return tryCopy(database, `id = ${first}`) ? 0 : 1;
  if (tryCopy(database, `id BETWEEN ${first} AND ${last}`)) return 0;
  const middle = Math.floor((first + last) / 2);
  return copyRange(database, first, middle) + copyRange(database, middle + 1, last);
}

function copyReadable(database: Database.Database): number {
  if (tryCopy(database, 'true')) return 0;
  // The plus keeps SQLite to the index, and off the table's damaged ends.
  const bound = (end: string): number =>
    Number(firstValue(database, `SELECT ${end}(+id) FROM journal INDEXED BY journal_by_record`));
  return copyRange(database, bound('min'), bound('max'));
}

/**
 * Rebuilds the journal from the entries that can be read, and returns how many could not. All rooms
 * share its pages, so a damaged one left in place would fail their writes, pruning and backups.
 */
export function salvageJournal(database: Database.Database): number {
  const definitionOf = (name: string): string =>
    String(firstValue(database, `SELECT sql FROM sqlite_schema WHERE name = '${name}'`));
  const index = definitionOf('journal_by_record');
  const table = definitionOf('journal').replace('journal', 'salvaged');

  database.exec(`DROP TABLE IF EXISTS salvaged; ${table}`);
  try {
    const lost = copyReadable(database);
    // DROP TABLE would read the damaged pages, so the table is only struck from the schema.
    database.exec(`
      BEGIN IMMEDIATE;
      PRAGMA writable_schema = ON;
      DELETE FROM sqlite_schema WHERE tbl_name = 'journal';
      PRAGMA writable_schema = RESET;
      ALTER TABLE salvaged RENAME TO journal;
      ${index};
      COMMIT`);
    return lost;
  } finally {
    if (database.inTransaction) database.exec('ROLLBACK');
    // A copy that ran out of room gives it back.
    database.exec('DROP TABLE IF EXISTS salvaged');
  }
}

export function isJournalSound(database: Database.Database): boolean {
  try {
    return firstValue(database, 'PRAGMA integrity_check(journal)') === 'ok';
  } catch (error) {
    if (isCorruption(error)) return false;
    throw error;
  }
}
