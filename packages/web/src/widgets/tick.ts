import { useEffect, useState } from 'react';

const TICK_MS = 200;

/** Reads a clock, and draws again several times a second until it reaches `end`. */
export function useTimeUntil(end: number | null, now: () => number): number {
  const [, setTicks] = useState(0);
  const time = now();
  const isRunning = end !== null && time < end;

  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [isRunning]);
  return time;
}
