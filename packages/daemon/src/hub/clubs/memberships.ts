import { refuse, type Refusal } from '@parlor/core';
import { MAX_CLUBS, MAX_CLUBS_PER_PLAYER } from '@parlor/core/club';
import type { PlayerId } from '@parlor/core/protocol';
import type { HubContext } from '../hub.ts';
import { savePlayer } from '../players/identity.ts';
import { keyOf, PLAYERS } from '../transactions/records.ts';
import type { Transaction } from '../transactions/transaction.ts';
import { CLUB_COUNT, CLUB_COUNT_ID, MEMBERSHIPS } from './records.ts';

async function clubsOf(transaction: Transaction, id: PlayerId): Promise<readonly string[]> {
  return (await transaction.get(MEMBERSHIPS, id))?.rooms ?? [];
}

/** Why this player cannot join another club, if that is so. */
export async function membershipRefusal(
  transaction: Transaction,
  id: PlayerId,
  name: string,
): Promise<Refusal | undefined> {
  if ((await clubsOf(transaction, id)).length < MAX_CLUBS_PER_PLAYER) return undefined;
  return refuse(
    'too-many-clubs',
    `A player belongs to at most ${MAX_CLUBS_PER_PLAYER} clubs, so ${name} must leave one first.`,
  );
}

export async function addMembership(
  transaction: Transaction,
  id: PlayerId,
  room: string,
): Promise<void> {
  transaction.put(MEMBERSHIPS, id, { rooms: [room, ...(await clubsOf(transaction, id))] });
}

export async function removeMembership(
  hub: HubContext,
  transaction: Transaction,
  id: PlayerId,
  room: string,
): Promise<void> {
  const rooms = (await clubsOf(transaction, id)).filter((other) => other !== room);
  if (rooms.length > 0) return transaction.put(MEMBERSHIPS, id, { rooms });

  await transaction.remove(MEMBERSHIPS, id);
  // Their identity can expire again.
  const player = await transaction.get(PLAYERS, id);
  if (player) savePlayer(hub, transaction, id, player);
}

export async function countClub(
  transaction: Transaction,
  change: 1 | -1,
): Promise<Refusal | undefined> {
  await transaction.lock(keyOf(CLUB_COUNT, CLUB_COUNT_ID));
  const count = ((await transaction.get(CLUB_COUNT, CLUB_COUNT_ID))?.count ?? 0) + change;
  if (change > 0 && count > MAX_CLUBS) {
    return refuse('too-many-clubs', `A daemon keeps at most ${MAX_CLUBS} clubs.`);
  }
  transaction.put(CLUB_COUNT, CLUB_COUNT_ID, { count: Math.max(0, count) });
  return undefined;
}
