import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { systemClock } from './clock.ts';

const DAY = 86_400_000;

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('a timer of sixty days rings after sixty days, and can be cancelled until then', () => {
  const rung = [];
  systemClock.after(60 * DAY, () => rung.push('kept'));
  const cancel = systemClock.after(60 * DAY, () => rung.push('cancelled'));

  jest.advanceTimersByTime(60 * DAY - 1);
  expect(rung).toEqual([]);
  cancel();
  jest.advanceTimersByTime(1);
  expect(rung).toEqual(['kept']);
});
