import { refuse, type Refusal } from '@parlor/core';
import type { Club } from '@parlor/core/club';
import { createRoom, foldInvitation, type Room } from '@parlor/core/room';
import { readingsOf } from '@parlor/core/text';
import type { HubContext } from '../hub.ts';
import { savePlayer } from '../players/identity.ts';
import { updateDirectory } from '../rooms/directory.ts';
import { unsavedRoom, withChange } from '../rooms/live-room.ts';
import { INVITATIONS, LISTINGS, PLAYERS } from '../transactions/records.ts';
import { transact, type Transaction } from '../transactions/transaction.ts';
import { matchesIn, type ClubFile } from './club-file.ts';
import { summaryOf } from './club-step.ts';
import { addMembership, countClub, membershipRefusal } from './memberships.ts';
import { CAREERS, CLUBS, numbered, PAST_MATCHES, REPLAYS, SEASONS } from './records.ts';

/** One commit, so a club arrives whole or not at all. */
export function importClub(hub: HubContext, file: ClubFile): Promise<Refusal | undefined> {
  return transact(hub, async (transaction) => {
    const id = hub.entropy(8).toString('hex');
    const refusal =
      (await clashOf(transaction, file)) ??
      (await countClub(transaction, 1)) ??
      (await addMembers(hub, transaction, id, file));
    if (refusal) return refusal;

    const club = clubIn(file);
    await addRoom(hub, transaction, id, file, club);
    addRecords(hub, transaction, id, file, club);
    transaction.events.push({ client: 'server', action: 'Club imported', room: file.name });
    return undefined;
  });
}

async function clashOf(
  transaction: Transaction,
  { name, settings }: ClubFile,
): Promise<Refusal | undefined> {
  for (const reading of readingsOf(name)) {
    if (await transaction.get(LISTINGS, reading)) {
      return refuse('name-taken', `This daemon has a room or club called ${name} already.`);
    }
  }
  const { invitation } = settings;
  const isTaken = invitation && (await transaction.get(INVITATIONS, foldInvitation(invitation)));
  return isTaken
    ? refuse('code-taken', "Another room here has that club's invitation code.")
    : undefined;
}

/** An identity that this daemon has already stays as it is, so a file cannot take one over. */
async function addMembers(
  hub: HubContext,
  transaction: Transaction,
  room: string,
  { members }: ClubFile,
): Promise<Refusal | undefined> {
  for (const { id, name, tokenHashes } of members) {
    const refusal = await membershipRefusal(transaction, id, name);
    if (refusal) return refusal;
    await addMembership(transaction, id, room);

    const [tokenHash, ...otherTokenHashes] = tokenHashes;
    if (tokenHash === undefined || (await transaction.get(PLAYERS, id))) continue;
    const absent = {
      room: null,
      connection: null,
      holdsSeat: true,
      lastCommand: 0,
      wasKicked: false,
    };
    savePlayer(hub, transaction, id, { name, tokenHash, otherTokenHashes, ...absent });
  }
  return undefined;
}

function clubIn({ members, barred }: ClubFile): Club {
  const byId = Object.fromEntries(members.map(({ id, name, role }) => [id, { name, role }]));
  return { members: byId, barred, isResting: true };
}

async function addRoom(
  hub: HubContext,
  transaction: Transaction,
  id: string,
  { name, settings }: ClubFile,
  club: Club,
): Promise<void> {
  const secret = hub.entropy(32).toString('hex');
  const empty = createRoom({ name, secret, host: '', isInformal: false }, hub.games);
  const game = hub.games.find((known) => known.id === settings.game)?.id ?? null;
  const room: Room = { ...empty, ...settings, game, club };

  const live = unsavedRoom(id, empty);
  const at = hub.time.now();
  const cause = { at, input: { type: 'wake' }, founded: room } as const;
  const record = { ...live.record, room, at };
  transaction.write(withChange(live, { record, cause, lines: [], wakeAt: null }).write);
  await updateDirectory(transaction, live, room, hub.games);
}

function addRecords(
  hub: HubContext,
  transaction: Transaction,
  id: string,
  file: ClubFile,
  club: Club,
): void {
  const { name, seasons, careers, history, replays } = file;
  transaction.put(CLUBS, id, {
    ...summaryOf(name, club),
    matches: matchesIn(file),
    season: seasons.length,
    activeAt: history.at(-1)?.endedAt ?? Math.round(hub.clock.wall()),
  });
  transaction.put(CAREERS, id, { careers });
  seasons.forEach((season, index) => transaction.put(SEASONS, numbered(id, index + 1), season));
  for (const match of history) transaction.put(PAST_MATCHES, numbered(id, match.number), match);
  for (const replay of replays)
    transaction.put(REPLAYS, numbered(id, replay.number), { file: replay.file });
}
