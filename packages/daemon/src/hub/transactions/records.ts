import type { PlayerId, Rating, RoomListing } from '@parlor/core/protocol';
import type { Store, StoredRecord } from '../../store/store.ts';

/** A kind of small record, which is always read from the store and written whole. */
export interface RecordKind<Value> {
  readonly prefix: string;
  /** A stored value that lacks one of these is damaged. */
  readonly fields: readonly string[];
  indexKey?(value: Value): string | null;
  rank?(value: Value): number;
  wakeAt?(value: Value): number | null;
}

export function keyOf(kind: { readonly prefix: string }, id: string): string {
  return `${kind.prefix}:${id}`;
}

/** The id in a key, if the key is of this kind. */
export function idIn(kind: { readonly prefix: string }, key: string): string | null {
  return key.startsWith(`${kind.prefix}:`) ? key.slice(kind.prefix.length + 1) : null;
}

export function parseOrNull<Value>(text: string): Value | null {
  try {
    return JSON.parse(text) as Value;
  } catch {
    return null;
  }
}

/** Null if it is damaged: a record that cannot be read counts as absent, and can be written anew. */
export function valueOf<Value>(kind: RecordKind<Value>, stored: StoredRecord): Value | null {
  const value = parseOrNull<Value>(stored.value);
  const isObject = typeof value === 'object' && value !== null;
  return isObject && kind.fields.every((field) => field in value) ? value : null;
}

export async function readRecord<Value>(
  store: Store,
  kind: RecordKind<Value>,
  id: string,
): Promise<Value | null> {
  const stored = await store.load(keyOf(kind, id));
  return stored && valueOf(kind, stored);
}

export async function readIndex<Value>(
  store: Store,
  kind: RecordKind<Value>,
  indexKey: string,
  limit: number,
): Promise<{ id: string; value: Value }[]> {
  const stored = await store.listIndex(indexKey, limit);
  return stored.flatMap((record) => {
    const value = valueOf(kind, record);
    return value === null ? [] : { id: idIn(kind, record.key) ?? record.key, value };
  });
}

export interface PlayerRecord {
  readonly name: string;
  /** Of the token that was used last. */
  readonly tokenHash: string;
  /** Those of their other devices, the latest first. */
  readonly otherTokenHashes?: readonly string[];
  /** The id of the last transfer that they were offered. */
  readonly transfer?: string;
  readonly room: string | null;
  readonly connection: {
    readonly id: string;
    readonly node: string;
    readonly address: string;
  } | null;
  /** Their client knows its token. If not, they leave as it closes, and can never come back. */
  readonly holdsSeat: boolean;
  /** In a room, the room's record has a later one. */
  readonly lastCommand: number;
  /** The operator closed their last connection. */
  readonly wasKicked: boolean;
  /** Their room was set aside as damaged, and they have not been told yet. */
  readonly hasLostRoom?: boolean;
  /** The service time at which they are forgotten, unless they are connected or in a room. */
  readonly expiresAt: number;
}

export function isPresent(player: PlayerRecord): boolean {
  return player.connection !== null || player.room !== null;
}

export const playersOn = (node: string): string => `players:${node}`;

/** By player id. */
export const PLAYERS: RecordKind<PlayerRecord> = {
  prefix: 'player',
  fields: ['name', 'tokenHash', 'room', 'connection', 'holdsSeat', 'lastCommand', 'expiresAt'],
  indexKey: ({ connection }) => connection && playersOn(connection.node),
  wakeAt: (player) => (isPresent(player) ? null : player.expiresAt),
};

export interface Transfer {
  readonly player: PlayerId;
  /** By the wall clock. */
  readonly validUntil: number;
  /** In service time. */
  readonly forgetAt: number;
}

/** By the hash of the folded code. */
export const TRANSFERS: RecordKind<Transfer> = {
  prefix: 'transfer',
  fields: ['player', 'validUntil', 'forgetAt'],
  wakeAt: ({ forgetAt }) => forgetAt,
};

/** By folded name: who had it last. It is theirs only while they are present. */
export const NAMES: RecordKind<{ readonly player: PlayerId }> = {
  prefix: 'name',
  fields: ['player'],
};

export interface Listing {
  readonly room: string;
  /** Null for a private room. */
  readonly shown: RoomListing | null;
}

export const FULL_ROOMS = 'rooms';
export const roomsWithSpace = (game: string): string => `rooms:${game}`;

/** By the room's folded name, which this keeps unique. */
export const LISTINGS: RecordKind<Listing> = {
  prefix: 'listing',
  fields: ['room', 'shown'],
  indexKey: ({ shown }) =>
    shown && (shown.hasSpace && shown.game ? roomsWithSpace(shown.game) : FULL_ROOMS),
  rank: ({ shown }) => shown?.people ?? 0,
};

/** By folded code. */
export const INVITATIONS: RecordKind<{ readonly room: string }> = {
  prefix: 'invitation',
  fields: ['room'],
};

/** By room id: what was saved of a room that has been set aside. */
export const DAMAGED_ROOMS: RecordKind<StoredRecord> = { prefix: 'damaged', fields: [] };

export interface RatingRecord extends Rating {
  readonly game: string;
  readonly mu: number;
  readonly sigma: number;
}

export const ratingId = (game: string, player: PlayerId): string => `${game}:${player}`;
export const leaderboardOf = (game: string): string => `ratings:${game}`;

export const RATINGS: RecordKind<RatingRecord> = {
  prefix: 'rating',
  fields: ['game', 'name', 'mu', 'sigma', 'rating', 'played', 'won'],
  indexKey: ({ game }) => leaderboardOf(game),
  rank: ({ rating }) => rating,
};

export interface Heartbeat {
  /** Service time. The latest of these is where a starting node's clock begins. */
  readonly time: number;
  readonly silentAt: number;
  /** The games that it can run. The first release does not say. */
  readonly games?: readonly { readonly id: string; readonly version: number }[];
}

export const ALL_NODES = 'nodes';
export const MAX_NODES = 1000;

/** By node id. */
export const HEARTBEATS: RecordKind<Heartbeat> = {
  prefix: 'node',
  fields: ['time', 'silentAt'],
  indexKey: () => ALL_NODES,
  rank: ({ time }) => time,
  wakeAt: ({ silentAt }) => silentAt,
};

export interface Ban {
  /** As the operator wrote it. */
  readonly target: string;
  readonly address?: string;
  readonly player?: PlayerId;
  readonly name?: string;
}

/** What the operator has told every node. */
export interface OperatorState {
  readonly bans: readonly Ban[];
  readonly announcements: readonly { readonly number: number; readonly text: string }[];
}

export const OPERATOR_STATE: RecordKind<OperatorState> = {
  prefix: 'bulletin',
  fields: ['bans', 'announcements'],
};
export const OPERATOR_STATE_ID = 'all';
export const EMPTY_OPERATOR_STATE: OperatorState = { bans: [], announcements: [] };
