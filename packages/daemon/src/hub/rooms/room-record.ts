import type { Move } from '@parlor/core/match';
import type { PlayerId } from '@parlor/core/protocol';
import type { AddressedLine, Recipients, Room, RoomInput } from '@parlor/core/room';
import type { JournalEntry } from '../../store/store.ts';
import { parseOrNull } from '../ledger/records.ts';

export const ROOMS = { prefix: 'room' } as const;

/** What the daemon knows of one human member. Keeping it here makes a move a single write. */
export interface Link {
  readonly player: PlayerId;
  /** The id of the one connection that may speak for them. */
  readonly connection: string | null;
  readonly lastCommand: number;
  /** The step in which they entered; their history begins there. */
  readonly since: number;
}

export interface RoomRecord {
  readonly room: Room;
  readonly links: readonly Link[];
  /** The service time of the last step. */
  readonly at: number;
  /** The steps that opened the running match, and that opened and closed the finished one. */
  readonly runningSince: number;
  readonly finishedSpan: readonly [first: number, last: number];
}

/** A journal entry's `cause`. From the room as founded, these alone give every later state. */
export interface Cause {
  readonly at: number;
  readonly input: RoomInput;
  /** Only in the first entry. */
  readonly founded?: Room;
  readonly moves?: readonly Move[];
  /** Absent if it was everyone. */
  readonly touched?: Recipients;
}

export function causeOf(entry: JournalEntry): Cause {
  return JSON.parse(entry.cause) as Cause;
}

/** Lines that are damaged are left out of a room's history, which can do without them. */
export function linesOf({ lines }: JournalEntry): AddressedLine[] {
  const parsed = lines === null ? null : parseOrNull<AddressedLine[]>(lines);
  return Array.isArray(parsed) ? parsed : [];
}

export function linkOf(record: RoomRecord, player: PlayerId): Link | undefined {
  return record.links.find((link) => link.player === player);
}
