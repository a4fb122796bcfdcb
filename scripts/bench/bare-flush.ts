import { closeSync, fsyncSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { scratchFolder } from './server.ts';

const PAGE = Buffer.alloc(4096, 'x');

/** How many milliseconds each write and flush of one page takes, on the daemon's disk. */
export async function flushTimes(perSecond: number, seconds: number): Promise<number[]> {
  const file = openSync(join(scratchFolder(), 'flushed'), 'w');
  const firstAt = performance.now();
  const times: number[] = [];

  for (let beat = 0; beat < perSecond * seconds; beat++) {
    const wait = firstAt + (beat * 1000) / perSecond - performance.now();
    if (wait > 0) await setTimeout(wait);
    const startedAt = performance.now();
    writeSync(file, PAGE);
    fsyncSync(file);
    times.push(performance.now() - startedAt);
  }
  closeSync(file);
  return times;
}
