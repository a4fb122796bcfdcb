import {
  closeSync,
  copyFileSync,
  openSync,
  readSync,
  renameSync,
  statfsSync,
  statSync,
} from 'node:fs';
import { StoreError } from '../store.ts';

/** In a SQLite header, this byte is 2 if the database uses a write-ahead log. A backup has 1. */
const WRITE_VERSION_AT = 18;

export function writeVersionOf(descriptor: number): number {
  const byte = Buffer.alloc(1);
  readSync(descriptor, byte, { position: WRITE_VERSION_AT });
  return byte.readUInt8();
}

/** Which file is at this path, if any. */
export function inodeOf(path: string): bigint | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
}

/**
 * The files of an open database. SQLite goes on writing to a file that has been deleted or replaced,
 * and says that all is well, though the next start will find none of it.
 */
export class DatabaseFiles {
  readonly #file: string;
  readonly #inodes: ReadonlyMap<string, bigint | undefined>;
  /** Kept open, since closing any descriptor of a file drops the process's locks on it. */
  readonly #descriptor: number;

  constructor(file: string) {
    this.#file = file;
    this.#descriptor = openSync(file, 'r');
    const paths = [file, `${file}-wal`, `${file}-shm`];
    this.#inodes = new Map(paths.map((path) => [path, inodeOf(path)]));
  }

  /** Something was copied over the database, so its write-ahead log belongs to it no more. */
  get isOverwritten(): boolean {
    return writeVersionOf(this.#descriptor) !== 2;
  }

  /** Why a write would be lost; null if every file is in its place. */
  get trouble(): StoreError | null {
    if (this.isOverwritten) {
      return new StoreError(
        `${this.#file} was overwritten while in use. Stop the daemon, and copy a backup into its place.`,
      );
    }
    const [lost] = [...this.#inodes].find(([path, inode]) => inodeOf(path) !== inode) ?? [];
    if (lost === undefined) return null;
    return new StoreError(
      `${lost} was deleted, moved or replaced while in use. Move it back, or restart the daemon ` +
        'to go on from what is there.',
    );
  }

  /** A checkpoint can need as much room as the log has taken, so it must come while there is. */
  get isShortOfRoom(): boolean {
    const { bavail, bsize } = statfsSync(this.#file);
    return bavail * bsize < 2 * statSync(`${this.#file}-wal`).size;
  }

  /** Puts a copy in the file's place, since SQLite writes its log into the one it has as it closes. */
  detach(): void {
    copyFileSync(this.#file, `${this.#file}.new`);
    renameSync(`${this.#file}.new`, this.#file);
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}
