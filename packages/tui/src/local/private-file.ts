// Several terminals share these files, so each appears whole or not at all.
import { linkSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, makeFolder } from '@parlor/node';
import type { ZodType } from 'zod';

function publish(
  path: string,
  content: string,
  place: (draft: string, path: string) => void,
): void {
  const draft = `${path}.${process.pid}.draft`;
  makeFolder(dirname(path));
  try {
    writeFileSync(draft, content, { mode: 0o600 });
    place(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

export function writePrivateFile(path: string, content: string): void {
  publish(path, content, renameSync);
}

/** Leaves alone a file that another process has just made. */
export function createPrivateFile(path: string, content: string): void {
  try {
    publish(path, content, linkSync);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/** Undefined for a file that is missing or is not what the schema describes. */
export function readJsonFile<Value>(path: string, schema: ZodType<Value>): Value | undefined {
  try {
    // Trimming also removes a byte order mark.
    return schema.safeParse(JSON.parse(readFileSync(path, 'utf8').trim())).data;
  } catch {
    return undefined;
  }
}
