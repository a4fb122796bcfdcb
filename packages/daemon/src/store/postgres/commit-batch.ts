import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@parlor/node';
import pg from 'pg';
import { BadWriteError, type Batch, type Content, type Write } from '../store.ts';

/** Another node's batch crossed this one: a deadlock, or a race to create a record. */
const CROSSED = ['40P01', '23505'];
/** The classes of error for a bad value, a broken constraint and a value that is too large. */
const BAD_WRITE = /^(22|23|54)/;
const MAX_ATTEMPTS = 10;
const LOOK_UP_MILLISECONDS = 250;

type CommitResult = { readonly landed: boolean[] };

function columnsOf({ value, indexKey, rank }: Content): object {
  return { value, shelf: indexKey, rank };
}

function rowOf({ key, expected, seq, wakeAt, content, entry }: Write): object {
  const kept = typeof content === 'string' ? {} : columnsOf(content);
  return { key, expected, seq, wake_at: wakeAt, deletes: content === 'delete', ...kept, ...entry };
}

function statementFor({ node, number, loggedThrough, writtenAt, commits }: Batch): pg.QueryConfig {
  const keys = commits.flatMap(({ writes }) => writes.map(({ key }) => key));
  const rows = commits.map(({ writes, events, builtOn }) => ({
    writes: writes.map(rowOf),
    events,
    built_on: builtOn,
  }));
  return {
    name: 'commit',
    text: 'SELECT parlor.commit_batch($1, $2, $3, $4, $5, $6) AS landed',
    values: [node, number, loggedThrough, writtenAt, keys, JSON.stringify(rows)],
  };
}

/** An error from the server means that it rolled back; a lost connection means nothing at all. */
function wasRolledBack(error: unknown): error is pg.DatabaseError {
  return error instanceof pg.DatabaseError && error.severity === 'ERROR';
}

/** `pool` is the node's one writing connection: see `openWriter`. */
export async function commitBatch(pool: pg.Pool, batch: Batch): Promise<readonly boolean[]> {
  const statement = statementFor(batch);
  for (let attempt = 1; ; attempt++) {
    const client = await pool.connect();
    try {
      const { rows } = await client.query<CommitResult>(statement);
      client.release();
      return rows[0]?.landed ?? [];
    } catch (error) {
      const code = wasRolledBack(error) ? (error.code ?? '') : '';
      const isCrossed = CROSSED.includes(code);
      client.release(!isCrossed && !BAD_WRITE.test(code));
      if (isCrossed && attempt < MAX_ATTEMPTS) continue;
      if (BAD_WRITE.test(code)) throw new BadWriteError(messageOf(error));
      const landed = wasRolledBack(error) ? null : await lookUp(pool, batch);
      if (!landed) throw error;
      return landed;
    }
  }
}

/**
 * Finds out what became of a batch whose answer was lost, however long the server is away. The pool
 * lends no connection until the one that carried the batch has ended, so a missing receipt is final.
 * The look-up is a write, so that it waits for any synchronous standby to have what it finds.
 */
async function lookUp(pool: pg.Pool, { node, number }: Batch): Promise<boolean[] | null> {
  const text =
    'UPDATE parlor.receipts SET landed = landed WHERE node = $1 AND number = $2 RETURNING landed';
  while (!pool.ending) {
    const found = await pool.query<CommitResult>(text, [node, number]).catch(() => null);
    if (found) return found.rows[0]?.landed ?? null;
    await sleep(LOOK_UP_MILLISECONDS);
  }
  // The store has been closed, so nobody is left to tell. A client that resends will find out.
  return new Promise(() => {});
}
