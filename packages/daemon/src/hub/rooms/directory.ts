import type { AnyGame } from '@parlor/core';
import { foldInvitation, isClosed, isDeserted, listingOf, type Room } from '@parlor/core/room';
import { foldName, readingsOf } from '@parlor/core/text';
import { isDeepStrictEqual } from 'node:util';
import { INVITATIONS, LISTINGS } from '../transactions/records.ts';
import type { Transaction } from '../transactions/transaction.ts';
import { guarded } from './game-fault.ts';
import type { LiveRoom } from './live-room.ts';

/** Keeps the records by which a room is found, its listing and its invitation, in step with it. */
export async function updateDirectory(
  transaction: Transaction,
  live: LiveRoom,
  after: Room,
  games: readonly AnyGame[],
): Promise<void> {
  const before = live.record.room;
  const name = foldName(after.name);
  const isClosing = isClosed(after);

  const invitation = isClosing ? null : after.invitation;
  if (invitation !== before.invitation) {
    if (before.invitation) await transaction.remove(INVITATIONS, foldInvitation(before.invitation));
    if (invitation) transaction.put(INVITATIONS, foldInvitation(invitation), { room: live.id });
  }

  if (live.seq === 0 || isClosing) await updateLookAlikes(transaction, live, isClosing);
  if (isClosing) return transaction.remove(LISTINGS, name);
  const shown =
    invitation || isDeserted(after) ? null : guarded(live.id, () => listingOf(after, games));
  const listing = { room: live.id, shown };
  if (!isDeepStrictEqual(await transaction.get(LISTINGS, name), listing)) {
    transaction.put(LISTINGS, name, listing);
  }
}

/** Unlisted entries lead every name that looks like a room's to that room, so it has no double. */
async function updateLookAlikes(
  transaction: Transaction,
  { id, record }: LiveRoom,
  isClosing: boolean,
): Promise<void> {
  const { name } = record.room;
  for (const reading of readingsOf(name).filter((other) => other !== foldName(name))) {
    const listing = await transaction.get(LISTINGS, reading);
    if (isClosing && listing?.room === id) await transaction.remove(LISTINGS, reading);
    if (!isClosing && !listing) transaction.put(LISTINGS, reading, { room: id, shown: null });
  }
}
