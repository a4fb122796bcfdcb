import { expect, test } from '@jest/globals';
import { CommitQueue } from './commit-queue.ts';

test('a commit that is on disk has landed, even if one of its effects throws', async () => {
  const queue = new CommitQueue();
  const happened = [];
  const effects = [() => JSON.stringify(1n), () => happened.push('the next effect')];
  const { outcome } = queue.add({ updates: [], events: [], builtOn: [], effects });
  queue.land(queue.entries(), ({ message }) => happened.push(message));

  expect(await outcome).toBe('landed');
  expect(happened).toEqual([expect.stringContaining('BigInt'), 'the next effect']);
  expect(queue.size).toBe(0);
});
