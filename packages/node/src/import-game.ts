import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire, register } from 'node:module';
import { homedir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isRefusal, refuse, type Refusal } from '@parlor/core';
import { resolve as resolveImport } from 'import-meta-resolve';
import { causeOf, codeOf, messageOf } from './causes.ts';

let isHooked = false;

/** Runs a file, a package's folder or an installed package. This works in the built programs. */
export async function importGame(source: string): Promise<Record<string, unknown> | Refusal> {
  const file = findModule(source);
  if (isRefusal(file)) return file;

  if (!isHooked) register('./sdk/hook.js', import.meta.url);
  isHooked = true;
  try {
    return await import(pathToFileURL(file).href);
  } catch (error) {
    return refuse(
      'bad-module',
      [String(error), placeOf(error, file)].filter(Boolean).join(', at '),
    );
  }
}

/** The file that `importGame` would run. */
export function findModule(source: string): string | Refusal {
  const path = resolve(source.replace(/^~(?=[\\/])/, homedir));
  try {
    if (!existsSync(path)) return installedEntry(source);
    return statSync(path).isDirectory() ? entryOf(path) : path;
  } catch (error) {
    const isMissing = /MODULE_NOT_FOUND|INVALID_MODULE/.test(codeOf(error));
    const cause = isMissing ? 'there is no such file or installed package' : causeOf(error);
    return refuse('no-module', `It was not found: ${cause}.`);
  }
}

/** Looks in the working folder's project, and then beside this program, as for a global install. */
function installedEntry(name: string): string {
  const here = pathToFileURL(process.cwd() + sep).href;
  try {
    return createRequire(here).resolve(fileURLToPath(resolveImport(name, here)));
  } catch (error) {
    if (name.startsWith('.')) throw error;
    return createRequire(here).resolve(fileURLToPath(resolveImport(name, import.meta.url)));
  }
}

/** Only a package's own name leads to its `exports`. */
function entryOf(folder: string): string {
  const manifest = join(folder, 'package.json');
  const { name, exports } = existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')) : {};
  if (!exports) return createRequire(manifest).resolve('./');
  return fileURLToPath(resolveImport(name, pathToFileURL(manifest).href));
}

/** Node leaves the place out of an imported module's syntax error, but tells it when asked to check. */
function placeOf(error: unknown, file: string): string | undefined {
  if (!(error instanceof SyntaxError)) return placeInGame(error);
  const { stderr } = spawnSync(process.execPath, ['--check', file], { encoding: 'utf8' });
  return stderr.includes(messageOf(error)) ? stderr.split('\n')[0] : undefined;
}

/** An error's message, with the line of the game that it came from. */
export function explainFault(error: unknown): string {
  const place = placeInGame(error);
  return place ? `${messageOf(error)}\n  at ${place}` : messageOf(error);
}

/** The innermost line of a game's own code in the trace of an error, or of its cause. */
function placeInGame(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const program = new URL('.', import.meta.url).href;
  const frames = error.stack?.matchAll(/^ +at .*?(file:\S+?)(:\d+):\d+/gm) ?? [];
  const [, url, line] = [...frames].find(([, each]) => !each?.startsWith(program)) ?? [];
  const isOwn = url !== undefined && !url.includes('/bin/');
  return placeInGame(error.cause) ?? (isOwn ? fileURLToPath(url) + line : undefined);
}
