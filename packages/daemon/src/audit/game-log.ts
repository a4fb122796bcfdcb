import type { Json } from '@parlor/core/json';
import { pinoLines, type LogFile } from './log-file.ts';

/** One line of the game log. It has no place for an address, a token or chat. */
export interface GameLogEntry {
  /** ISO 8601. */
  readonly time: string;
  /** Unique to this event, so that recovery can tell whether it was written. */
  readonly id: string;
  /** A player's id, or `server` for the dealer. */
  readonly client: string;
  readonly action: string;
  readonly name?: string;
  readonly room?: string;
  readonly game?: string;
  readonly match?: number;
  /** Only `Match ended` has one. */
  readonly result?: {
    readonly headline: string;
    readonly standings: readonly {
      readonly name: string;
      readonly rank: number;
      readonly score: string;
    }[];
    readonly seed: string;
    readonly secrets: Json;
  };
}

/** Where committed events go. Neither method throws; each says whether all is now written. */
export interface GameLog {
  /** One synchronous write. */
  append(entries: readonly GameLogEntry[]): boolean;
  /** Writes those that the log lacks: a crash or a full disk may have let some of them through. */
  recover(entries: readonly GameLogEntry[]): boolean;
}

/** Entries are dated a moment before they are committed, so their times are only nearly in order. */
const DISORDER_LINES = 1000;

export function gameLogOn(file: LogFile, onFailure: (error: unknown) => void): GameLog {
  const format = pinoLines<GameLogEntry>();

  function append(entries: readonly GameLogEntry[]): boolean {
    return entries.length === 0 || file.write(format(entries));
  }

  function recover(entries: readonly GameLogEntry[]): boolean {
    try {
      return append(lackedBy(file, entries));
    } catch (error) {
      // A log that cannot be read back gets them all: better twice, under one id, than never.
      onFailure(error);
      return append(entries);
    }
  }

  return { append, recover };
}

/** Reads back from the end until all are found, or the log has become older than all of them. */
function lackedBy(file: LogFile, entries: readonly GameLogEntry[]): GameLogEntry[] {
  const lacking = new Map(entries.map((entry) => [entry.id, entry]));
  const earliest = entries.reduce((least, { time }) => (time < least ? time : least), '9');
  let olderLines = 0;

  for (const line of file.newestLines()) {
    if (lacking.size === 0 || olderLines > DISORDER_LINES) break;
    const { id = '', time = '' } = parseLine(line);
    if (!lacking.delete(id) && time < earliest) olderLines++;
  }
  return [...lacking.values()];
}

function parseLine(line: string): Partial<GameLogEntry> {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return {};
  }
}
