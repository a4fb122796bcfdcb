import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isRefusal, refuse, type Refusal } from '@parlor/core';
import { counted, listed } from '@parlor/core/text';
import { causeOf } from '@parlor/node';
import { isLoopback } from '../network/address.ts';
import type { LocalDaemon } from '../platform.ts';
import {
  daemonStatus,
  localGames,
  stopDaemon,
  type Program,
  type RunningDaemon,
} from './daemon-program.ts';
import * as data from './data-folder.ts';
import { FOLLOW_MS } from './follow-daemon.ts';
import { guestCommands } from './guest-commands.ts';
import { awaitStartUp } from './start-up.ts';

const CRASHED = 'The daemon has crashed. Host again, and its matches go on where they were.';

/** Bounded, since a stale file may name a process that is no door at all. */
const DOOR_LOOKS = 8;

export interface Hosting {
  readonly folder: string;
  readonly host: string;
  readonly sshPort?: number;
  /** `GAME_DAEMON_*` variables: unlike flags, they keep a password out of the process list. */
  readonly settings: NodeJS.ProcessEnv;
}

export interface HostedDaemon extends LocalDaemon {
  /** Stops it unless it is still wanted, and resolves to what the host should be told. */
  leave(): Promise<string[]>;
}

/** Starts a daemon that can outlive this process, or joins the one that runs on that folder. */
export async function hostDaemon(
  program: Program,
  hosting: Hosting,
): Promise<HostedDaemon | Refusal> {
  const { folder } = hosting;
  const running = data.readListening(folder) && (await daemonStatus(program, folder));
  const mismatch = running && (await mismatchOf(running, hosting));
  if (mismatch) {
    const cure = `Stop it with "${stopCommand(folder)}", and host again.`;
    return refuse('not-started', `A daemon is running already, ${mismatch}. ${cure}`);
  }

  const listening = running ?? (await startDaemon(program, hosting));
  if (isRefusal(listening)) return listening;

  const door = await openDoor(listening, hosting);
  if (isRefusal(door)) {
    if (!running) await stopDaemon(program, folder);
    return door;
  }
  return {
    address: data.ownAddress(listening),
    guestCommands: guestCommands(listening, door),
    leave: () => leave(program, folder, !running),
  };
}

/** How a daemon that runs falls short of what the host has asked for, if it does. */
async function mismatchOf(
  running: RunningDaemon,
  { host, settings }: Hosting,
): Promise<string | null> {
  if (isLoopback(running.host) && !isLoopback(host)) return 'for this machine only';
  if (settings.GAME_DAEMON_PASSWORD && running.hasPassword === false) return 'without a password';

  const sources = settings.GAME_DAEMON_GAME?.split(delimiter);
  const wanted = sources ? await localGames(sources) : [];
  const missing = isRefusal(wanted) ? [] : wanted.filter(({ id }) => !running.games.includes(id));
  return missing.length > 0 ? `without ${listed(missing.map(({ title }) => title))}` : null;
}

function startDaemon(
  { command, args }: Program,
  { folder, host, settings }: Hosting,
): Promise<data.Listening | Refusal> {
  // A file from before a crash may even name the same process id, as in a container.
  const stale = data.listeningSince(folder);
  return startApart(
    { command, args: [...args, 'start', `--data-dir=${folder}`, `--host=${host}`] },
    { title: 'The daemon', log: join(folder, 'daemon.stderr.log'), settings },
    () => (data.listeningSince(folder) === stale ? undefined : data.readListening(folder)),
  );
}

/** The front door is a process of its own too, which ends when the daemon is stopped. */
async function openDoor(
  listening: data.Listening,
  { folder, host, sshPort, settings }: Hosting,
): Promise<data.Door | null | Refusal> {
  const open = (): data.Door | undefined => {
    const door = data.readDoor(folder);
    return door?.daemonPid === listening.pid && data.isAlive(door.pid) ? door : undefined;
  };
  await settleEarlierDoor(folder, listening);
  if (sshPort === undefined || open()) return open() ?? null;

  const flags = [`--ssh-port=${sshPort}`, `--host=${host}`, `--data-dir=${folder}`, '--follow'];
  return startApart(
    { command: process.execPath, args: [process.argv[1] ?? '', 'serve', ...flags] },
    { title: 'The SSH front door', log: join(folder, 'ssh.stderr.log'), settings },
    open,
  );
}

/** A door that outlived a crash needs a moment to take up the new daemon, or to free its port. */
async function settleEarlierDoor(folder: string, { pid }: data.Listening): Promise<void> {
  for (let look = 0; look < DOOR_LOOKS; look++) {
    const door = data.readDoor(folder);
    if (!door || door.daemonPid === pid || !data.isAlive(door.pid)) return;
    await setTimeout(FOLLOW_MS);
  }
}

async function startApart<Ready>(
  { command, args }: Program,
  { title, log, settings }: { title: string; log: string; settings: NodeJS.ProcessEnv },
  check: () => Ready | undefined,
): Promise<Ready | Refusal> {
  const options = { detached: true, windowsHide: true, env: { ...process.env, ...settings } };
  try {
    const child = data.withDiagnostics(log, (stderr) =>
      spawn(command, args, { ...options, stdio: ['ignore', 'ignore', stderr] }),
    );
    return await awaitStartUp(child, { title, check, lastWords: () => readFileSync(log, 'utf8') });
  } catch (error) {
    const cure = 'Choose another data folder with --data-dir.';
    return refuse('not-started', `${log} cannot be written: ${causeOf(error)}. ${cure}`);
  }
}

async function leave(program: Program, folder: string, isOurs: boolean): Promise<string[]> {
  const status = await daemonStatus(program, folder);
  // Only a crash leaves the file behind.
  if (!status) return data.readListening(folder) ? [CRASHED] : [];
  if (isOurs && status.players === 0) {
    await stopDaemon(program, folder);
    return [];
  }

  const others = status.players > 0 ? ` for ${counted(status.players, 'other player')}` : '';
  return [`The daemon is still running${others}. To stop it:`, `  ${stopCommand(folder)}`];
}

function stopCommand(folder: string): string {
  // npx is suggested only where it would find the program, and not ask the registry for that name.
  const project = process.env.npm_config_local_prefix;
  const isAtHand = project && existsSync(join(project, 'node_modules/.bin/game-daemon'));
  const program = isAtHand ? 'npx game-daemon' : 'game-daemon';
  if (folder === data.dataFolder(undefined)) return `${program} stop`;
  return `${program} stop --data-dir ${/^[\w./-]+$/.test(folder) ? folder : `"${folder}"`}`;
}
