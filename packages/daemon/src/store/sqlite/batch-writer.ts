import { messageOf } from '@parlor/node';
import Database from 'libsql';
import { BadWriteError, type Batch, type Commit, type Write } from '../store.ts';

/** SQLITE_TOOBIG, SQLITE_CONSTRAINT and SQLITE_MISMATCH. libsql lacks names for some of their kinds. */
const BAD_WRITE_CODES = [18, 19, 20];

function isBadWrite(error: unknown): boolean {
  const code = error instanceof Database.SqliteError ? (error.rawCode ?? 0) : 0;
  return BAD_WRITE_CODES.includes(code & 0xff);
}

/** Prepares the function that writes a batch in one transaction. */
export function batchWriter(database: Database.Database): (batch: Batch) => boolean[] {
  const createHead = database.prepare('INSERT INTO heads VALUES (?, ?, ?) ON CONFLICT DO NOTHING');
  const moveHead = database.prepare(
    'UPDATE heads SET seq = ?, wake_at = ? WHERE key = ? AND seq = ?',
  );
  const deleteHead = database.prepare('DELETE FROM heads WHERE key = ?');
  const deleteContent = database.prepare('DELETE FROM contents WHERE key = ?');
  const saveContent = database.prepare(`
    INSERT INTO contents VALUES (?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE
    SET seq = excluded.seq, shelf = excluded.shelf, rank = excluded.rank, value = excluded.value`);
  const addEntry = database.prepare('INSERT INTO journal VALUES (NULL, ?, ?, ?, ?, ?, ?)');
  const addReceipt = database.prepare('INSERT INTO receipts VALUES (?, ?, ?, ?)');
  const dropReceipts = database.prepare('DELETE FROM receipts WHERE node = ? AND number <= ?');

  function write(
    { key, expected, seq, wakeAt, content, entry }: Write,
    writtenAt: number,
  ): boolean {
    const head =
      expected === null
        ? createHead.run([key, seq, wakeAt])
        : moveHead.run([seq, wakeAt, key, expected]);
    if (head.changes === 0) return false;

    if (content === 'delete') {
      deleteHead.run([key]);
      deleteContent.run([key]);
    } else if (content !== 'keep') {
      saveContent.run([key, seq, content.indexKey, content.rank, content.value]);
    }
    if (entry) addEntry.run([key, seq, writtenAt, entry.cause, entry.patch, entry.lines]);
    return true;
  }

  function land({ writes }: Commit, writtenAt: number): boolean {
    const writeAll = (): boolean => writes.every((one) => write(one, writtenAt));
    if (writes.length < 2) return writeAll();

    database.exec('SAVEPOINT one_commit');
    const hasLanded = writeAll();
    database.exec(hasLanded ? 'RELEASE one_commit' : 'ROLLBACK TO one_commit; RELEASE one_commit');
    return hasLanded;
  }

  return ({ node, number, loggedThrough, writtenAt, commits }) => {
    database.exec('BEGIN IMMEDIATE');
    try {
      const landed: boolean[] = [];
      for (const commit of commits) {
        const isFounded = commit.builtOn?.every((place) => landed[place]) ?? true;
        landed.push(isFounded && land(commit, writtenAt));
      }
      const events = commits.flatMap((commit, index) => (landed[index] && commit.events) || []);
      dropReceipts.run([node, loggedThrough]);
      addReceipt.run([node, number, writtenAt, events.join(',')]);
      database.exec('COMMIT');
      return landed;
    } catch (error) {
      if (database.inTransaction) database.exec('ROLLBACK');
      throw isBadWrite(error) ? new BadWriteError(messageOf(error)) : error;
    }
  };
}
