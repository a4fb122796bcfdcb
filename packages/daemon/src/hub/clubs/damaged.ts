// What the operator can still do with a club whose room was set aside.
import { refuse, type Refusal } from '@parlor/core';
import { MAX_CLUBS } from '@parlor/core/club';
import type { ClubFacts } from '@parlor/core/protocol';
import { foldName } from '@parlor/core/text';
import type { HubContext } from '../hub.ts';
import { readIndex } from '../transactions/records.ts';
import { transact } from '../transactions/transaction.ts';
import { MAX_CLUB_FILE_BYTES } from './club-file.ts';
import { deleteClubRecords } from './club-step.ts';
import { exportTable, type ExportKind } from './export.ts';
import type { StoredClub } from './reading.ts';
import { ALL_CLUBS, CAREERS, CLUBS } from './records.ts';

const NO_WHOLE_EXPORT = refuse(
  'damaged-club',
  "That club's members and settings are damaged. Save its tables with --csv season and " +
    '--csv history, or restore a backup.',
);

/** By its name as it is listed, or as it was. */
export async function damagedClubNamed(hub: HubContext, name: string): Promise<StoredClub | null> {
  const names = [name.trim(), `${name.trim()} (damaged)`].map(foldName);
  const clubs = await readIndex(hub.store, CLUBS, ALL_CLUBS, MAX_CLUBS);
  const found = clubs.find(({ value }) => value.isDamaged && names.includes(foldName(value.name)));
  return found ? { id: found.id, record: found.value } : null;
}

export async function exportDamagedClub(
  hub: HubContext,
  club: StoredClub,
  what: ExportKind,
): Promise<ClubFacts['exportClub'] | Refusal> {
  return what === 'json'
    ? NO_WHOLE_EXPORT
    : exportTable(hub.store, club, what, MAX_CLUB_FILE_BYTES);
}

/** The roster is lost, so only the members who have played are known, by their careers. */
export function deleteDamagedClub(hub: HubContext, { id }: StoredClub): Promise<void> {
  return transact(hub, async (transaction) => {
    if (!(await transaction.get(CLUBS, id))) return;
    const careers = (await transaction.get(CAREERS, id))?.careers ?? {};
    await deleteClubRecords(hub, transaction, id, Object.keys(careers));
  });
}
