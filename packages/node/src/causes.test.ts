import { expect, test } from '@jest/globals';
import { closeSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { causeOf } from './causes.ts';

test.each([
  ['it is a folder', () => readFileSync(tmpdir())],
  ['bad file descriptor', () => closeSync(2 ** 30)],
  ['Invalid URL', () => new URL('nowhere')],
])('a failure is told in a few words: %s', async (words, fail) => {
  expect(await Promise.resolve().then(fail).catch(causeOf)).toBe(words);
});
