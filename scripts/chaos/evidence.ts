import type { Room } from '@parlor/core/room';
import type { GameLogEntry } from '../../packages/daemon/src/audit/game-log.ts';
import { idInToken } from '../../packages/daemon/src/hub/players/identity.ts';
import {
  journalInputOf,
  loadRoom,
  type JournalInput,
} from '../../packages/daemon/src/hub/rooms/live-room.ts';
import {
  PLAYERS,
  ratingId,
  RATINGS,
  readRecord,
} from '../../packages/daemon/src/hub/transactions/records.ts';
import type { Store } from '../../packages/daemon/src/store/store.ts';
import type { Sent } from './client.ts';
import type { Player } from './player.ts';
import type { Table } from './table.ts';

/** What the players saw, beside what the daemons left behind. */
export interface Evidence {
  readonly rooms: readonly RoomEvidence[];
  /** Of all nodes. */
  readonly gameLog: readonly GameLogEntry[];
}

export interface RoomEvidence {
  readonly game: string;
  readonly stored: Room;
  readonly journal: readonly JournalInput[];
  readonly players: readonly PlayerEvidence[];
}

export interface PlayerEvidence {
  readonly id: string;
  readonly name: string;
  readonly sent: readonly Sent[];
  readonly rating: { readonly played: number; readonly won: number };
}

export async function roomEvidence(store: Store, { game, players }: Table): Promise<RoomEvidence> {
  const evidence = await Promise.all(players.map((player) => playerEvidence(store, game, player)));
  const founder = await readRecord(store, PLAYERS, evidence[0]?.id ?? '');
  const live = founder?.room ? await loadRoom(store, founder.room) : null;
  if (!live)
    throw new Error(`The ${game} room, or its founder's place in it, is not in the store.`);

  const journal = (await store.journal(live.key, { after: 0 })).map(journalInputOf);
  return { game, stored: live.record.room, journal, players: evidence };
}

async function playerEvidence(
  store: Store,
  game: string,
  { name, client, sent }: Player,
): Promise<PlayerEvidence> {
  const id = idInToken(client.token) ?? '';
  const { played = 0, won = 0 } = (await readRecord(store, RATINGS, ratingId(game, id))) ?? {};
  return { id, name, sent, rating: { played, won } };
}
