import { readFileSync } from 'node:fs';
import { defaultLogPaths } from '../audit/audit.ts';
import type { CommunicationLogEntry } from '../audit/communication-log.ts';
import type { GameLogEntry } from '../audit/game-log.ts';

export function readGameLog(dataDir: string): GameLogEntry[] {
  return readJsonLines(defaultLogPaths(dataDir).game);
}

export function readCommunicationLog(dataDir: string): CommunicationLogEntry[] {
  return readJsonLines(defaultLogPaths(dataDir).communication);
}

/** Throws on a line that is torn. */
export function readJsonLines<Entry>(file: string): Entry[] {
  const lines = readFileSync(file, 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}
