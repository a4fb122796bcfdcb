import { counted } from '@parlor/core/text';
import { UsageError } from '@parlor/node/command-line';
import { setAsideForeignLog } from '../ops/backup.ts';
import { dataFile, requireDatabase } from '../ops/data-folder.ts';
import { lockFolder } from '../ops/folder-lock.ts';
import { importDatabase, type RowCounts } from '../store/postgres/import-database.ts';
import { shownUrl } from '../store/postgres/url.ts';
import { openDatabase } from '../store/sqlite/open-database.ts';
import type { MIGRATE_FLAGS } from './flags.ts';
import type { Run } from './subcommand.ts';

export const migrate: Run<typeof MIGRATE_FLAGS> = async ({ flags: { to, dataDir } }) => {
  if (to === null) throw new UsageError('migrate needs --to, with a PostgreSQL URL.');
  requireDatabase(dataDir);
  const file = dataFile(dataDir, 'database');
  const lock = lockFolder(dataDir);
  if (!lock) {
    throw new Error('A daemon is using this database. End it first with "game-daemon stop".');
  }

  try {
    const { heads, journal } = await copy(file, to);
    const entries = counted(journal, 'journal entry', 'journal entries');
    console.log(`Copied ${counted(heads, 'record')} and ${entries} to ${shownUrl(to)}.`);
    console.log(`Start each daemon with that URL as its --store. ${file} is left as it was.`);
  } finally {
    lock.release();
  }
};

async function copy(file: string, url: string): Promise<RowCounts> {
  setAsideForeignLog(file);
  const database = openDatabase(file);
  try {
    return await importDatabase(database, url);
  } finally {
    database.close();
  }
}
