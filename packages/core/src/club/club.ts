import { isGuest, type ClubMember, type ClubView, type PlayerId } from '../protocol/index.ts';
import { refuse, type Refusal } from '../refusal.ts';
import type { RoomDraft } from '../room/draft.ts';
import type { Arrival } from '../room/room-step.ts';
import type { Room } from '../room/room.ts';
import { foldName, looksLike } from '../text/index.ts';

/** What makes a room last. Its history and seasons grow, so the daemon keeps them beside it. */
export interface Club {
  readonly members: Readonly<Record<PlayerId, ClubMember>>;
  readonly barred: readonly { readonly id: PlayerId; readonly name: string }[];
  /** Between evenings: no match starts by itself until a member chooses or starts a game. */
  readonly isResting: boolean;
}

export type KnownClubMember = ClubMember & { readonly id: PlayerId };

export const NOT_A_CLUB = refuse('no-club', 'This room is not a club. Its host can make it one.');
export const MEMBERS_ONLY = refuse(
  'members-only',
  "That is for this club's members. Its founder or a co-host can add you.",
);

const GUEST_VIEW: ClubView = { members: {} };

export function clubViewOf(room: Room, id: PlayerId): ClubView | undefined {
  if (!room.club) return undefined;
  return isGuest(room, id) ? GUEST_VIEW : { members: room.club.members };
}

export function rosterOf({ members }: ClubView): KnownClubMember[] {
  return Object.entries(members).map(([id, member]) => ({ id, ...member }));
}

/** By the name that the club keeps, or else by the one that they have in the room tonight. */
export function clubMemberNamed(room: Room, name: string): KnownClubMember | Refusal {
  const isMeant = (other = ''): boolean => foldName(other) === foldName(name.trim());
  const roster = room.club ? rosterOf(room.club) : [];
  return (
    roster.find((member) => isMeant(member.name)) ??
    roster.find(({ id }) => id in room.members && isMeant(room.members[id]?.name)) ??
    refuse('unknown-member', 'No member of this club has that name.')
  );
}

const RANKS = { member: 1, cohost: 2, founder: 3 };

/** A guest has 0. Nobody may remove, bar or replace someone of their own rank or above. */
export function rankOf({ club }: { readonly club?: ClubView | undefined }, id: PlayerId): number {
  const role = club?.members[id]?.role;
  return role ? RANKS[role] : 0;
}

export function changeClub(draft: RoomDraft, changes: Partial<Club>): void {
  const { club } = draft.room;
  if (club) draft.change({ club: { ...club, ...changes } });
}

/** Why the club keeps this player out, if it does. */
export function turnAwayFromClub({ club }: Room, { id, name }: Arrival): Refusal | undefined {
  if (!club) return undefined;
  const isMember = id in club.members;
  if (!isMember && club.barred.some((bar) => bar.id === id || looksLike(bar.name, name))) {
    return refuse(
      'barred',
      'You are barred from that club. Its founder or a co-host can lift the bar.',
    );
  }

  const owner = rosterOf(club).find((member) => member.id !== id && looksLike(member.name, name));
  if (!owner || (isMember && looksLike(club.members[id]?.name ?? '', name))) return undefined;
  const cure =
    owner.role === 'founder'
      ? 'ask the operator to name you its founder again.'
      : 'come under another name, and ask a host to merge the two.';
  return refuse(
    'name-kept',
    `That club keeps the name ${owner.name} for a member. If that is you and your token is lost, ${cure}`,
  );
}
