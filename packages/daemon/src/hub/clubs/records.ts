// What is stored beside a club's room. Each changes only in a commit that also steps that room.
import type { Careers, Season } from '@parlor/core/club';
import type { MatchFile } from '@parlor/core/match';
import type { PastMatch } from '@parlor/core/protocol';
import type { MatchSource } from '../rooms/match-export.ts';
import type { RecordKind } from '../transactions/records.ts';

/** Says which numbered records a club has, and lists it for the operator. */
export interface ClubRecord {
  readonly name: string;
  readonly founder: string;
  readonly members: number;
  readonly matches: number;
  /** The number of the open season. */
  readonly season: number;
  /** By the wall clock: the end of its last match, or else its founding. */
  readonly activeAt: number;
  /** Its room was set aside, and its members and settings with it. */
  readonly isDamaged?: true;
}

export const ALL_CLUBS = 'clubs';

/** By room id. */
export const CLUBS: RecordKind<ClubRecord> = {
  prefix: 'club',
  fields: ['name', 'founder', 'members', 'matches', 'season', 'activeAt'],
  indexKey: () => ALL_CLUBS,
  rank: ({ activeAt }) => activeAt,
};

export const CLUB_COUNT: RecordKind<{ readonly count: number }> = {
  prefix: 'clubs',
  fields: ['count'],
};
export const CLUB_COUNT_ID = 'count';

/** By player id: the room ids of their clubs. A player who has one is never forgotten. */
export const MEMBERSHIPS: RecordKind<{ readonly rooms: readonly string[] }> = {
  prefix: 'membership',
  fields: ['rooms'],
};

/** By room id. */
export const CAREERS: RecordKind<{ readonly careers: Careers }> = {
  prefix: 'careers',
  fields: ['careers'],
};

/** The id of a club's season, past match or replay. */
export const numbered = (room: string, number: number): string => `${room}:${number}`;

export const SEASONS: RecordKind<Season> = {
  prefix: 'season',
  fields: ['matches', 'closedAt', 'players'],
};

export const PAST_MATCHES: RecordKind<PastMatch> = {
  prefix: 'match',
  fields: ['number', 'endedAt', 'season', 'game', 'title', 'headline', 'standings'],
};

/** It points into the journal at first, and is due at once to be copied out of it. */
export type Replay = { readonly source: MatchSource } | { readonly file: MatchFile };

export const REPLAYS: RecordKind<Replay> = {
  prefix: 'replay',
  fields: [],
  wakeAt: (replay) => ('source' in replay ? 0 : null),
};

/** The last `count` numbers up to `last`, the highest first, and none below 1. */
export function latest(last: number, count: number): number[] {
  return Array.from({ length: Math.max(0, Math.min(last, count)) }, (_, back) => last - back);
}

const AT_ONCE = 100;

/** Works through many records in batches, so that play does not queue behind them all. */
export async function inBatches<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let from = 0; from < items.length; from += AT_ONCE) {
    if (from > 0) await new Promise(setImmediate);
    results.push(...(await Promise.all(items.slice(from, from + AT_ONCE).map(work))));
  }
  return results;
}
