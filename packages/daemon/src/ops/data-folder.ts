import { randomBytes } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { causeOf, codeOf, makeFolder } from '@parlor/node';

const FILES = {
  database: 'parlor.db',
  lock: 'daemon.lock',
  /** A `Listening`. It outlives a `kill -9`: only the lock says whether a daemon runs. */
  listening: 'daemon.json',
  control: 'control.json',
  nodeId: 'node-id',
  frontDoorSecret: 'front-door.secret',
  backupDraft: 'backup.draft',
} as const;

export type DataFile = keyof typeof FILES;

/** Where a daemon can be reached. It is written once both ports are open. */
export interface Listening {
  readonly pid: number;
  readonly host: string;
  readonly port: number;
  readonly tbgpPort: number;
  readonly tls: boolean;
}

export function dataFile(folder: string, file: DataFile): string {
  return join(folder, FILES[file]);
}

export function prepareDataFolder(folder: string): void {
  try {
    makeFolder(folder);
    accessSync(folder, constants.R_OK | constants.W_OK | constants.X_OK);
  } catch (error) {
    throw unwritable(folder, error);
  }
}

/** For a command that works on what is stored, and must not create an empty database. */
export function requireDatabase(folder: string): void {
  if (existsSync(dataFile(folder, 'database'))) return;
  throw new Error(`There is no database in ${folder}. Name the data folder with --data-dir.`);
}

export function unwritable(folder: string, error: unknown): Error {
  return new Error(
    `The data folder ${folder} cannot be written: ${causeOf(error)}. ` +
      'Put that right, or choose another folder with --data-dir.',
  );
}

/** Null if the file is absent. */
export function readDataFile(folder: string, file: DataFile): string | null {
  try {
    return readFileSync(dataFile(folder, file), 'utf8').trim();
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return null;
    throw new Error(
      `${dataFile(folder, file)} cannot be read: ${causeOf(error)}. ` +
        "Run this as the daemon's user, or check --data-dir.",
    );
  }
}

/** Only its owner can read it, and nobody sees it half written. */
export function writeDataFile(folder: string, file: DataFile, text: string): void {
  const path = dataFile(folder, file);
  try {
    writeFileSync(`${path}.new`, `${text}\n`, { mode: 0o600, flush: true });
    renameSync(`${path}.new`, path);
  } catch (error) {
    throw unwritable(folder, error);
  }
}

/** Random bytes in hexadecimal, drawn at the first start and the same ever after. */
export function keptRandom(folder: string, file: DataFile, bytes: number): string {
  const kept = readDataFile(folder, file);
  if (kept) return kept;

  const drawn = randomBytes(bytes).toString('hex');
  writeDataFile(folder, file, drawn);
  return drawn;
}

export function readListening(folder: string): Listening | null {
  return JSON.parse(readDataFile(folder, 'listening') ?? 'null');
}
