// What the client reads from a daemon's data folder, and what it adds there.
import { closeSync, existsSync, openSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { codeOf, makeFolder } from '@parlor/node';
import envPaths from 'env-paths';
import * as z from 'zod';
import { joinHostAndPort } from '../network/address.ts';
import { readJsonFile, writePrivateFile } from './private-file.ts';

const serverSchema = z.object({ pid: z.int().positive(), host: z.string(), port: z.number() });
const doorSchema = serverSchema.extend({ daemonPid: z.number() });
export const listeningSchema = serverSchema.extend({ tbgpPort: z.number(), tls: z.boolean() });

/** Where a daemon listens, and where the SSH front door that `host` started for it does. */
export type Listening = z.infer<typeof listeningSchema>;
export type Door = z.infer<typeof doorSchema>;
export type Place = Pick<Door, 'host' | 'port'>;

/** The folder that `game-daemon` would use with this `--data-dir`. */
export function dataFolder(flag: string | undefined): string {
  const chosen = flag ?? process.env.GAME_DAEMON_DATA_DIR;
  if (!chosen) return envPaths('game-daemon', { suffix: '' }).data;
  return resolve(chosen.replace(/^~(?=$|[\\/])/, homedir));
}

/** These files outlive a `kill -9`, so their process may be long gone. */
export function readListening(folder: string): Listening | undefined {
  return readJsonFile(join(folder, 'daemon.json'), listeningSchema);
}

export function listeningSince(folder: string): number | null {
  const path = join(folder, 'daemon.json');
  return existsSync(path) ? (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? null) : null;
}

export function readDoor(folder: string): Door | undefined {
  return readJsonFile(join(folder, 'ssh.json'), doorSchema);
}

export function writeDoor(folder: string, door: Door): void {
  writePrivateFile(join(folder, 'ssh.json'), `${JSON.stringify(door)}\n`);
}

export function readFrontDoorSecret(folder: string): string {
  return readFileSync(join(folder, 'front-door.secret'), 'utf8').trim();
}

/** Lends a descriptor for the diagnostics of a process that may outlive this one. */
export function withDiagnostics<Result>(path: string, use: (descriptor: number) => Result): Result {
  makeFolder(dirname(path));
  const descriptor = openSync(path, 'w', 0o600);
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

export function isWildcard(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

/** How this machine reaches its own daemon. */
export function ownAddress({ host, port, tls }: Listening): string {
  return (tls ? 'https://' : '') + joinHostAndPort(isWildcard(host) ? '127.0.0.1' : host, port);
}
