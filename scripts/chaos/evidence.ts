import type { Season } from '@parlor/core/club';
import type { PastMatch } from '@parlor/core/protocol';
import type { Room } from '@parlor/core/room';
import type { GameLogEntry } from '../../packages/daemon/src/audit/game-log.ts';
import { readMatches } from '../../packages/daemon/src/hub/clubs/reading.ts';
import { latest, numbered, SEASONS } from '../../packages/daemon/src/hub/clubs/records.ts';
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
  /** A club's. The oldest match comes first. */
  readonly season: Season | null;
  readonly history: readonly PastMatch[];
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
  const stored = live.record.room;
  const season = await readRecord(store, SEASONS, numbered(live.id, 1));
  // A match that was stored twice would have a number past the last.
  const numbers = latest(stored.matches + 1, Infinity).reverse();
  const history = await readMatches(store, live.id, numbers);
  return { game, stored, journal, players: evidence, season, history };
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
