import { once } from 'node:events';
import {
  closeSync,
  createReadStream,
  createWriteStream,
  existsSync,
  openSync,
  renameSync,
  rmSync,
} from 'node:fs';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { causeOf } from '@parlor/node';
import { writeVersionOf } from '../store/sqlite/database-files.ts';
import type { Store } from '../store/store.ts';
import { dataFile } from './data-folder.ts';

// The daemon drafts a copy in its own folder and the caller saves it, so a backup can go wherever
// the caller may write, and the daemon writes nowhere that it is told to.

/** Makes consistent copies of a store, one at a time. A draft goes when its stream closes. */
export function backupSource(store: Store, folder: string): () => Promise<Readable> {
  const draft = dataFile(folder, 'backupDraft');
  let isBusy = false;

  function discardDraft(): void {
    isBusy = false;
    rmSync(draft, { force: true });
  }

  discardDraft();
  return async () => {
    if (isBusy) throw new Error('Another backup is under way. Try again when it is done.');
    isBusy = true;
    try {
      await store.backup(draft);
      return createReadStream(draft).once('close', discardDraft);
    } catch (error) {
      discardDraft();
      throw new Error(`No copy could be made in ${folder}: ${causeOf(error)}.`);
    }
  };
}

/** Saves a copy under a new name, which appears only once the copy is whole and on disk. */
export async function saveBackup(file: string, source: () => Promise<Readable>): Promise<number> {
  if (existsSync(file)) throw new Error(`${file} exists already. Name a new file for the backup.`);

  const partial = `${file}.${process.pid}.partial`;
  const output = createWriteStream(partial, { flags: 'wx', mode: 0o600, flush: true });
  const unsaved = (error: unknown): never => {
    throw new Error(`The backup cannot be saved as ${file}: ${causeOf(error)}. Try another place.`);
  };

  await once(output, 'ready').catch(unsaved);
  try {
    await pipeline(await source(), output).catch(unsaved);
    renameSync(partial, file);
    return output.bytesWritten;
  } catch (error) {
    output.destroy();
    rmSync(partial, { force: true });
    throw error;
  }
}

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
