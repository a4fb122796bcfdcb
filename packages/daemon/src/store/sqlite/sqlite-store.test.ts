import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import Database from 'libsql';
import { removeFolder, temporaryFolder } from '../../testing/temporary-folder.ts';
import { describeStore } from '../testing/store-contract.ts';
import { openSqliteStore } from './sqlite-store.ts';

const folder = temporaryFolder();
let files = 0;
const newFile = () => join(folder, `${++files}.db`);
afterAll(() => removeFolder(folder));

describeStore('SQLite', async () => openSqliteStore(newFile()));

async function usedFile() {
  const file = newFile();
  const store = openSqliteStore(file);
  const content = { value: '"kept"', indexKey: null, rank: 0 };
  const writes = [{ key: 'k', expected: null, seq: 1, wakeAt: null, content }];
  await store.commit({
    node: 'a',
    number: 1,
    loggedThrough: 0,
    writtenAt: 0,
    commits: [{ writes, events: '' }],
  });
  await store.backup(`${file}.copy`);
  await store.close();
  return `${file}.copy`;
}

function run(file, sql) {
  const database = new Database(file);
  database.exec(sql);
  database.close();
}

function expectRefusedUntouched(file, cause) {
  const before = readFileSync(file);
  expect(() => openSqliteStore(file)).toThrow(cause);
  expect(readFileSync(file).equals(before)).toBe(true);
}

test('a backup opens as a store, and only its owner can read it', async () => {
  const file = await usedFile();
  const store = openSqliteStore(file);
  expect(await store.load('k')).toMatchObject({ value: '"kept"' });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await expect(store.backup(file)).rejects.toThrow('EEXIST');
  await store.close();
});

test('a database from a newer version is refused and left untouched', async () => {
  const file = await usedFile();
  run(file, 'PRAGMA user_version = 99');
  expectRefusedUntouched(file, /newer version of Parlor \(format 99.*Update game-daemon/);
});

test("another program's database is refused and left untouched", () => {
  const file = newFile();
  run(file, 'CREATE TABLE recipes (name)');
  expectRefusedUntouched(file, /not a Parlor database/);
});

test.each([
  ['is not a database at all', (bytes) => bytes.fill('not a database ')],
  ['is cut short', (bytes) => bytes.subarray(0, 3 * 4096)],
  ['has a page overwritten', (bytes) => bytes.fill(0xff, 4096, 2 * 4096)],
])('a file that %s is refused and left untouched', async (_, damage) => {
  const file = await usedFile();
  writeFileSync(file, damage(readFileSync(file)));
  expectRefusedUntouched(file, /is damaged .* Copy a backup/);
});
