import type Database from 'libsql';
import type { JournalEntry, Receipt, Store, StoredRecord } from '../store.ts';

export type Reads = Omit<Store, 'isShared' | 'commit' | 'prune' | 'backup' | 'close'>;

/** Makes a read that answers at once into the `Store`'s method of that name. */
export type AsMethod = <Arguments extends unknown[], Result>(
  name: keyof Reads,
  read: (...parameters: Arguments) => Result,
) => (...parameters: Arguments) => Promise<Result>;

type Parameters = readonly (string | number)[];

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

export function readsOf(database: Database.Database, method: AsMethod): Reads {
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
    load: method('load', (key) => recordIn(load.get([key]))),
    journal: method(
      'journal',
      (key, { after, before = Number.MAX_SAFE_INTEGER, last = -1, withLinesOnly }) =>
        journal([key, after, before, withLinesOnly ? 1 : 0, last]).reverse(),
    ),
    due: method('due', (now, limit) => due([now, limit]).map(({ key }) => key)),
    listIndex: method('listIndex', (name, limit) => listIndex([name, limit])),
    heads: method(
      'heads',
      (keys) => new Map(heads([JSON.stringify(keys)]).map(({ key, seq }) => [key, seq])),
    ),
    receipts: method('receipts', (node, after, limit) => receipts([node, after, limit])),
    lastReceipt: method('lastReceipt', (node) => lastReceipt([node])[0]?.number ?? 0),
  };
}
