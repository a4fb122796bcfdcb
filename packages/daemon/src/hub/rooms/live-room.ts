import { applyPatch, diff, type Patch } from '@parlor/core/json';
import type { Move } from '@parlor/core/match';
import type { PlayerId } from '@parlor/core/protocol';
import {
  isClosed,
  isDeserted,
  type AddressedLine,
  type Recipients,
  type Room,
  type RoomInput,
} from '@parlor/core/room';
import { causeOf } from '@parlor/node';
import type { JournalEntry, Store, Write } from '../../store/store.ts';
import { keyOf, parseOrNull } from '../transactions/records.ts';
import { requireJson } from './game-fault.ts';

export const ROOMS = { prefix: 'room' } as const;

/** What the daemon knows of one human member. Keeping it here makes a move a single write. */
export interface MemberRecord {
  readonly player: PlayerId;
  /** The id of the one connection that may speak for them. */
  readonly connection: string | null;
  readonly lastCommand: number;
  /** The step in which they entered; their history begins there. */
  readonly since: number;
}

export interface RoomRecord {
  readonly room: Room;
  /** One for each human member. The key is a stored one. */
  readonly links: readonly MemberRecord[];
  /** The service time of the last step. */
  readonly at: number;
  /** The steps that opened the running match, and that opened and closed the finished one. */
  readonly runningSince: number;
  readonly finishedSpan: readonly [first: number, last: number];
}

/** A journal entry's `cause`. From the room as created, these alone give every later state. */
export interface JournalInput {
  readonly at: number;
  readonly input: RoomInput;
  /** Only in the first entry. */
  readonly founded?: Room;
  readonly moves?: readonly Move[];
  /** Absent if it was everyone. */
  readonly touched?: Recipients;
}

export function journalInputOf(entry: JournalEntry): JournalInput {
  return JSON.parse(entry.cause) as JournalInput;
}

/** Lines that are damaged are left out of a room's history, which can do without them. */
export function linesOf({ lines }: JournalEntry): AddressedLine[] {
  const parsed = lines === null ? null : parseOrNull<AddressedLine[]>(lines);
  return Array.isArray(parsed) ? parsed : [];
}

export function memberRecordOf(record: RoomRecord, player: PlayerId): MemberRecord | undefined {
  return record.links.find((memberRecord) => memberRecord.player === player);
}

/** A room is saved whole once its patches outweigh it this many times, which bounds both costs. */
const PATCHES_PER_SAVE = 3;

/** A room's record at one sequence number. */
export interface LiveRoom {
  readonly id: string;
  readonly key: string;
  /** 0 until the first step is committed. */
  readonly seq: number;
  readonly record: RoomRecord;
  /** How many more bytes of patches may be journalled before the record is saved whole. */
  readonly allowance: number;
}

export function unsavedRoom(id: string, room: Room): LiveRoom {
  const record: RoomRecord = { room, links: [], at: 0, runningSince: 0, finishedSpan: [0, 0] };
  return { id, key: keyOf(ROOMS, id), seq: 0, record, allowance: 0 };
}

/** What the store holds of a room makes no sense. The store itself is working. */
export class DamagedRoom extends Error {}

function reading<Result>(key: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new DamagedRoom(`${key} is damaged (${causeOf(error)}).`);
  }
}

export async function loadRoom(store: Store, id: string): Promise<LiveRoom | null> {
  const key = keyOf(ROOMS, id);
  const stored = await store.load(key);
  if (!stored) return null;
  const entries =
    stored.seq === stored.savedSeq ? [] : await store.journal(key, { after: stored.savedSeq });

  return reading(key, () => {
    const record = JSON.parse(stored.value) as RoomRecord;
    const allowance = stored.value.length * PATCHES_PER_SAVE;
    const live = entries.reduce(patched, { id, key, seq: stored.savedSeq, record, allowance });
    if (live.seq < stored.seq) throw new Error(`its journal lacks step ${live.seq + 1}`);

    const { room, links, at } = live.record;
    // Another node may have closed it since its record was read.
    if (isClosed(room) && live.seq > stored.seq) return null;
    const isWhole = Array.isArray(links) && Number.isFinite(at) && typeof room.name === 'string';
    if (!isWhole || isClosed(room)) throw new Error('part of it is missing');
    return live;
  });
}

export function withEntry(live: LiveRoom, entry: JournalEntry): LiveRoom {
  return reading(live.key, () => patched(live, entry));
}

function patched(live: LiveRoom, { seq, patch }: JournalEntry): LiveRoom {
  if (seq !== live.seq + 1) throw new Error(`its journal lacks step ${live.seq + 1}`);
  if (patch === null) return { ...live, seq };
  const record = applyPatch(live.record, JSON.parse(patch) as Patch);
  return { ...live, seq, record, allowance: live.allowance - patch.length };
}

export interface Change {
  readonly record: RoomRecord;
  readonly cause: JournalInput;
  readonly lines: readonly AddressedLine[];
  readonly wakeAt: number | null;
}

/** The write that stores a change, and the room as it stands once that has landed. */
export function withChange(
  live: LiveRoom,
  { record, cause, lines, wakeAt }: Change,
): { write: Write; next: LiveRoom } {
  const difference = diff(live.record, record);
  requireJson([difference, lines]);
  const patch = difference === undefined ? null : JSON.stringify(difference);
  const entry = {
    cause: JSON.stringify(cause),
    patch,
    lines: lines.length > 0 ? JSON.stringify(lines) : null,
  };

  let allowance = live.allowance - (patch?.length ?? 0);
  let content: Write['content'] = 'keep';
  if (isClosed(record.room)) {
    content = 'delete';
  } else if (allowance < 0 || isDeserted(record.room)) {
    // An empty club is saved whole, so that all of its journal can be pruned.
    content = { value: JSON.stringify(record), indexKey: null, rank: 0 };
    allowance = content.value.length * PATCHES_PER_SAVE;
  }

  const { id, key } = live;
  const seq = live.seq + 1;
  return {
    write: { key, expected: live.seq === 0 ? null : live.seq, seq, content, wakeAt, entry },
    next: { id, key, seq, record, allowance },
  };
}
