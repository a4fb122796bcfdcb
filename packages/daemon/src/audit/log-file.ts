import {
  closeSync,
  existsSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { makeFolder } from '@parlor/node';
import { pino } from 'pino';

export interface Rotation {
  /** A file that has reached this size becomes `FILE.1`, and that `FILE.2`. 0 means never. */
  readonly bytes: number;
  /** How many rotated files are kept. */
  readonly files: number;
}

interface OpenFile {
  readonly descriptor: number;
  /** Not a pipe or a device, which can be neither read back nor rotated. */
  readonly isRegular: boolean;
  size: number;
}

/** An append-only file of whole lines. Only the constructor throws. */
export class LogFile {
  readonly #path: string;
  readonly #rotation: Rotation;
  readonly #onFailure: (error: unknown) => void;
  #file: OpenFile | null;
  #isHealthy = true;

  constructor(path: string, rotation: Rotation, onFailure: (error: unknown) => void) {
    this.#path = path;
    this.#rotation = rotation;
    this.#onFailure = onFailure;
    this.#file = openForAppending(path);
  }

  /** Whether the last write succeeded. */
  get isHealthy(): boolean {
    return this.#isHealthy;
  }

  /** Writes all of `lines`, or takes back what got through, so that a retry repeats nothing. */
  write(lines: string): boolean {
    try {
      append(this.#fileWithSpace(), Buffer.from(lines));
      this.#isHealthy = true;
    } catch (error) {
      this.#fail(error);
    }
    return this.#isHealthy;
  }

  /** The lines of this file and then of the rotated ones, the newest first. */
  *newestLines(): Generator<string> {
    for (let age = 0; age <= this.#rotation.files; age++) {
      const path = this.#pathAt(age);
      if (!existsSync(path) || !statSync(path).isFile()) continue;
      for (const line of linesBackward(path)) if (line.length > 0) yield line.toString();
    }
  }

  /** Follows the path again, after something else has moved the file away. */
  reopen(): void {
    this.close();
    try {
      this.#file = openForAppending(this.#path);
    } catch (error) {
      this.#onFailure(error);
    }
  }

  close(): void {
    const file = this.#file;
    this.#file = null;
    try {
      if (file) closeSync(file.descriptor);
    } catch (error) {
      this.#onFailure(error);
    }
  }

  #fail(error: unknown): void {
    if (this.#isHealthy) this.#onFailure(error);
    this.#isHealthy = false;
    this.close();
  }

  #fileWithSpace(): OpenFile {
    this.#file ??= openForAppending(this.#path);
    const { bytes } = this.#rotation;
    if (bytes === 0 || this.#file.size < bytes || !this.#file.isRegular) return this.#file;

    this.close();
    this.#rotate();
    this.#file = openForAppending(this.#path);
    return this.#file;
  }

  /** Shifts only as far as the first gap, so that a rotation which keeps failing deletes nothing. */
  #rotate(): void {
    let gap = 1;
    while (gap < this.#rotation.files && existsSync(this.#pathAt(gap))) gap++;

    rmSync(this.#pathAt(gap), { force: true });
    for (let age = gap; age > 0; age--) renameSync(this.#pathAt(age - 1), this.#pathAt(age));
  }

  #pathAt(age: number): string {
    return age === 0 ? this.#path : `${this.#path}.${age}`;
  }
}

function openForAppending(path: string): OpenFile {
  makeFolder(dirname(path));
  const descriptor = openSync(path, 'a', 0o600);
  try {
    const stats = fstatSync(descriptor);
    const file = { descriptor, isRegular: stats.isFile(), size: stats.size };
    if (file.isRegular) mendTornLine(path, file);
    return file;
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
}

/** Half an entry is cut off. Anything else is not ours to delete, and gets a line of its own. */
function mendTornLine(path: string, file: OpenFile): void {
  const [tail] = linesBackward(path);
  if (!tail?.length) return;

  const isOurs = LINE_START.startsWith(tail.toString('utf8', 0, LINE_START.length));
  if (!isOurs || !cutOff(file, tail.length)) append(file, Buffer.from('\n'));
}

function append(file: OpenFile, bytes: Buffer): void {
  let written = 0;
  try {
    while (written < bytes.length) written += writeSync(file.descriptor, bytes, written);
  } catch (error) {
    if (written > 0) cutOff(file, written);
    throw error;
  }
  file.size += written;
}

/** Fails on a file that the system holds append-only. */
function cutOff(file: OpenFile, bytes: number): boolean {
  try {
    file.size = fstatSync(file.descriptor).size - bytes;
    ftruncateSync(file.descriptor, file.size);
    return true;
  } catch {
    return false;
  }
}

const BLOCK_BYTES = 64 * 1024;
const NEWLINE = 0x0a;

/**
 * A file's lines, the last first, reading no more than is asked for. The first that it yields is
 * what follows the last newline: empty, unless a write was torn.
 */
export function* linesBackward(path: string): Generator<Buffer> {
  const descriptor = openSync(path, 'r');
  try {
    let unfinished: Buffer[] = [];
    for (let end = fstatSync(descriptor).size; end > 0; end -= BLOCK_BYTES) {
      let block = Buffer.alloc(Math.min(end, BLOCK_BYTES));
      readSync(descriptor, block, { position: end - block.length });

      for (let cut = block.lastIndexOf(NEWLINE); cut >= 0; cut = block.lastIndexOf(NEWLINE)) {
        yield Buffer.concat([block.subarray(cut + 1), ...unfinished]);
        unfinished = [];
        block = block.subarray(0, cut);
      }
      unfinished.unshift(block);
    }
    yield Buffer.concat(unfinished);
  } finally {
    closeSync(descriptor);
  }
}

/** How every line begins. */
const LINE_START = '{"level":';

/** Turns entries into pino's JSON lines in memory, so that many can share one write. */
export function pinoLines<Entry extends object>(): (entries: Iterable<Entry>) => string {
  let text = '';
  const destination = { write: (line: string) => void (text += line) };
  const logger = pino({ base: null, timestamp: false }, destination);

  return (entries) => {
    text = '';
    for (const entry of entries) logger.info<object>(entry);
    return text;
  };
}
