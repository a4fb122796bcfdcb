import type { Club } from '@parlor/core/club';
import type { PastMatch } from '@parlor/core/protocol';
import type { Room } from '@parlor/core/room';
import type { Store } from '../../store/store.ts';
import type { HubContext } from '../hub.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import { readRecord } from '../transactions/records.ts';
import { CLUBS, inBatches, numbered, PAST_MATCHES, type ClubRecord } from './records.ts';

export interface StoredClub {
  /** The room's. */
  readonly id: string;
  readonly record: ClubRecord;
}

export interface OpenClub extends StoredClub {
  readonly room: Room;
  readonly club: Club;
}

/** Null if the room is no club. */
export async function openClub({ store }: HubContext, live: LiveRoom): Promise<OpenClub | null> {
  const { room } = live.record;
  const record = room.club && (await readRecord(store, CLUBS, live.id));
  return room.club && record ? { id: live.id, room, club: room.club, record } : null;
}

export async function readMatches(
  store: Store,
  room: string,
  numbers: readonly number[],
): Promise<PastMatch[]> {
  const matches = await inBatches(numbers, (number) =>
    readRecord(store, PAST_MATCHES, numbered(room, number)),
  );
  return matches.filter((match) => match !== null);
}
