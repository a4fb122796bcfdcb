import { rmSync } from 'node:fs';
import { inodeOf } from '../store/sqlite/database-files.ts';
import { dataFile, prepareDataFolder, readListening } from './data-folder.ts';
import { lockFolder } from './folder-lock.ts';

/** Locks the folder for a daemon that is starting, and returns what frees it. */
export function claimDataFolder(folder: string): () => void {
  prepareDataFolder(folder);
  const lock = lockFolder(folder);
  if (!lock) {
    const other = readListening(folder);
    const who = other ? ` (process ${other.pid}, port ${other.port})` : '';
    throw new Error(
      `Another daemon${who} is already using the data folder ${folder}. ` +
        'End it with "game-daemon stop", or give this one its own folder with --data-dir.',
    );
  }

  function forgetAddresses(): void {
    rmSync(dataFile(folder, 'listening'), { force: true });
    rmSync(dataFile(folder, 'control'), { force: true });
  }

  forgetAddresses();
  const lockFile = inodeOf(dataFile(folder, 'lock'));
  return () => {
    // If the folder was deleted meanwhile, what is in its place may be another daemon's.
    if (inodeOf(dataFile(folder, 'lock')) === lockFile) forgetAddresses();
    lock.release();
  };
}
