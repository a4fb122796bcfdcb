import { setTimeout as sleep } from 'node:timers/promises';
import { backupSource, saveBackup } from '../ops/backup.ts';
import { ask, notRunning, send } from '../ops/control-client.ts';
import { requireDatabase } from '../ops/data-folder.ts';
import { isLocked, lockFolder } from '../ops/folder-lock.ts';
import { describeStatus } from './describe-status.ts';
import { fullPath, type OPERATOR_FLAGS } from './flags.ts';
import type { Run } from './subcommand.ts';

type Operate = Run<typeof OPERATOR_FLAGS>;

const STOP_MILLISECONDS = 30_000;

/** Exits with 0 only for a daemon that runs and is healthy. */
export const status: Operate = async ({ flags: { dataDir, json } }) => {
  if (!isLocked(dataDir)) {
    console.log(json ? JSON.stringify({ running: false, dataDir }) : notRunning(dataDir));
    return 1;
  }

  const answer = await ask(dataDir, 'status');
  const facts = { running: true, dataDir, ...answer };
  console.log(json ? JSON.stringify(facts) : describeStatus(answer, dataDir));
  return answer.isHealthy ? 0 : 1;
};

/** Returns once the folder is free, so that a start can follow at once. */
export const stop: Operate = async ({ flags: { dataDir, json } }) => {
  await ask(dataDir, 'stop');

  const deadline = performance.now() + STOP_MILLISECONDS;
  while (isLocked(dataDir)) {
    if (performance.now() > deadline) {
      throw new Error(
        'The daemon has been told to stop, and still runs. Killing it loses no move.',
      );
    }
    await sleep(25);
  }
  tell('The daemon has stopped. Its matches go on at the next start.', json);
};

export const kick = relay('kick');
export const unban = relay('unban');
export const announce = relay('announce');

export const ban: Operate = async (given) => {
  if (given.operands.length > 0) return relay('ban')(given);

  const { bans } = await ask(given.flags.dataDir, 'bans');
  tell(bans.join('\n') || 'Nobody is banned.', given.flags.json, { bans });
};

export const backup: Operate = async ({ operands: [name = ''], flags: { dataDir, json } }) => {
  const file = fullPath(name);
  const bytes = isLocked(dataDir)
    ? await saveBackup(file, () => send(dataDir, 'backup'))
    : await backUpAtRest(file, dataDir);
  tell(`Saved the backup as ${file} (${Math.ceil(bytes / 1024)} KiB).`, json, { file, bytes });
};

async function backUpAtRest(file: string, dataDir: string): Promise<number> {
  requireDatabase(dataDir);
  process.umask(0o077);
  const lock = lockFolder(dataDir);
  if (!lock) throw new Error('A daemon has just started on this folder. Try again.');

  const { openEmbeddedStore } = await import('./open-storage.ts');
  const store = await openEmbeddedStore(dataDir);
  try {
    return await saveBackup(file, backupSource(store, dataDir));
  } finally {
    await store.close();
    lock.release();
  }
}

function relay(order: 'kick' | 'ban' | 'unban' | 'announce'): Operate {
  return async ({ operands, flags: { dataDir, json } }) => {
    const { message } = await ask(dataDir, order, operands.join(' '));
    tell(message, json);
  };
}

export function tell(message: string, json: boolean, facts: object = { message }): void {
  console.log(json ? JSON.stringify({ ok: true, ...facts }) : message);
}
