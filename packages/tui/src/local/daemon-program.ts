import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { readGames, type ListedGame } from '@parlor/client';
import { isRefusal, refuse, type Refusal } from '@parlor/core';
import * as z from 'zod';
import { listeningSchema } from './data-folder.ts';

const SCRIPT = 'bin/game-daemon.js';

export interface Program {
  readonly command: string;
  readonly args: readonly string[];
}

/** Looks beside this package, then on PATH. Never through npx, which would ask the registry. */
export function findDaemonProgram(): Program | Refusal {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const script = [
    resolvedScript(),
    // Where both programs were installed from one git URL, and are not packages of their own.
    join(import.meta.dirname, '../../daemon', SCRIPT),
    // On Windows npm puts only batch files on PATH.
    ...folders.map((folder) => join(folder, 'node_modules/game-daemon', SCRIPT)),
  ].find((path) => path !== null && existsSync(path));
  if (script) return { command: process.execPath, args: [script] };

  const command = folders.map((folder) => join(folder, 'game-daemon')).find(existsSync);
  if (command) return { command, args: [] };
  return refuse(
    'no-daemon',
    'The game-daemon program is not installed. Install its package beside this one, as in ' +
      '"npm install --global ./game-daemon-*.tgz", or join a daemon that a friend runs.',
  );
}

function resolvedScript(): string | null {
  try {
    return join(
      dirname(createRequire(import.meta.url).resolve('game-daemon/package.json')),
      SCRIPT,
    );
  } catch {
    return null;
  }
}

/** A failure is no error: `status` fails when nothing runs. */
function operate(
  { command, args }: Program,
  ...order: string[]
): Promise<{ output: string; complaint: string }> {
  return new Promise((resolve) => {
    execFile(command, [...args, ...order, '--json'], (_, output, complaint) =>
      resolve({ output, complaint }),
    );
  });
}

let games: Promise<readonly ListedGame[] | Refusal> | undefined;

/** The games of this machine's daemon program, which is asked once. Those of `sources` come last. */
export function localGames(
  sources: readonly string[] = [],
): Promise<readonly ListedGame[] | Refusal> {
  return (games ??= askForGames(sources));
}

async function askForGames(sources: readonly string[]): Promise<readonly ListedGame[] | Refusal> {
  // Starting a process holds up this one, which first has a frame to write.
  await setImmediate();
  const program = findDaemonProgram();
  if (isRefusal(program)) return program;

  const { output, complaint } = await operate(
    program,
    'games',
    ...sources.map((source) => `--game=${source}`),
  );
  // A game may print as it loads.
  const answer = output.trimEnd().split('\n').at(-1) ?? '';
  const listed = answer.startsWith('{"games"') ? readGames(JSON.parse(answer)) : undefined;
  if (!listed && sources.length > 0) return refuse('bad-game', complaint.trim());
  return (
    listed ?? refuse('old-daemon', 'The game-daemon program does not list its games. Update it.')
  );
}

const statusSchema = listeningSchema.extend({
  running: z.literal(true),
  players: z.number(),
  // An older daemon tells neither.
  games: z.array(z.string()).default([]),
  hasPassword: z.boolean().optional(),
});

export type RunningDaemon = z.infer<typeof statusSchema>;

/** Undefined if no daemon runs on that folder. */
export async function daemonStatus(
  program: Program,
  folder: string,
): Promise<RunningDaemon | undefined> {
  const { output } = await operate(program, 'status', `--data-dir=${folder}`);
  return output.startsWith('{') ? statusSchema.safeParse(JSON.parse(output)).data : undefined;
}

export async function stopDaemon(program: Program, folder: string): Promise<void> {
  await operate(program, 'stop', `--data-dir=${folder}`);
}
