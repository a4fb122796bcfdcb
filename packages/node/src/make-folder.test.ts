import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { makeFolder } from './make-folder.ts';

test('a folder is made with its parents, for its owner alone, and may exist already', () => {
  const root = mkdtempSync(join(tmpdir(), 'parlor-'));
  makeFolder(join(root, 'a', 'b'));
  makeFolder(join(root, 'a', 'b'));
  expect(statSync(join(root, 'a', 'b')).mode & 0o777).toBe(0o700);
  rmSync(root, { recursive: true });
});

test('a parent that takes no children is an error', () => {
  expect(() => makeFolder('/proc/parlor/data')).toThrow(/ENOENT|EACCES|EROFS/);
});
