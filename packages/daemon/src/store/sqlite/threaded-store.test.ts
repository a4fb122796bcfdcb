import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import Database from 'libsql';
import { removeFolder, temporaryFolder } from '../../testing/temporary-folder.ts';
import { startTestDaemon } from '../../testing/test-daemon.ts';
import { TestPlayer } from '../../hub/testing/test-player.ts';
import { StoreError } from '../store.ts';
import { describeStore } from '../testing/store-contract.ts';
import { startWorker } from './store-thread.ts';
import { openThreadedStore } from './threaded-store.ts';

const folder = temporaryFolder();
let files = 0;
const newFile = () => join(folder, `${++files}.db`);
afterAll(() => removeFolder(folder));

describeStore('SQLite on its thread', () => openThreadedStore(newFile()));

function step(store, seq) {
  const content = { value: `${seq}`, indexKey: null, rank: 0 };
  const entry = { cause: `step ${seq}`.padEnd(900, '.'), patch: null, lines: null };
  const writes = [{ key: 'k', expected: seq - 1 || null, seq, wakeAt: null, content, entry }];
  const batch = { node: 'a', number: seq, loggedThrough: seq - 1, writtenAt: 0 };
  return store.commit({ ...batch, commits: [{ writes, events: '' }] });
}

test('a file that cannot be opened is refused in the same words', async () => {
  const file = newFile();
  writeFileSync(file, 'not a database '.repeat(1000));
  const opening = openThreadedStore(file);
  await expect(opening).rejects.toThrow(StoreError);
  await expect(opening).rejects.toThrow(/is damaged .* Copy a backup/);
});

test('while a commit waits for the disk, reads go on and show nothing of it', async () => {
  const file = newFile();
  const store = await openThreadedStore(file);
  await step(store, 1);
  const obstacle = new Database(file);
  obstacle.exec('BEGIN IMMEDIATE');

  const waiting = step(store, 2);
  expect(await store.load('k')).toMatchObject({ value: '1' });
  obstacle.exec('ROLLBACK');
  expect(await waiting).toEqual([true]);
  expect(await store.load('k')).toMatchObject({ value: '2' });
  await store.close();
});

test('a read that meets a damaged journal has the thread mend it', async () => {
  const file = newFile();
  const first = await openThreadedStore(newFile());
  for (let seq = 1; seq <= 40; seq++) await step(first, seq);
  await first.backup(file);
  await first.close();
  const bytes = readFileSync(file);
  const start = Math.floor(bytes.lastIndexOf('step 20.') / 4096) * 4096;
  writeFileSync(file, bytes.fill(0, start, start + 4096));

  const reports = [];
  const store = await openThreadedStore(file, (what) => reports.push(what));
  expect(await store.journal('k', { after: 0 })).toHaveLength(36);
  expect(await store.journal('k', { after: 0 })).toHaveLength(36);
  expect(reports).toEqual([expect.stringContaining('was damaged')]);
  await store.close();
});

test('when the thread dies, moves are refused and the health check fails', async () => {
  const worker = startWorker();
  const store = await openThreadedStore(newFile(), undefined, worker);
  const daemon = await startTestDaemon({ store });
  const ann = await TestPlayer.connect(daemon.hub, { name: 'ann' });
  await ann.must({ type: 'join', room: 'den' });

  await worker.terminate();
  expect(await ann.run({ type: 'say', text: 'lost' })).toMatchObject({ code: 'unavailable' });
  expect(ann.heard).not.toContain('lost');
  expect((await fetch(`http://127.0.0.1:${daemon.addresses.port}/healthz`)).status).toBe(503);
  await daemon.stop();
  await store.close();
});
