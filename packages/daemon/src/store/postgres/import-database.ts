import type Database from 'libsql';
import type pg from 'pg';
import { StoreError } from '../store.ts';
import { withDatabase } from './connect.ts';

const ROWS_AT_ONCE = 500;

/** Both stores have these tables, with these columns. */
const TABLES = {
  heads: 'key, seq, wake_at',
  contents: 'key, seq, shelf, rank, value',
  journal: 'key, seq, written_at, cause, patch, lines',
  receipts: 'node, number, written_at, events',
};

export type RowCounts = Record<keyof typeof TABLES, number>;

async function copyTable(
  source: Database.Database,
  client: pg.Client,
  table: keyof typeof TABLES,
): Promise<number> {
  const columns = TABLES[table];
  const insert = `
    INSERT INTO parlor.${table} (${columns})
    SELECT ${columns} FROM json_populate_recordset(NULL::parlor.${table}, $1)`;

  let copied = 0;
  const rows: unknown[] = [];
  async function send(): Promise<void> {
    copied += (await client.query(insert, [JSON.stringify(rows.splice(0))])).rowCount ?? 0;
  }
  for (const row of source.prepare(`SELECT ${columns} FROM ${table}`).iterate()) {
    if (rows.push(row) === ROWS_AT_ONCE) await send();
  }
  await send();
  return copied;
}

/** Copies an embedded database into an unused PostgreSQL one, whole or not at all. */
export function importDatabase(source: Database.Database, url: string): Promise<RowCounts> {
  return withDatabase(url, async (client) => {
    await client.query('BEGIN; LOCK parlor.heads, parlor.journal');
    const used = await client.query(
      'SELECT FROM parlor.heads UNION ALL SELECT FROM parlor.journal LIMIT 1',
    );
    if (used.rowCount !== 0) {
      throw new StoreError(
        'That PostgreSQL database already holds Parlor data, and was left as it is. Migrate into an empty one.',
      );
    }

    const counts = {
      heads: await copyTable(source, client, 'heads'),
      contents: await copyTable(source, client, 'contents'),
      journal: await copyTable(source, client, 'journal'),
      receipts: await copyTable(source, client, 'receipts'),
    };
    await client.query('COMMIT');
    return counts;
  });
}
