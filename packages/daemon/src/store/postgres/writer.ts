import { randomUUID } from 'node:crypto';
import { codeOf } from '@parlor/node';
import type pg from 'pg';
import { StoreError } from '../store.ts';
import { explained, poolFor } from './connect.ts';

/** What a node must not have in common with the others, and what it must. */
export interface ClusterNode {
  readonly nodeId: string;
  readonly speed: number;
}

/** The class of the advisory locks that name a speed, in thousandths: "Sped". */
const SPEED_LOCKS = 0x53706564;
const LOCK_TIMED_OUT = '55P03';

/** With these the server notices within ten seconds that a node's machine has gone. */
const SETTINGS = `
  SET tcp_keepalives_idle = 4; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3;
  SET tcp_user_timeout = 10000;
  SET lock_timeout = 4000;
  SET default_transaction_isolation = 'read committed';
  SELECT set_config('synchronous_commit', 'on', false)
  WHERE current_setting('synchronous_commit') = 'off'`;

/**
 * The one connection on which a node commits, so that a crowd of reads never holds a commit up.
 * It holds a lock on the node's id. Whoever has that lock knows that no other daemon has the id, and
 * that every batch sent under it on an earlier connection has landed or never will.
 */
export async function openWriter(url: string, { nodeId, speed }: ClusterNode): Promise<pg.Pool> {
  const run = `game-daemon ${randomUUID()}`;
  const pool = poolFor(url, 1, async (client) => {
    await client.query(SETTINGS);
    await replaceEarlierConnection(client, run);
    await claimId(client, nodeId);
    await agreeOnSpeed(client, speed);
  });

  try {
    (await pool.connect()).release();
    return pool;
  } catch (error) {
    await pool.end();
    throw explained(url, error);
  }
}

/** The server may not have noticed that this run gave up on its last connection. */
async function replaceEarlierConnection(client: pg.ClientBase, run: string): Promise<void> {
  await client.query(
    'SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = $1',
    [run],
  );
  await client.query("SELECT set_config('application_name', $1, false)", [run]);
}

async function claimId(client: pg.ClientBase, nodeId: string): Promise<void> {
  try {
    await client.query('SELECT pg_advisory_lock(hashtextextended($1, 0))', [`parlor:${nodeId}`]);
  } catch (error) {
    if (codeOf(error) !== LOCK_TIMED_OUT) throw error;
    throw new StoreError(
      `Another daemon on this database has the node id ${nodeId}. If this data folder is a copy, ` +
        'delete its node-id file. If that daemon has just lost its machine, try again in ten seconds.',
    );
  }
}

/** All nodes keep to the fastest clock, so one with another speed would hurry every room. */
async function agreeOnSpeed(client: pg.ClientBase, speed: number): Promise<void> {
  const lock = [SPEED_LOCKS, Math.round(speed * 1000)];
  await client.query('SELECT pg_advisory_lock_shared($1, $2)', lock);
  const { rows } = await client.query<{ thousandths: number }>(
    `SELECT objid AS thousandths FROM pg_locks JOIN pg_database ON database = pg_database.oid
     WHERE datname = current_database() AND locktype = 'advisory' AND objsubid = 2
       AND classid = $1 AND objid <> $2`,
    lock,
  );
  const [other] = rows;
  if (!other) return;
  throw new StoreError(
    `Another daemon on this database runs at --speed ${other.thousandths / 1000}, and this one at ` +
      `${speed}. Give all the same speed; to change it, stop them all first.`,
  );
}
