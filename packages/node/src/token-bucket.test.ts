import { expect, test } from '@jest/globals';
import { TokenBucket } from './token-bucket.ts';

test('a bucket gives its burst at once, and then only what time has earned', () => {
  const bucket = new TokenBucket(10, 2);

  expect([bucket.take(0, 8), bucket.take(0, 3), bucket.take(0, 2)]).toEqual([true, false, true]);
  expect(bucket.secondsToWait(0, 3)).toBe(1.5);
  expect([bucket.take(500), bucket.take(500)]).toEqual([true, false]);
  expect(bucket.take(60_000, 11)).toBe(false);
});
