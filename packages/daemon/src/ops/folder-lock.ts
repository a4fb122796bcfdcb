import { accessSync, constants, truncateSync } from 'node:fs';
import { causeOf, codeOf } from '@parlor/node';
import Database from 'libsql';
import { dataFile, unwritable } from './data-folder.ts';

// Node cannot ask the system for a file lock, but SQLite can, on every platform. The system lets
// go when the process dies, however it dies, so this lock is never stale and needs no process id.

/** Outlasts someone else's `isLocked`. */
const PATIENCE_MILLISECONDS = 300;

export interface FolderLock {
  release(): void;
}

/** Null if another process holds the folder. Keep the lock reachable: collecting it releases it. */
export function lockFolder(folder: string): FolderLock | null {
  let file: Database.Database | undefined;
  try {
    file = new Database(dataFile(folder, 'lock'));
    file.exec(`PRAGMA busy_timeout = ${PATIENCE_MILLISECONDS}`);
    file.exec('PRAGMA journal_mode = MEMORY');
    file.exec('BEGIN EXCLUSIVE');
    return { release: () => void file?.close() };
  } catch (error) {
    file?.close();
    if (isBusy(error)) return null;
    if (!isScribbled(error)) throw unwritable(folder, error);

    truncateSync(dataFile(folder, 'lock'));
    return lockFolder(folder);
  }
}

export function isLocked(folder: string): boolean {
  if (!hasLockFile(folder)) return false;

  const file = new Database(dataFile(folder, 'lock'));
  try {
    file.exec('PRAGMA schema_version');
    return false;
  } catch (error) {
    if (isBusy(error) || isScribbled(error)) return isBusy(error);
    throw error;
  } finally {
    file.close();
  }
}

function hasLockFile(folder: string): boolean {
  try {
    accessSync(dataFile(folder, 'lock'), constants.R_OK);
    return true;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return false;
    throw new Error(
      `The data folder ${folder} cannot be read: ${causeOf(error)}. ` +
        "Run this as the daemon's user, or check --data-dir.",
    );
  }
}

/** The file should be empty. SQLite looks inside only once it has found that nobody holds it. */
function isScribbled(error: unknown): boolean {
  return codeOf(error) === 'SQLITE_NOTADB';
}

function isBusy(error: unknown): boolean {
  return codeOf(error) === 'SQLITE_BUSY';
}
