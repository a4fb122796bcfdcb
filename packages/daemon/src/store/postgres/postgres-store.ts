import type pg from 'pg';
import {
  StoreError,
  type JournalEntry,
  type Receipt,
  type Store,
  type StoredRecord,
} from '../store.ts';
import { commitBatch } from './commit-batch.ts';
import { poolFor, withDatabase } from './connect.ts';
import { openWriter, type ClusterNode } from './writer.ts';

const READERS = 8;

const RECORDS = `
  SELECT key, heads.seq, contents.seq AS "savedSeq", value
  FROM parlor.contents JOIN parlor.heads USING (key)`;

const QUERIES = {
  load: `${RECORDS} WHERE key = $1`,
  listIndex: `${RECORDS} WHERE shelf = $1 ORDER BY rank DESC, key LIMIT $2`,
  due: 'SELECT key FROM parlor.heads WHERE wake_at <= $1 ORDER BY wake_at LIMIT $2',
  heads: 'SELECT key, seq FROM parlor.heads WHERE key = ANY ($1)',
  journal: `
    SELECT seq, cause, patch, lines FROM parlor.journal
    WHERE key = $1 AND seq > $2 AND seq < $3 AND (lines IS NOT NULL OR NOT $4)
    ORDER BY seq DESC LIMIT $5`,
  receipts:
    'SELECT number, events FROM parlor.receipts WHERE node = $1 AND number > $2 ORDER BY number LIMIT $3',
  lastReceipt: 'SELECT max(number) AS number FROM parlor.receipts WHERE node = $1',
  prune: `
    WITH old_receipts AS (DELETE FROM parlor.receipts WHERE written_at < $1)
    DELETE FROM parlor.journal WHERE (key, seq) IN (
      SELECT key, seq FROM parlor.journal WHERE written_at < $1 AND NOT EXISTS (
        SELECT FROM parlor.contents WHERE contents.key = journal.key AND contents.seq < journal.seq)
      ORDER BY written_at LIMIT $2 FOR UPDATE SKIP LOCKED)
    RETURNING seq`,
};

/** The store that several nodes share. It rejects with a `StoreError` that holds no password. */
export async function openPostgresStore(url: string, member: ClusterNode): Promise<Store> {
  await withDatabase(url, () => Promise.resolve());
  const writer = await openWriter(url, member);
  const readers = poolFor(url, READERS);

  async function rows<Row extends pg.QueryResultRow>(
    name: keyof typeof QUERIES,
    ...values: unknown[]
  ): Promise<Row[]> {
    return (await readers.query<Row>({ name, text: QUERIES[name], values })).rows;
  }

  return {
    isShared: true,
    load: async (key) => (await rows<StoredRecord>('load', key))[0] ?? null,
    commit: (batch) => commitBatch(writer, batch),
    async journal(
      key,
      { after, before = Number.MAX_SAFE_INTEGER, last = null, withLinesOnly = false },
    ) {
      return (
        await rows<JournalEntry>('journal', key, after, before, withLinesOnly, last)
      ).reverse();
    },
    due: async (now, limit) =>
      (await rows<{ key: string }>('due', now, limit)).map(({ key }) => key),
    listIndex: (name, limit) => rows<StoredRecord>('listIndex', name, limit),
    async heads(keys) {
      const found = await rows<{ key: string; seq: number }>('heads', keys);
      return new Map(found.map(({ key, seq }) => [key, seq]));
    },
    receipts: (node, after, limit) => rows<Receipt>('receipts', node, after, limit),
    lastReceipt: async (node) =>
      (await rows<{ number: number | null }>('lastReceipt', node))[0]?.number ?? 0,
    prune: async (writtenBefore, limit) => (await rows('prune', writtenBefore, limit)).length,
    backup: () =>
      Promise.reject(
        new StoreError('This daemon keeps its state in PostgreSQL. Back that up with pg_dump.'),
      ),
    async close() {
      await Promise.all([readers.end(), writer.end()]);
    },
  };
}
