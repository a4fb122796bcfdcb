import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { GAMES } from '@parlor/core/games';
import { lowest } from '@parlor/core/testing/lowest/index';
import { TestService } from '../testing/test-service.ts';

let service;
beforeEach(() => void (service = new TestService({ isShared: true })));
afterEach(() => service.close());

test.each([
  [[lowest], []],
  [[], ['node b differ: that node lacks lowest', 'node a differ: that node also has lowest']],
  [
    [{ ...lowest, version: 2 }],
    ['has version 2 of lowest, not 1', 'has version 1 of lowest, not 2'],
  ],
])('nodes say once how their games differ (%#)', async (extra, warnings) => {
  await service.start('a', { games: [...GAMES, lowest] });
  await service.start('b', { games: [...GAMES, ...extra] });
  await service.wait(7);
  expect(service.reports).toEqual(warnings.map((words) => expect.stringContaining(words)));
});
