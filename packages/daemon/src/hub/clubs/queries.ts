import { isRefusal, refuse, type Refusal } from '@parlor/core';
import * as rules from '@parlor/core/club';
import { HISTORY_PAGE, MATCHES_KEPT, NEW_SEASON, REPLAYS_KEPT } from '@parlor/core/club';
import { isGuest, mayChangeKept } from '@parlor/core/protocol';
import type { ClubFacts, ClubQuery, PlayerId } from '@parlor/core/protocol';
import { NOT_IN_ROOM } from '@parlor/core/room';
import { counted } from '@parlor/core/text';
import type { TokenBuckets } from '@parlor/node';
import type { PlayerConnection } from '../connection.ts';
import type { HubContext } from '../hub.ts';
import { currentRoom } from '../rooms/room-transaction.ts';
import { readRecord } from '../transactions/records.ts';
import { exportClub } from './export.ts';
import { openClub, readMatches, type OpenClub } from './reading.ts';
import { CAREERS, latest, MEMBERSHIPS, numbered, SEASONS } from './records.ts';
import { readReplay } from './replays.ts';

/** Leaves room for the message around it, which a client reads only up to its limit. */
const MAX_SENT_BYTES = 16 * 2 ** 20;

const TOO_MANY_EXPORTS = refuse(
  'too-fast',
  'This club has been exported too often. Wait a moment.',
);

/** `exports` is the rate at which each club may be exported. */
export async function answerAboutClubs(
  hub: HubContext,
  exports: TokenBuckets,
  connection: PlayerConnection,
  query: ClubQuery,
): Promise<ClubFacts[ClubQuery['type']] | Refusal> {
  const { player } = connection;
  if (query.type === 'clubs') return { clubs: await listClubs(hub, player) };

  const live = await currentRoom(hub, connection);
  if (!live) return NOT_IN_ROOM;
  const open = await openClub(hub, live);
  if (!open) return rules.NOT_A_CLUB;
  if (isGuest(open.room, player)) return rules.MEMBERS_ONLY;

  switch (query.type) {
    case 'members':
      return membersOf(open);
    case 'history':
      return historyPage(hub, open, query.page ?? 1);
    case 'replay':
      return replayOf(hub, open, query.number);
    case 'season':
      return seasonOf(hub, open, query.number ?? open.record.season);
    case 'career':
      return careerOf(hub, open, query.name ?? open.club.members[player]?.name ?? '');
    case 'exportClub':
      if (query.what === 'json' && !mayChangeKept(open.room, player)) return rules.HOSTS_ONLY;
      if (!exports.of(open.id).take(hub.clock.monotonic())) return TOO_MANY_EXPORTS;
      return exportClub(hub, open, query.what, MAX_SENT_BYTES);
  }
}

async function listClubs(hub: HubContext, player: PlayerId): Promise<ClubFacts['clubs']['clubs']> {
  const ids = (await readRecord(hub.store, MEMBERSHIPS, player))?.rooms ?? [];
  const rooms = await Promise.all(ids.map((room) => currentRoom(hub, { room })));
  return rooms.flatMap((live) => {
    const role = live?.record.room.club?.members[player]?.role;
    return live && role
      ? { name: live.record.room.name, role, people: live.record.links.length }
      : [];
  });
}

function membersOf({ room, club }: OpenClub): ClubFacts['members'] {
  const members = rules
    .rosterOf(club)
    .sort((one, other) => rules.rankOf(room, other.id) - rules.rankOf(room, one.id))
    .map(({ id, name, role }) => ({ name, role, isHere: id in room.members }));
  return { members, barred: club.barred.map(({ name }) => name) };
}

async function historyPage(
  { store }: HubContext,
  { id, record }: OpenClub,
  page: number,
): Promise<ClubFacts['history'] | Refusal> {
  const pages = Math.max(1, Math.ceil(Math.min(record.matches, MATCHES_KEPT) / HISTORY_PAGE));
  if (page > pages) return refuse('no-page', `The history has ${counted(pages, 'page')}.`);

  const numbers = latest(record.matches - (page - 1) * HISTORY_PAGE, HISTORY_PAGE);
  return { page, pages, matches: await readMatches(store, id, numbers) };
}

async function replayOf(
  hub: HubContext,
  { id, record }: OpenClub,
  number: number,
): Promise<ClubFacts['replay'] | Refusal> {
  if (number > record.matches) {
    return refuse('no-match', `The club has had ${counted(record.matches, 'match', 'matches')}.`);
  }
  const file = await readReplay(hub, numbered(id, number));
  if (file) return { number, file };
  return refuse(
    'old-match',
    `That match has no replay. A club keeps those of its last ${REPLAYS_KEPT}, up to 1 MiB each.`,
  );
}

async function seasonOf(
  { store }: HubContext,
  { id, record }: OpenClub,
  number: number,
): Promise<ClubFacts['season'] | Refusal> {
  const seasons = record.season;
  if (number > seasons) return refuse('no-season', `The club is in season ${seasons}.`);

  const season = (await readRecord(store, SEASONS, numbered(id, number))) ?? NEW_SEASON;
  const { matches, closedAt } = season;
  const champions = closedAt === null ? [] : rules.championsOf(season);
  return { number, seasons, matches, closedAt, champions, table: rules.tableOf(season) };
}

async function careerOf(
  { store, games }: HubContext,
  { id, room, club }: OpenClub,
  name: string,
): Promise<ClubFacts['career'] | Refusal> {
  const member = rules.clubMemberNamed(room, name);
  if (isRefusal(member)) return member;

  const careers = (await readRecord(store, CAREERS, id))?.careers ?? {};
  const titleOf = (game: string): string => games.find((known) => known.id === game)?.title ?? game;
  return rules.careerOf(careers, club, member.id, titleOf);
}
