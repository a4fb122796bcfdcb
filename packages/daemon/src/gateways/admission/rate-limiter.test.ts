import { expect, test } from '@jest/globals';
import { DEFAULT_LIMITS } from '../settings.ts';
import { RateLimiter } from './rate-limiter.ts';

const MIB = 2 ** 20;

/** The refusals of `count` calls that come at this rate a second. */
function refusals(method, count, rate, limits = DEFAULT_LIMITS) {
  let now = 0;
  const limiter = new RateLimiter(limits, { monotonic: () => now });
  const results = Array.from({ length: count }, () => {
    now += 1000 / rate;
    return limiter[method]();
  });
  return results.filter(Boolean).length;
}

test('a burst is five times the rate, and the rate itself can go on for ever', () => {
  expect(refusals('command', 101, Infinity)).toBe(1);
  expect(refusals('command', 10_000, 20)).toBe(0);
});

test('a paste is no flood, but a hundred a second soon is', () => {
  expect(refusals('message', 500, Infinity)).toBe(0);
  expect(refusals('message', 1100, 100)).toBeGreaterThan(0);
});

test('0 lifts both', () => {
  const lifted = { ...DEFAULT_LIMITS, rate: 0 };
  expect(refusals('command', 5000, Infinity, lifted)).toBe(0);
  expect(refusals('message', 5000, Infinity, lifted)).toBe(0);
});

test('one large message is not held against its reader, but what piles up behind it is', () => {
  const limiter = new RateLimiter(DEFAULT_LIMITS, {});
  expect(limiter.output(5 * MIB, 0)).toBeNull();
  expect(limiter.output(100, 5 * MIB)).toBeNull();
  expect(limiter.output(100, 6 * MIB)).toMatchObject({ code: 'unread' });
});

test('a large message that has been read excuses nothing later', () => {
  const limiter = new RateLimiter(DEFAULT_LIMITS, {});
  limiter.output(5 * MIB, 0);
  limiter.output(100, 0);
  expect(limiter.output(100, MIB + 1)).toMatchObject({ code: 'unread' });
});
