import type { Line, PlayerId } from '@parlor/core/protocol';
import { foldName } from '@parlor/core/text';
import type { Store } from '../../store/store.ts';
import { CLUBS } from '../clubs/records.ts';
import type { HubContext } from '../hub.ts';
import { savePlayer } from '../players/identity.ts';
import { DAMAGED_ROOMS, keyOf, LISTINGS, parseOrNull, PLAYERS } from '../transactions/records.ts';
import { transact, type Transaction } from '../transactions/transaction.ts';
import { ROOMS, type JournalInput, type RoomRecord } from './live-room.ts';

export const ROOM_LOST: Line = {
  text: 'Your room was closed, because what was saved of it is damaged. Join a room to play on.',
  tone: 'bad',
};

const STEPS_SEARCHED = 2000;

/**
 * Closes a room that cannot be read or stepped, and frees its name and its players. What was saved of
 * it is kept under another key. Call it under the room's lock.
 */
export async function setRoomAside(hub: HubContext, id: string, cause: unknown): Promise<void> {
  const key = keyOf(ROOMS, id);
  await transact(hub, async (transaction) => {
    const stored = await hub.store.load(key);
    if (!stored) return;
    const { seq } = stored;
    transaction.write({ key, expected: seq, seq: seq + 1, content: 'delete', wakeAt: null });
    await transaction.get(DAMAGED_ROOMS, id);
    transaction.put(DAMAGED_ROOMS, id, stored);

    for (const member of await lateDrops(hub.store, key)) {
      await releasePlayer(hub, transaction, member, id);
    }
    const name = parseOrNull<Partial<RoomRecord>>(stored.value)?.room?.name;
    const listing = typeof name === 'string' && (await transaction.get(LISTINGS, foldName(name)));
    if (listing && listing.room === id) await transaction.remove(LISTINGS, foldName(name));

    // The mark in its name tells it from a new club that takes the name.
    const club = await transaction.get(CLUBS, id);
    if (club)
      transaction.put(CLUBS, id, { ...club, name: `${club.name} (damaged)`, isDamaged: true });

    transaction.afterCommit(() => hub.report(`The room ${name ?? id} was set aside`, cause));
  });
  hub.rooms.abandon(id);
}

/** Members who are away. The others are released as their connections close. */
async function lateDrops(store: Store, key: string): Promise<Set<PlayerId>> {
  const entries = await store.journal(key, { after: 0, last: STEPS_SEARCHED });
  const inputs = entries.map(({ cause }) => parseOrNull<Partial<JournalInput>>(cause)?.input);
  return new Set(inputs.flatMap((input) => (input?.type === 'drop' ? input.id : [])));
}

/** Takes a player out of a room that is gone. They are told when they next connect. */
export async function releasePlayer(
  hub: HubContext,
  transaction: Transaction,
  id: PlayerId,
  room: string,
): Promise<void> {
  const player = await transaction.get(PLAYERS, id);
  if (player?.room !== room) return;
  savePlayer(hub, transaction, id, { ...player, room: null, hasLostRoom: true });
}

/** A room that was too damaged to show its name leaves its listing behind. */
export function dropStaleListing(hub: HubContext, name: string): Promise<void> {
  return transact(hub, async (transaction) => {
    const listing = await transaction.get(LISTINGS, name);
    if (!listing) return;
    const key = keyOf(ROOMS, listing.room);
    if (transaction.buildOn(key) ?? (await hub.store.load(key))) return;
    await transaction.remove(LISTINGS, name);
  });
}
