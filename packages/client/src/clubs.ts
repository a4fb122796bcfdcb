// What the home screen, the lobby and the menu say of clubs.
import { ROLE_NAMES, rosterOf } from '@parlor/core/club';
import { isGuest, type ClubFacts, type ClubRole, type RoomListing } from '@parlor/core/protocol';
import { counted, listed } from '@parlor/core/text';
import type { Situation } from './situation.ts';

export type ClubListing = ClubFacts['clubs']['clubs'][number];

/** More absent members than this are only counted. */
const MOST_MISSED = 4;

/** `founder · 3 here`. */
export function clubFacts({ role, people }: ClubListing): string {
  return `${ROLE_NAMES[role]} · ${people === 0 ? 'nobody' : people} here`;
}

/** The open rooms that are not listed among the player's clubs already. */
export function roomsBesides(
  clubs: readonly ClubListing[],
  rooms: readonly RoomListing[],
): RoomListing[] {
  return rooms.filter((room) => !clubs.some(({ name }) => name === room.name));
}

export function roleIn({ room, you }: Situation): ClubRole | undefined {
  return room.club?.members[you.id]?.role;
}

/** Who of the club has come, for its lobby. Null in a plain room. */
export function attendance({ room, you }: Situation): string | null {
  if (!room.club) return null;
  if (isGuest(room, you.id)) return 'you are a guest';

  const roster = rosterOf(room.club);
  const missed = roster.filter(({ id }) => !(id in room.members)).map(({ name }) => name);
  const members = counted(roster.length, 'member');
  if (missed.length === 0) return roster.length === 1 ? members : `all ${members} are here`;
  if (missed.length <= MOST_MISSED) return `${members}, all here but ${listed(missed)}`;
  return `${roster.length - missed.length} of ${members} here`;
}

/** The entry that opens the club's menu, for whoever has a use for it. */
export function clubEntry({ room, may }: Situation): { label: string; help: string } | null {
  if (room.club) return { label: 'Club', help: 'The season, history and members.' };
  if (!may('setClub')) return null;
  return { label: 'Make it a club', help: 'Keep this room and its scores from week to week.' };
}
