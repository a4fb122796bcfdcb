// Answers what members ask about their room's nights and packs.
import { isRefusal, type AnyStock, type Refusal } from '@parlor/core';
import { MEMBERS_ONLY } from '@parlor/core/club';
import { isGuest } from '@parlor/core/protocol';
import type { Facts, PlayerId, QueryOf, RoomCommand } from '@parlor/core/protocol';
import { NO_NIGHT, NOT_IN_ROOM, packChecksFor, packListOf, recapOf } from '@parlor/core/room';
import { savedNightsOf, suppliersOf, tonightsPlan, type Room } from '@parlor/core/room';
import type { PlayerConnection } from '../connection.ts';
import type { Suppliers } from '../contract.ts';
import type { HubContext } from '../hub.ts';
import { currentRoom } from './room-transaction.ts';

type NightQuery = QueryOf<'plan' | 'nights' | 'packs' | 'recap'>;

export async function answerOfNights(
  hub: HubContext,
  connection: PlayerConnection,
  query: NightQuery,
): Promise<Facts[NightQuery['type']] | Refusal> {
  const room = (await currentRoom(hub, connection))?.record.room;
  if (!room) return NOT_IN_ROOM;
  const isKept = query.type === 'nights' || query.type === 'packs';
  if (isKept && isGuest(room, connection.player)) return MEMBERS_ONLY;

  const { games } = hub;
  switch (query.type) {
    case 'plan':
      return (await packFault(hub, room, query)) ?? tonightsPlan(room, query.entries, games);
    case 'nights':
      return savedNightsOf(room, games);
    case 'packs':
      return listPacks(hub, room, connection.player);
    case 'recap':
      return room.night ? { lines: recapOf(room.name, room.night, games) } : NO_NIGHT;
  }
}

/** Empty if the daemon has no such list, and the game's own will serve. */
export async function fetchStock(suppliers: Suppliers, needs: string): Promise<AnyStock | Refusal> {
  const list = await suppliers[needs]?.();
  if (!list) return {};
  return isRefusal(list) ? list : { [needs]: list };
}

async function listPacks(hub: HubContext, room: Room, asker: PlayerId): Promise<Facts['packs']> {
  const { games } = hub;
  const lists = suppliersOf(games).map(async (supplier) => {
    const fetched = await fetchStock(hub.suppliers, supplier.needs);
    return packListOf(room, asker, supplier, { fetched, games });
  });
  return { lists: await Promise.all(lists) };
}

/** Why the packs that a request names cannot be played, if they cannot. */
export async function packFault(
  hub: HubContext,
  room: Room,
  request: RoomCommand | QueryOf<'plan'>,
): Promise<Refusal | undefined> {
  const checks = packChecksFor(room, request, hub.games).map(async (asked) => {
    const stock = await fetchStock(hub.suppliers, asked.needs);
    return isRefusal(stock) ? stock : asked.check(stock);
  });
  return (await Promise.all(checks)).find(isRefusal);
}
