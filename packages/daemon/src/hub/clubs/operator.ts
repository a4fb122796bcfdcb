import { isRefusal, refuse, type Refusal } from '@parlor/core';
import { clubMemberNamed, MAX_CLUBS } from '@parlor/core/club';
import type { RoomInput } from '@parlor/core/room';
import { cleanText, counted, foldName } from '@parlor/core/text';
import type { ClubOperator } from '../contract.ts';
import type { HubContext } from '../hub.ts';
import { lastHolder } from '../players/names.ts';
import { refuseOnError } from '../refusals.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import { transactInRoom } from '../rooms/room-transaction.ts';
import { takeStep } from '../rooms/take-step.ts';
import { LISTINGS, readIndex } from '../transactions/records.ts';
import { transact, type Transaction } from '../transactions/transaction.ts';
import { matchesIn, MAX_CLUB_FILE_BYTES, parseClubFile } from './club-file.ts';
import { damagedClubNamed, deleteDamagedClub, exportDamagedClub } from './damaged.ts';
import { exportClub } from './export.ts';
import { importClub } from './import.ts';
import { openClub } from './reading.ts';
import { ALL_CLUBS, CLUBS } from './records.ts';

export function clubOperatorOf(hub: HubContext): ClubOperator {
  return {
    list: async () =>
      (await readIndex(hub.store, CLUBS, ALL_CLUBS, MAX_CLUBS)).map(({ value }) => value),

    export: (name, what) =>
      refuseOnError(hub, async () => {
        const live = await transact(hub, (transaction) => clubNamed(hub, transaction, name));
        const open = isRefusal(live) ? null : await openClub(hub, live);
        if (open) return exportClub(hub, open, what, MAX_CLUB_FILE_BYTES);

        const damaged = await damagedClubNamed(hub, name);
        return damaged ? exportDamagedClub(hub, damaged, what) : unknownClub(name);
      }),

    import: (text) =>
      refuseOnError(hub, async () => {
        const file = parseClubFile(text, hub.games);
        if (isRefusal(file)) return file;
        const size = `${counted(file.members.length, 'member')} and ${counted(matchesIn(file), 'match', 'matches')}`;
        return (await importClub(hub, file)) ?? `Imported ${file.name}, with ${size}.`;
      }),

    delete: (name) =>
      refuseOnError(hub, async () => {
        const live = await stepClub(hub, name, async () => ({ type: 'disband' }));
        if (!isRefusal(live)) return `Deleted the club ${live.record.room.name}.`;

        const damaged = live.code === 'unknown-club' && (await damagedClubNamed(hub, name));
        if (!damaged) return live;
        await deleteDamagedClub(hub, damaged);
        return `Deleted the club ${damaged.record.name}.`;
      }),

    async nameFounder(name, player) {
      const live = await stepClub(hub, name, (transaction, club) =>
        newFounder(transaction, club, player),
      );
      return isRefusal(live) ? live : `${player} is now the founder of ${live.record.room.name}.`;
    },
  };
}

function unknownClub(name: string): Refusal {
  return refuse(
    'unknown-club',
    `There is no club called ${cleanText(name)}. "game-daemon clubs" lists them.`,
  );
}

async function clubNamed(
  hub: HubContext,
  transaction: Transaction,
  name: string,
): Promise<LiveRoom | Refusal> {
  const listing = await transaction.get(LISTINGS, foldName(cleanText(name).trim()));
  const live = listing && (await hub.rooms.open(transaction, listing.room));
  return live?.record.room.club ? live : unknownClub(name);
}

function stepClub(
  hub: HubContext,
  name: string,
  inputFor: (transaction: Transaction, live: LiveRoom) => Promise<RoomInput | Refusal>,
): Promise<LiveRoom | Refusal> {
  return refuseOnError(hub, () =>
    transactInRoom(hub, async (transaction) => {
      const live = await clubNamed(hub, transaction, name);
      if (isRefusal(live)) return live;
      const input = await inputFor(transaction, live);
      return isRefusal(input) ? input : takeStep(hub, transaction, live, { input });
    }),
  );
}

/** A member, or else whoever had that name last on this daemon: the founder's new identity, say. */
async function newFounder(
  transaction: Transaction,
  { record }: LiveRoom,
  name: string,
): Promise<RoomInput | Refusal> {
  const member = clubMemberNamed(record.room, name);
  if (!isRefusal(member) && member.role !== 'founder') {
    return { type: 'nameFounder', id: member.id, name: member.name };
  }

  const holder = await lastHolder(transaction, cleanText(name));
  if (!isRefusal(member) && (holder?.id ?? member.id) === member.id) {
    return refuse(
      'founder',
      `${member.name} is the founder already. If their token is lost, have them connect first.`,
    );
  }
  return holder
    ? { type: 'nameFounder', id: holder.id, name: holder.player.name }
    : refuse('unknown-player', `No member or player is called ${cleanText(name)}.`);
}
