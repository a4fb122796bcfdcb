import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { cleanText } from '@parlor/core/text';
import { Unreadable, type QuestionFile } from './reading.ts';

const MEGABYTE = 1024 * 1024;
const MAX_FILE_MEGABYTES = 20;
const MAX_TOTAL_MEGABYTES = 60;

const QUESTION_FILE = /\.(?:json[cl]?|ndjson|csv|tsv|tab|xls[xm])$/i;
/** Hidden files, the lock beside a workbook that is open, and what unpacking a Mac's zip leaves. */
const CLUTTER = /^(?:\.|~\$|__MACOSX$)/;

/** Loads the named files, and the question files in and below the named folders. */
export async function loadFiles(paths: readonly string[]): Promise<QuestionFile[]> {
  const found: string[][] = [];
  for (const path of paths) found.push(await naming(path, findFiles));

  const files: QuestionFile[] = [];
  let total = 0;
  for (const path of new Set(found.flat())) {
    const bytes = await naming(path, loadBytes);
    total += bytes.length;
    if (total > MAX_TOTAL_MEGABYTES * MEGABYTE) {
      throw new Unreadable(`The question files are over ${MAX_TOTAL_MEGABYTES} MB in all.`);
    }
    files.push({ name: nameOf(path), bytes });
  }
  return files;
}

async function findFiles(path: string): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path];

  const files = await filesBelow(path);
  if (files.length === 0) throw new Unreadable('the folder has no JSON, CSV, TSV or xlsx file.');
  return files;
}

/** Links to folders are not followed, so the walk always ends. */
async function filesBelow(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const files: string[][] = [];
  for (const entry of entries.filter(({ name }) => !CLUTTER.test(name))) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) files.push(await filesBelow(path));
    else if (QUESTION_FILE.test(entry.name)) files.push([path]);
  }
  return files.flat().sort();
}

export async function loadBytes(
  path: string,
  maxMegabytes = MAX_FILE_MEGABYTES,
): Promise<Uint8Array> {
  const stats = await stat(path);
  // A pipe or a device may never end, and cannot be read a second time.
  if (!stats.isFile()) throw new Unreadable('it is not an ordinary file.');
  if (stats.size > maxMegabytes * MEGABYTE) {
    throw new Unreadable(`it is over the limit of ${maxMegabytes} MB.`);
  }
  return readFile(path);
}

/** Does this work on a file, and gives any fault the file's name. */
export async function naming<T>(given: string, work: (path: string) => Promise<T>): Promise<T> {
  const path = resolve(given);
  try {
    return await work(path);
  } catch (error) {
    const fault =
      error instanceof Unreadable
        ? error
        : new Unreadable(`${systemCause(error)}. Check its path and its permissions.`);
    throw fault.within(nameOf(path));
  }
}

/** The system's words for a failure, without the path that Node adds to them. */
function systemCause(error: unknown): string {
  const hasNumber = typeof error === 'object' && error !== null && 'errno' in error;
  const known = hasNumber ? getSystemErrorMap().get(Number(error.errno)) : undefined;
  return known?.[1] ?? 'it cannot be opened';
}

function nameOf(path: string): string {
  return cleanText(basename(path));
}
