import type pg from 'pg';
import { StoreError } from '../store.ts';

/**
 * Commits a batch in one statement, so that a node that dies or stalls holds no lock. It locks the
 * batch's records in order, and then checks and writes each commit in turn. A race to create a record
 * fails the whole statement with a unique violation, and the caller runs it again.
 *
 * It is no part of the stored format. Each start replaces it, so it takes earlier releases' batches too.
 */
const COMMIT_BATCH = `
  CREATE OR REPLACE FUNCTION parlor.commit_batch(
    from_node text, batch_number bigint, logged_through bigint, wall_time bigint, keys text[], commits jsonb
  ) RETURNS boolean[] LANGUAGE plpgsql AS $$
  DECLARE
    one_commit jsonb;
    w parlor.write;
    writes parlor.write[];
    outcomes boolean[] := '{}';
    landed_events text[] := '{}';
    is_fresh boolean;
  BEGIN
    PERFORM FROM parlor.heads WHERE key = ANY (keys) ORDER BY key FOR UPDATE;

    FOR one_commit IN SELECT * FROM jsonb_array_elements(commits) LOOP
      writes := ARRAY(SELECT jsonb_populate_recordset(NULL::parlor.write, one_commit->'writes'));
      is_fresh := NOT EXISTS (
        SELECT FROM jsonb_array_elements_text(one_commit->'built_on') AS place
        WHERE NOT outcomes[place::integer + 1]);
      FOREACH w IN ARRAY writes LOOP
        is_fresh := is_fresh
          AND w.expected IS NOT DISTINCT FROM (SELECT seq FROM parlor.heads WHERE key = w.key FOR UPDATE);
      END LOOP;
      outcomes := outcomes || is_fresh;
      CONTINUE WHEN NOT is_fresh;

      landed_events := landed_events || NULLIF(one_commit->>'events', '');
      FOREACH w IN ARRAY writes LOOP
        IF w.deletes THEN
          DELETE FROM parlor.heads WHERE key = w.key;
          DELETE FROM parlor.contents WHERE key = w.key;
        ELSIF w.expected IS NULL THEN
          INSERT INTO parlor.heads VALUES (w.key, w.seq, w.wake_at);
        ELSE
          UPDATE parlor.heads SET seq = w.seq, wake_at = w.wake_at WHERE key = w.key;
        END IF;
        IF w.value IS NOT NULL THEN
          INSERT INTO parlor.contents VALUES (w.key, w.seq, w.shelf, w.rank, w.value)
          ON CONFLICT (key) DO UPDATE
          SET seq = excluded.seq, shelf = excluded.shelf, rank = excluded.rank, value = excluded.value;
        END IF;
        IF w.cause IS NOT NULL THEN
          INSERT INTO parlor.journal VALUES (w.key, w.seq, wall_time, w.cause, w.patch, w.lines);
        END IF;
      END LOOP;
    END LOOP;

    DELETE FROM parlor.receipts WHERE node = from_node AND number <= logged_through;
    INSERT INTO parlor.receipts
    VALUES (from_node, batch_number, wall_time, array_to_string(landed_events, ','), outcomes);
    RETURN outcomes;
  END $$;
`;

/** Each takes the schema one version forward. A released one never changes. */
const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE parlor.heads (
    key text COLLATE "C" PRIMARY KEY,
    seq bigint NOT NULL,
    wake_at bigint
  );
  CREATE INDEX heads_by_wake ON parlor.heads (wake_at) WHERE wake_at IS NOT NULL;

  -- JSON is kept as text: jsonb refuses some strings that players can write.
  CREATE TABLE parlor.contents (
    key text COLLATE "C" PRIMARY KEY,
    seq bigint NOT NULL,
    shelf text COLLATE "C",
    rank double precision NOT NULL,
    value text NOT NULL
  );
  CREATE INDEX contents_by_shelf ON parlor.contents (shelf, rank DESC, key) WHERE shelf IS NOT NULL;

  CREATE TABLE parlor.journal (
    key text COLLATE "C",
    seq bigint,
    written_at bigint NOT NULL,
    cause text NOT NULL,
    patch text,
    lines text,
    PRIMARY KEY (key, seq)
  );
  CREATE INDEX journal_by_age ON parlor.journal (written_at);

  -- "landed" is the answer to the batch, for a node that did not get it.
  CREATE TABLE parlor.receipts (
    node text COLLATE "C",
    number bigint,
    written_at bigint NOT NULL,
    events text NOT NULL,
    landed boolean[] NOT NULL DEFAULT '{}',
    PRIMARY KEY (node, number)
  );

  -- The socket.io adapter's table, for signals too long for a NOTIFY.
  CREATE UNLOGGED TABLE parlor.signals (
    id bigserial UNIQUE,
    created_at timestamptz DEFAULT now(),
    payload bytea
  );

  CREATE TYPE parlor.write AS (
    key text COLLATE "C", expected bigint, seq bigint, wake_at bigint, deletes boolean,
    value text, shelf text, rank double precision, cause text, patch text, lines text
  );
  `,
];

/** "Prlr". */
const MIGRATION_LOCK = 0x50726c72;

/** Brings the schema up to date. Of nodes that start together, one does the work and the rest wait. */
export async function migrate(client: pg.ClientBase): Promise<void> {
  const { rows: settings } = await client.query<{ server_encoding: string }>(
    'SHOW server_encoding',
  );
  if (settings[0]?.server_encoding !== 'UTF8') {
    throw new StoreError("The PostgreSQL database must use UTF-8. Create it with ENCODING 'UTF8'.");
  }

  await client.query(`
    BEGIN;
    SELECT pg_advisory_xact_lock(${MIGRATION_LOCK});
    CREATE SCHEMA IF NOT EXISTS parlor;
    CREATE TABLE IF NOT EXISTS parlor.versions (version integer PRIMARY KEY);
  `);
  const { rows } = await client.query<{ version: number | null }>(
    'SELECT max(version) AS version FROM parlor.versions',
  );
  const version = rows[0]?.version ?? 0;
  if (version > MIGRATIONS.length) {
    throw new StoreError(
      `The PostgreSQL database is from a newer version of Parlor (format ${version}; this one reads ` +
        `up to ${MIGRATIONS.length}), and was left untouched. Update game-daemon.`,
    );
  }

  for (const [index, migration] of [...MIGRATIONS.entries()].slice(version)) {
    await client.query(migration);
    await client.query('INSERT INTO parlor.versions VALUES ($1)', [index + 1]);
  }
  await client.query(COMMIT_BATCH);
  await client.query('COMMIT');
}
