// Who belongs to a club, and in which role.
import type { ClubRole, CommandOf, KnownMember, PlayerId } from '../protocol/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { depart, expel } from '../room/departures.ts';
import type { RoomDraft } from '../room/draft.ts';
import { withAuthorMerged } from '../room/library.ts';
import { memberNamed, memberWithId } from '../room/members.ts';
import type { Room } from '../room/room.ts';
import { foldName, looksLike } from '../text/index.ts';
import { changeClub, clubMemberNamed, NOT_A_CLUB, rankOf, rosterOf, type Club } from './club.ts';
import { MAX_BARRED, MAX_CLUB_MEMBERS } from './limits.ts';

type Player = Pick<KnownMember, 'id' | 'name'>;

export const CLUB_FULL = refuse('club-full', `A club has at most ${MAX_CLUB_MEMBERS} members.`);
export const FOUNDER_ONLY = refuse('not-founder', "Only the club's founder can do that.");
export const OUTRANKED = refuse('outranked', 'Their standing in this club is as high as yours.');
const NO_BOTS = refuse('not-a-person', 'A bot cannot belong to a club, or be barred from one.');
const FOUNDER_STAYS = refuse(
  'founder-stays',
  'A club needs its founder. Make another member the founder first, or end the club.',
);

export function enrolmentRefusal({ club }: Room, { name }: Player): Refusal | undefined {
  const roster = club ? rosterOf(club) : [];
  if (roster.length >= MAX_CLUB_MEMBERS) return CLUB_FULL;
  const isKept = roster.some((member) => looksLike(member.name, name));
  return isKept ? refuse('name-kept', `The club keeps the name ${name} for a member.`) : undefined;
}

export function enrol(draft: RoomDraft, player: Player): undefined {
  setRole(draft, player, 'member');
  draft.announce(`${player.name} is now a member of the club`);
}

function setRole(draft: RoomDraft, { id, name }: Player, role: ClubRole): void {
  changeClub(draft, { members: { ...draft.room.club?.members, [id]: { name, role } } });
}

function strikeOff(draft: RoomDraft, id: PlayerId): void {
  const { [id]: _struck, ...members } = draft.room.club?.members ?? {};
  changeClub(draft, { members });
}

export function changeMember(
  draft: RoomDraft,
  club: Club,
  by: KnownMember,
  { change, name }: CommandOf<'changeMember'>,
): Refusal | undefined {
  if (change === 'add') return add(draft, club, name);
  if (change === 'bar') return bar(draft, club, by, name);
  if (change === 'unbar') return unbar(draft, club, name);

  const member = clubMemberNamed(draft.room, name);
  if (isRefusal(member)) return member;
  if (change === 'remove')
    return member.id === by.id ? leaveClub(draft, by) : remove(draft, by, member);
  if (club.members[by.id]?.role !== 'founder') return FOUNDER_ONLY;
  if (member.id === by.id) return FOUNDER_STAYS;
  if (change === 'founder') return nameFounder(draft, member);

  setRole(draft, member, change === 'cohost' ? 'cohost' : 'member');
  draft.announce(`${member.name} is ${change === 'cohost' ? 'now' : 'no longer'} a co-host`);
  return undefined;
}

function personNamed(room: Room, name: string): KnownMember | Refusal {
  const person = memberNamed(room, name);
  return !isRefusal(person) && person.isBot ? NO_BOTS : person;
}

function add(draft: RoomDraft, club: Club, name: string): Refusal | undefined {
  const guest = personNamed(draft.room, name);
  if (isRefusal(guest)) return guest;
  if (guest.id in club.members) return refuse('member', `${guest.name} is a member already.`);
  return enrolmentRefusal(draft.room, guest) ?? enrol(draft, guest);
}

function remove(draft: RoomDraft, by: KnownMember, member: Player): Refusal | undefined {
  if (rankOf(draft.room, member.id) >= rankOf(draft.room, by.id)) return OUTRANKED;
  strikeOff(draft, member.id);
  draft.announce(`${member.name} is no longer a member of the club`);
  return undefined;
}

export function leaveClub(draft: RoomDraft, member: KnownMember): Refusal | undefined {
  if (draft.room.club?.members[member.id]?.role === 'founder') return FOUNDER_STAYS;
  strikeOff(draft, member.id);
  return depart(draft, member, 'left', `${member.name} left the club`);
}

function bar(draft: RoomDraft, club: Club, by: KnownMember, name: string): Refusal | undefined {
  const member = clubMemberNamed(draft.room, name);
  const player = isRefusal(member) ? personNamed(draft.room, name) : member;
  if (isRefusal(player)) return player;
  if (rankOf(draft.room, player.id) >= rankOf(draft.room, by.id)) return OUTRANKED;
  if (club.barred.length >= MAX_BARRED) {
    return refuse('too-many-bars', `A club bars at most ${MAX_BARRED} players. Lift a bar first.`);
  }

  strikeOff(draft, player.id);
  changeClub(draft, { barred: [...club.barred, { id: player.id, name: player.name }] });
  draft.announce(`${player.name} is barred from the club`);
  const present = memberWithId(draft.room, player.id);
  return present && expel(draft, present, by);
}

function unbar(draft: RoomDraft, club: Club, name: string): Refusal | undefined {
  const lifted = club.barred.find((bar) => foldName(bar.name) === foldName(name.trim()));
  if (!lifted) return refuse('unknown-player', 'Nobody of that name is barred from this club.');

  changeClub(draft, { barred: club.barred.filter((bar) => bar !== lifted) });
  draft.change({ barred: draft.room.barred.filter(({ id }) => id !== lifted.id) }, []);
  draft.announce(`${lifted.name} may come back`);
  return undefined;
}

/**
 * The founder so far stays on as a co-host. The operator may name someone who is no member, and one
 * who has the founder's name is taken for the founder with a new token.
 */
export function nameFounder(draft: RoomDraft, player: Player): Refusal | undefined {
  const roster = draft.room.club ? rosterOf(draft.room.club) : [];
  const member = roster.find(({ id }) => id === player.id);
  const founder = roster.find(({ role }) => role === 'founder');
  if (!founder) return NOT_A_CLUB;

  if (!member && foldName(founder.name) === foldName(player.name)) {
    replace(draft, founder, player, 'founder');
  } else {
    const refusal = member ? undefined : enrolmentRefusal(draft.room, player);
    if (refusal) return refusal;
    setRole(draft, founder, 'cohost');
    setRole(draft, member ?? player, 'founder');
  }
  draft.announce(`${player.name} is now the club's founder`);
  return undefined;
}

/** The new identity gets the name of the one that was lost, and the higher of their roles. */
export function mergeMember(
  draft: RoomDraft,
  club: Club,
  by: KnownMember,
  { name, into }: CommandOf<'mergeMember'>,
): Refusal | undefined {
  const { room } = draft;
  const lost = clubMemberNamed(room, name);
  if (isRefusal(lost)) return lost;
  const heir = personNamed(room, into);
  if (isRefusal(heir)) return heir;

  const held = memberWithId(room, lost.id);
  if (held && !held.isAway) return refuse('not-lost', `${lost.name} is here, so is not lost.`);
  if (heir.id === lost.id) return refuse('self', 'Name the lost member, and then the newcomer.');
  if (room.running) return refuse('match-running', 'Merge members between matches.');
  const isAbove = (id: PlayerId): boolean => rankOf(room, by.id) > rankOf(room, id);
  if (!isAbove(lost.id) || !(heir.id === by.id || isAbove(heir.id))) return OUTRANKED;

  const own = rankOf(room, heir.id) > rankOf(room, lost.id) ? club.members[heir.id] : undefined;
  replace(draft, lost, heir, (own ?? lost).role);
  draft.announce(`${heir.name} is ${lost.name}, and has their place in the club again`);
  return undefined;
}

function replace(draft: RoomDraft, lost: Player, heir: Player, role: ClubRole): void {
  const held = memberWithId(draft.room, lost.id);
  strikeOff(draft, lost.id);
  setRole(draft, { id: heir.id, name: lost.name }, role);
  if (held) depart(draft, held, 'lapsed');
  const { library } = draft.room;
  if (library) draft.change({ library: withAuthorMerged(library, lost.id, heir.id) }, []);
  draft.merged = { from: lost.id, into: heir.id };
}
