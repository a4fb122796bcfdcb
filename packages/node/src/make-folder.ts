import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

/**
 * Makes a folder and its parents, for their owner alone. Node's own `recursive` never returns where
 * a parent exists and refuses children with ENOENT, as /proc does.
 */
export function makeFolder(path: string): void {
  if (!existsSync(dirname(path)) && dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path, { mode: 0o700 });
  } catch (error) {
    if (!existsSync(path) || !statSync(path).isDirectory()) throw error;
  }
}
