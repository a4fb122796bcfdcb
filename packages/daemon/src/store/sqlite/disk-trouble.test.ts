import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import Database from 'libsql';
import { removeFolder, temporaryFolder } from '../../testing/temporary-folder.ts';
import { missingBuild } from './missing-build.ts';
import { firstValue, openDatabase } from './open-database.ts';
import { openSqliteStore } from './sqlite-store.ts';

const PAGE = 4096;
let folder, file, number;
beforeEach(() => {
  folder = temporaryFolder();
  file = join(folder, 'parlor.db');
  number = 0;
});
afterEach(() => removeFolder(folder));

function step(store, key, seq, text = '') {
  const content = { value: `${seq}`, indexKey: null, rank: 0 };
  const entry = { cause: text.padEnd(900, '.'), patch: null, lines: null };
  const writes = [{ key, expected: seq - 1 || null, seq, wakeAt: null, content, entry }];
  const batch = { node: 'a', number: ++number, loggedThrough: number, writtenAt: 0 };
  return store.commit({ ...batch, commits: [{ writes, events: '' }] });
}

test.each([
  ['the database is deleted', () => rmSync(file)],
  ['its log is deleted', () => rmSync(`${file}-wal`)],
  ['its folder is deleted', () => rmSync(folder, { recursive: true })],
  ['a backup is moved into its place', () => renameSync(`${file}.copy`, file)],
  ['a backup is copied over it', () => copyFileSync(`${file}.copy`, file)],
])('when %s, the next commit is refused, and closing says so too', async (_, meddle) => {
  const store = openSqliteStore(file);
  await step(store, 'k', 1);
  await store.backup(`${file}.copy`);
  meddle();
  await expect(step(store, 'k', 2)).rejects.toThrow(/parlor\.db.* while in use/);
  await expect(store.close()).rejects.toThrow('while in use');
});

test('a deleted database takes a sign-in, which its backup holds, but no step', async () => {
  const store = openSqliteStore(file);
  rmSync(file);
  const content = { value: '1', indexKey: null, rank: 0 };
  const writes = [{ key: 'player:a', expected: null, seq: 1, wakeAt: null, content }];
  const batch = { node: 'a', number: ++number, loggedThrough: 0, writtenAt: 0 };
  expect(await store.commit({ ...batch, commits: [{ writes, events: '' }] })).toEqual([true]);
  await expect(step(store, 'room:a', 1)).rejects.toThrow('while in use');

  await store.backup(`${file}.copy`);
  await expect(store.close()).rejects.toThrow('while in use');
  const copy = openSqliteStore(`${file}.copy`);
  expect(await copy.load('player:a')).toMatchObject({ seq: 1 });
  await copy.close();
});

test('a database that is moved away can be backed up, and works again once it is back', async () => {
  const store = openSqliteStore(file);
  await step(store, 'k', 1);
  renameSync(file, `${file}.away`);
  await expect(step(store, 'k', 2)).rejects.toThrow('Move it back');
  await store.backup(`${file}.copy`);
  renameSync(`${file}.away`, file);
  expect(await step(store, 'k', 2)).toEqual([true]);
  await store.close();

  const copy = openSqliteStore(`${file}.copy`);
  expect(await copy.load('k')).toMatchObject({ value: '1' });
  await copy.close();
});

test('a commit whose flush failed does not come back after a crash', async () => {
  const store = openSqliteStore(file);
  await step(store, 'k', 1);

  // A failed flush leaves the commit in the log, but not in the log's index, and stops checkpoints.
  const exec = Reflect.get(Database.prototype, 'exec');
  const failing = jest.spyOn(Database.prototype, 'exec').mockImplementation(function (sql) {
    const index = readFileSync(`${file}-shm`);
    if (!sql.includes('wal_checkpoint')) exec.call(this, sql);
    if (sql === 'COMMIT') writeFileSync(`${file}-shm`, index, { flag: 'r+' });
    if (/COMMIT|wal_checkpoint/.test(sql)) throw new Error('disk I/O error');
  });
  await expect(step(store, 'k', 2)).rejects.toThrow('I/O error');
  failing.mockRestore();

  for (const ending of ['', '-wal']) copyFileSync(file + ending, `${file}.crashed${ending}`);
  const restarted = openSqliteStore(`${file}.crashed`);
  expect(await restarted.load('k')).toMatchObject({ seq: 1 });
  await Promise.all([store.close(), restarted.close()]);
});

describe.each([
  ['the first page', 'step 1.'],
  ['a middle page', 'step 20.'],
  ['the last page', 'step 40.'],
])('with %s of the journal zeroed', (_, text) => {
  test.each([
    ['reading', (store) => store.journal('k', { after: 0 })],
    ['a backup', (store) => store.backup(`${file}.copy`)],
  ])('%s works, other records can be written, and the loss is told once', async (_, use) => {
    const first = openSqliteStore(`${file}.first`);
    for (let seq = 1; seq <= 40; seq++) await step(first, 'k', seq, `step ${seq}`);
    await first.backup(file);
    await first.close();
    const bytes = readFileSync(file);
    const start = Math.floor(bytes.lastIndexOf(text) / PAGE) * PAGE;
    writeFileSync(file, bytes.fill(0, start, start + PAGE));

    const reports = [];
    const store = openSqliteStore(file, { report: (...words) => reports.push(words.join(': ')) });
    expect(await step(store, 'other', 1)).toEqual([true]);
    await use(store);
    expect(await store.journal('k', { after: 0 })).toHaveLength(36);
    expect(await store.prune(1, 100)).toBe(37);
    expect(reports).toEqual([expect.stringMatching(/parlor\.db was damaged.*\(4\)/)]);
    await store.close();
    await openSqliteStore(file).close();
  });
});

const mountSmallDisk = (at) =>
  spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=2m', 'tmpfs', at]).status === 0;

/** Only root on Linux may, and not in every container. */
function mayMount() {
  const trial = temporaryFolder();
  const isMounted = mountSmallDisk(trial);
  if (isMounted) spawnSync('umount', [trial]);
  removeFolder(trial);
  return isMounted;
}

const withMount = mayMount() ? describe : describe.skip;

withMount('on a small disk', () => {
  test('the log leaves room for the database', async () => {
    mountSmallDisk(folder);
    try {
      const store = openSqliteStore(file);
      for (let seq = 1; seq <= 500; seq++) await step(store, 'k', seq);

      expect(() => writeFileSync(`${file}.filler`, Buffer.alloc(2 ** 21))).toThrow('ENOSPC');
      await expect(step(store, 'k', 501, 'x'.repeat(2 ** 20))).rejects.toThrow('full');
      rmSync(`${file}.filler`);
      expect(await step(store, 'k', 501)).toEqual([true]);
      expect(statSync(`${file}-wal`).size).toBeLessThan(2 ** 20);
      await store.close();
    } finally {
      spawnSync('umount', ['-l', folder]);
    }
  });
});

test('a flush goes through the cache of a Mac’s drive', () => {
  const database = openDatabase(file);
  expect(firstValue(database, 'PRAGMA fullfsync')).toBe(1);
  database.close();
});

test('a machine that libsql has no build for is told so in words', () => {
  const missing = (name) => new Error(`Cannot find module '${name}'\nRequire stack:\n- index.js`);
  expect(missingBuild(missing('@libsql/win32-arm64-msvc'))).toMatch(/Windows on ARM.*x64/);
  expect(missingBuild(missing('@libsql/linux-x64-gnu'))).toContain('--omit=optional');
  expect(missingBuild(missing('pino'))).toBeNull();
});
