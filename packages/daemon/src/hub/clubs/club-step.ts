// Keeps a club's records in step with its room. They share a commit, so a match counts exactly once.
import { isRefusal, refuse, type Refusal } from '@parlor/core';
import * as rules from '@parlor/core/club';
import { MATCHES_KEPT, MAX_SEASONS, NEW_SEASON, REPLAYS_KEPT, type Club } from '@parlor/core/club';
import type { PastMatch, PlayerId } from '@parlor/core/protocol';
import { gameOf, playersBeaten } from '@parlor/core/room';
import type { AddressedLine, RoomInput, RoomStep } from '@parlor/core/room';
import type { HubContext } from '../hub.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { RecordKind } from '../transactions/records.ts';
import type { Transaction } from '../transactions/transaction.ts';
import { addMembership, countClub, membershipRefusal, removeMembership } from './memberships.ts';
import { CAREERS, CLUBS, inBatches, latest, numbered, PAST_MATCHES } from './records.ts';
import { REPLAYS, SEASONS, type ClubRecord, type Replay } from './records.ts';

interface ClubStep {
  readonly hub: HubContext;
  readonly transaction: Transaction;
  /** As it was before the step. */
  readonly live: LiveRoom;
  readonly input: RoomInput;
  readonly step: RoomStep;
}

/** Resolves to the lines that follow from it, or to the limit that it would pass. */
export async function updateClubRecords(at: ClubStep): Promise<AddressedLine[] | Refusal> {
  const { hub, transaction, live, input, step } = at;
  const before = live.record.room.club;
  const { club, name } = step.room;
  if (!club) {
    if (before) await deleteClubRecords(hub, transaction, live.id, Object.keys(before.members));
    return [];
  }

  const endsSeason = input.type === 'command' && input.command.type === 'endSeason';
  const hasNewRoster = club.members !== before?.members;
  if (!hasNewRoster && !step.ended && !endsSeason) return [];

  const stored = await transaction.get(CLUBS, live.id);
  const founded = { matches: 0, season: 1, activeAt: Math.round(hub.clock.wall()) };
  let record: ClubRecord = { ...founded, ...stored, ...summaryOf(name, club) };

  const refusal = hasNewRoster ? await updateRoster(at, club, record) : undefined;
  if (refusal) return refusal;
  if (step.ended) record = await addMatch(at, club, record, step.ended);
  const lines = endsSeason ? await closeSeason(at, record) : [];
  if (isRefusal(lines)) return lines;

  transaction.put(CLUBS, live.id, { ...record, season: record.season + Number(endsSeason) });
  return lines;
}

export function summaryOf(
  name: string,
  club: Club,
): Pick<ClubRecord, 'name' | 'founder' | 'members'> {
  const roster = rules.rosterOf(club);
  const founder = roster.find(({ role }) => role === 'founder')?.name ?? '';
  return { name, founder, members: roster.length };
}

async function updateRoster(
  { hub, transaction, live, step }: ClubStep,
  club: Club,
  record: ClubRecord,
): Promise<Refusal | undefined> {
  const before = live.record.room.club;
  for (const { id, name } of rules.rosterOf(club)) {
    if (before?.members[id]) continue;
    // The end of a match cannot be refused.
    const refusal = step.ended ? undefined : await membershipRefusal(transaction, id, name);
    if (refusal) return refusal;
    await addMembership(transaction, id, live.id);
  }
  if (!before) return countClub(transaction, 1);

  const leavers = Object.keys(before.members).filter((id) => !(id in club.members));
  if (leavers.length === 0) return undefined;
  for (const id of leavers) await removeMembership(hub, transaction, id, live.id);

  const { merged } = step;
  const careers = (await transaction.get(CAREERS, live.id))?.careers ?? {};
  transaction.put(CAREERS, live.id, { careers: rules.careersOf(club, careers, merged) });

  const id = numbered(live.id, record.season);
  const season = await transaction.get(SEASONS, id);
  const heir = merged && club.members[merged.into];
  if (season && heir) transaction.put(SEASONS, id, rules.mergedSeason(season, merged, heir.name));
  return undefined;
}

/** A match in which no member played is no part of the club's history. */
async function addMatch(
  { hub, transaction, live }: ClubStep,
  club: Club,
  record: ClubRecord,
  { sitting, outcome }: NonNullable<RoomStep['ended']>,
): Promise<ClubRecord> {
  const { game, gameVersion, opening, botSeats, players } = sitting;
  if (!players.some((id) => id in club.members)) return record;

  const beaten = playersBeaten(outcome.standings);
  const finishes = outcome.standings.map(({ seat, rank, score, won }, place) => {
    const id = players[seat] ?? '';
    const name = club.members[id]?.name ?? opening.names[seat] ?? '';
    return {
      id,
      name,
      rank,
      score,
      won,
      points: beaten[place] ?? 0,
      isBot: botSeats.includes(seat),
    };
  });
  const match: PastMatch = {
    number: record.matches + 1,
    endedAt: Math.round(hub.clock.wall()),
    season: record.season,
    game,
    title: gameOf(sitting, hub.games).title,
    headline: outcome.headline,
    standings: finishes
      .slice(0, rules.MAX_CLUB_MEMBERS)
      .map(({ id: _id, ...standing }) => standing),
  };

  const span = [live.record.runningSince, live.seq + 1] as const;
  const source = { room: live.id, span, game, gameVersion, opening, botSeats };
  await addToHistory(transaction, live.id, match, { source });

  const seasonId = numbered(live.id, record.season);
  const season = (await transaction.get(SEASONS, seasonId)) ?? NEW_SEASON;
  const people = finishes.filter(({ isBot }) => !isBot);
  transaction.put(SEASONS, seasonId, rules.seasonAfter(season, people, club));

  const careers = (await transaction.get(CAREERS, live.id))?.careers ?? {};
  const members = people.filter(({ id }) => id in club.members);
  transaction.put(CAREERS, live.id, { careers: rules.careersAfter(careers, game, members) });
  return { ...record, matches: match.number, activeAt: match.endedAt };
}

async function addToHistory(
  transaction: Transaction,
  room: string,
  match: PastMatch,
  replay: Replay,
): Promise<void> {
  const { number } = match;
  const id = numbered(room, number);
  await Promise.all([transaction.get(PAST_MATCHES, id), transaction.get(REPLAYS, id)]);
  transaction.put(PAST_MATCHES, id, match);
  transaction.put(REPLAYS, id, replay);

  if (number > REPLAYS_KEPT)
    await transaction.remove(REPLAYS, numbered(room, number - REPLAYS_KEPT));
  if (number > MATCHES_KEPT)
    await transaction.remove(PAST_MATCHES, numbered(room, number - MATCHES_KEPT));
}

async function closeSeason(
  { hub, transaction, live }: ClubStep,
  { season: number }: ClubRecord,
): Promise<AddressedLine[] | Refusal> {
  const id = numbered(live.id, number);
  const season = await transaction.get(SEASONS, id);
  if (!season?.matches) return refuse('empty-season', 'This season has had no match yet.');
  if (number >= MAX_SEASONS) {
    return refuse('too-many-seasons', `A club has at most ${MAX_SEASONS} seasons.`);
  }

  transaction.put(SEASONS, id, { ...season, closedAt: Math.round(hub.clock.wall()) });
  const text = `Season ${number} is over: ${rules.describeChampions(rules.championsOf(season))}`;
  return [{ to: 'everyone', line: { text, tone: 'heading' } }];
}

export async function deleteClubRecords(
  hub: HubContext,
  transaction: Transaction,
  room: string,
  members: readonly PlayerId[],
): Promise<void> {
  const { matches = 0, season = 1 } = (await transaction.get(CLUBS, room)) ?? {};
  const removeLatest = (kind: RecordKind<unknown>, last: number, count: number): Promise<unknown> =>
    inBatches(latest(last, count), (number) => transaction.remove(kind, numbered(room, number)));

  await removeLatest(PAST_MATCHES, matches, MATCHES_KEPT);
  await removeLatest(REPLAYS, matches, REPLAYS_KEPT);
  await removeLatest(SEASONS, season, MAX_SEASONS);
  await transaction.remove(CAREERS, room);
  await transaction.remove(CLUBS, room);
  for (const id of members) await removeMembership(hub, transaction, id, room);
  await countClub(transaction, -1);
}
