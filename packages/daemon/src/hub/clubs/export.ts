import { refuse, type Refusal } from '@parlor/core';
import { dayOf, MATCHES_KEPT, NEW_SEASON, REPLAYS_KEPT } from '@parlor/core/club';
import { careersOf, rosterOf, tableOf, type Season } from '@parlor/core/club';
import type { ClubFacts, PastMatch, QueryOf } from '@parlor/core/protocol';
import { setImmediate as nextTurn } from 'node:timers/promises';
import Papa from 'papaparse';
import type { Store } from '../../store/store.ts';
import type { HubContext } from '../hub.ts';
import { hashesOf } from '../players/identity.ts';
import { PLAYERS, readRecord } from '../transactions/records.ts';
import { CLUB_FORMAT, CLUB_FORMAT_VERSION, matchesIn, settingsSchema } from './club-file.ts';
import type { ClubFile } from './club-file.ts';
import { readMatches, type OpenClub, type StoredClub } from './reading.ts';
import { CAREERS, inBatches, latest, numbered, SEASONS } from './records.ts';
import { readReplay } from './replays.ts';

export type ExportKind = QueryOf<'exportClub'>['what'];

type ClubExport = ClubFacts['exportClub'];

export async function exportClub(
  hub: HubContext,
  open: OpenClub,
  what: ExportKind,
  maxBytes: number,
): Promise<ClubExport | Refusal> {
  if (what !== 'json') return exportTable(hub.store, open, what, maxBytes);

  const file = await fileWithoutReplays(hub, open);
  const spareBytes = maxBytes - bytesOf(file);
  if (spareBytes < 0) return tooLarge(maxBytes);

  const { replays, newestLeftOut } = await replaysWithin(hub, open.id, matchesIn(file), spareBytes);
  const whole = {
    fileName: fileNameOf(open, 'club.json'),
    text: JSON.stringify({ ...file, replays }),
  };
  if (newestLeftOut === undefined) return whole;
  const limit = mebibytes(maxBytes);
  return { ...whole, warning: `To fit ${limit}, it has no replays up to match ${newestLeftOut}.` };
}

/** It needs nothing of the club's room, so it works even when that is damaged. */
export async function exportTable(
  store: Store,
  club: StoredClub,
  what: Exclude<ExportKind, 'json'>,
  maxBytes: number,
): Promise<ClubExport | Refusal> {
  const text =
    what === 'season'
      ? seasonsCsv(await readSeasons(store, club))
      : historyCsv(await readHistory(store, club.id, club.record.matches));
  if (Buffer.byteLength(text) > maxBytes) return tooLarge(maxBytes);
  return { fileName: fileNameOf(club, `${what}.csv`), text };
}

function mebibytes(bytes: number): string {
  return `${bytes / 2 ** 20} MiB`;
}

function tooLarge(maxBytes: number): Refusal {
  return refuse(
    'too-large',
    `That export is over its limit of ${mebibytes(maxBytes)}. Ask the operator for it.`,
  );
}

function fileNameOf({ record }: StoredClub, ending: string): string {
  const stem = record.name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'parlor';
  return `${stem}-${ending}`;
}

async function readSeasons(store: Store, { id, record }: StoredClub): Promise<Season[]> {
  const numbers = latest(record.season, record.season).reverse();
  const seasons = await inBatches(numbers, (number) =>
    readRecord(store, SEASONS, numbered(id, number)),
  );
  // The last may have been closed since the club was opened.
  return seasons.map((season, index) => ({
    ...(season ?? NEW_SEASON),
    ...(index === seasons.length - 1 && { closedAt: null }),
  }));
}

function readHistory(store: Store, room: string, last: number): Promise<PastMatch[]> {
  return readMatches(store, room, latest(last, MATCHES_KEPT).reverse());
}

/** The byte order mark tells Excel that it is UTF-8. */
function csvOf(fields: string[], data: unknown[][]): string {
  return `\ufeff${Papa.unparse([fields, ...data], { escapeFormulae: true })}\r\n`;
}

function seasonsCsv(seasons: readonly Season[]): string {
  const rows = seasons.flatMap((season, index) =>
    tableOf(season).map((row) => [index + 1, row.rank, row.name, row.points, row.played, row.won]),
  );
  return csvOf(['season', 'rank', 'name', 'points', 'played', 'won'], rows);
}

function historyCsv(history: readonly PastMatch[]): string {
  const rows = history.flatMap(({ number, endedAt, season, title, headline, standings }) => {
    const match = [number, dayOf(endedAt), season, title, headline];
    return standings.map((one) => [
      ...match,
      one.rank,
      one.name,
      one.score,
      one.points,
      one.won,
      one.isBot,
    ]);
  });
  return csvOf('match date season game result rank name score points won bot'.split(' '), rows);
}

/** Play goes on meanwhile, so the history is read only as far as the seasons had counted. */
async function fileWithoutReplays({ store }: HubContext, open: OpenClub): Promise<ClubFile> {
  const { id, room, club } = open;
  const members = await inBatches(rosterOf(club), async (member) => {
    const player = await readRecord(store, PLAYERS, member.id);
    return { ...member, tokenHashes: player ? hashesOf(player) : [] };
  });
  const seasons = await readSeasons(store, open);
  const careers = (await readRecord(store, CAREERS, id))?.careers ?? {};

  return {
    format: CLUB_FORMAT,
    formatVersion: CLUB_FORMAT_VERSION,
    name: room.name,
    // The schema passes on only its own fields.
    settings: settingsSchema.parse(room),
    members,
    barred: [...club.barred],
    seasons,
    careers: careersOf(club, careers),
    history: await readHistory(store, id, matchesIn({ seasons })),
    replays: [],
  };
}

function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

/** As many of the newest as fit. */
async function replaysWithin(
  hub: HubContext,
  room: string,
  last: number,
  maxBytes: number,
): Promise<{ replays: ClubFile['replays']; newestLeftOut?: number }> {
  const replays = [];
  let bytes = 0;
  for (const number of latest(last, REPLAYS_KEPT)) {
    const file = await readReplay(hub, numbered(room, number));
    if (!file) continue;
    bytes += bytesOf({ number, file }) + 1;
    if (bytes > maxBytes) return { replays: replays.reverse(), newestLeftOut: number };
    replays.push({ number, file });
    await nextTurn();
  }
  return { replays: replays.reverse() };
}
