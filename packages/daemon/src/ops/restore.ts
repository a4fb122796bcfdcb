import { closeSync, existsSync, openSync, renameSync, rmSync } from 'node:fs';
import { writeVersionOf } from '../store/sqlite/database-files.ts';

/**
 * Makes it safe to restore a backup by copying it into place after a crash. SQLite would replay the
 * old database's write-ahead log onto the copy, and so corrupt it. A backup has never had such a
 * log, so one that lies beside it is not its own.
 */
export function setAsideForeignLog(database: string): void {
  const log = `${database}-wal`;
  if (!existsSync(log) || !existsSync(database) || !isBackup(database)) return;

  rmSync(`${database}-shm`, { force: true });
  renameSync(log, `${log}.before-restore`);
}

function isBackup(database: string): boolean {
  const descriptor = openSync(database, 'r');
  try {
    return writeVersionOf(descriptor) === 1;
  } finally {
    closeSync(descriptor);
  }
}
