import { applyPatch, diff, type Patch } from '@parlor/core/json';
import { isDeserted, type AddressedLine, type Room } from '@parlor/core/room';
import type { JournalEntry, Store, Write } from '../../store/store.ts';
import { causeOf } from '../../system/causes.ts';
import { keyOf } from '../ledger/records.ts';
import { requireJson } from './game-fault.ts';
import { ROOMS, type Cause, type RoomRecord } from './room-record.ts';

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
    if (isDeserted(room) && live.seq > stored.seq) return null;
    const isWhole = Array.isArray(links) && Number.isFinite(at) && typeof room.name === 'string';
    if (!isWhole || isDeserted(room)) throw new Error('part of it is missing');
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
  readonly cause: Cause;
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
  if (isDeserted(record.room)) {
    content = 'delete';
  } else if (allowance < 0) {
    content = { value: JSON.stringify(record), shelf: null, rank: 0 };
    allowance = content.value.length * PATCHES_PER_SAVE;
  }

  const { id, key } = live;
  const seq = live.seq + 1;
  return {
    write: { key, expected: live.seq === 0 ? null : live.seq, seq, content, wakeAt, entry },
    next: { id, key, seq, record, allowance },
  };
}
