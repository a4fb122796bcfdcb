import { isGuest, mayChangeKept, mayCommand } from '../protocol/index.ts';
import type { ClubCommand, KnownMember, RoomCommand } from '../protocol/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import type { RoomDraft } from '../room/draft.ts';
import { humansOf, memberNamed } from '../room/members.ts';
import type { Room } from '../room/room.ts';
import { MEMBERS_ONLY, NOT_A_CLUB, rankOf, type Club } from './club.ts';
import { MAX_CLUB_MEMBERS } from './limits.ts';
import { changeMember, leaveClub, mergeMember } from './membership.ts';
import { CLUB_FULL, FOUNDER_ONLY, OUTRANKED } from './membership.ts';

export const HOSTS_ONLY = refuse('not-host', "Only the club's founder or a co-host can do that.");

const UNCONFIRMED = refuse(
  'confirm',
  "This deletes the club's members, history and seasons for good. " +
    'To save them first: CLUBEXPORT json. To go on: CLUB off confirm',
);

export function runClubCommand(
  draft: RoomDraft,
  member: KnownMember,
  command: ClubCommand,
): Refusal | undefined {
  const { club } = draft.room;
  if (command.type === 'setClub' && command.on) {
    return club ? refuse('club', 'This room is a club already.') : found(draft, member);
  }
  if (!club) return NOT_A_CLUB;

  switch (command.type) {
    case 'setClub':
      if (club.members[member.id]?.role !== 'founder') return FOUNDER_ONLY;
      return command.confirmed ? disband(draft) : UNCONFIRMED;
    case 'changeMember':
      return changeMember(draft, club, member, command);
    case 'mergeMember':
      return mergeMember(draft, club, member, command);
    case 'leaveClub':
      return leaveClub(draft, member);
    case 'endSeason':
      // The daemon has the table, so it names the champion.
      return draft.room.running ? refuse('match-running', 'End it between matches.') : undefined;
  }
}

/** Everyone who is here belongs from the start. */
function found(draft: RoomDraft, founder: KnownMember): Refusal | undefined {
  const people = humansOf(draft.room);
  if (people.length > MAX_CLUB_MEMBERS) return CLUB_FULL;

  const members: Club['members'] = Object.fromEntries(
    people.map(({ id, name }) => [id, { name, role: id === founder.id ? 'founder' : 'member' }]),
  );
  draft.change({ club: { members, barred: [], isResting: false } });
  draft.announce(`${draft.room.name} is now a club: it keeps its members, settings and scores`);
  draft.log('Club founded', founder);
  return undefined;
}

export function disband(draft: RoomDraft): undefined {
  const { club: _club, ...room } = draft.room;
  draft.room = room;
  draft.change({});
  draft.announce(`${draft.room.name} is no longer a club, and closes when everyone has left`);
  draft.events.push({ action: 'Club ended' });
}

/** Says why a club does not let this player give a command that `mayCommand` refuses. */
export function refusalInClub(
  room: Room,
  { id }: KnownMember,
  { type }: RoomCommand,
): Refusal | undefined {
  if (isGuest(room, id)) return MEMBERS_ONLY;
  return room.club && !mayCommand({ ...room, host: id }, id, type) ? HOSTS_ONLY : undefined;
}

/** A host's commands about another player give way to the club's ranks. */
export function rankRefusal(
  room: Room,
  by: KnownMember,
  command: RoomCommand,
): Refusal | undefined {
  if (!room.club || (command.type !== 'kick' && command.type !== 'handOver')) return undefined;
  const other = memberNamed(room, command.name);
  if (isRefusal(other) || other.isBot) return undefined;

  if (command.type === 'kick') {
    return rankOf(room, other.id) > rankOf(room, by.id) ? OUTRANKED : undefined;
  }
  if (mayChangeKept(room, by.id) && !mayChangeKept(room, other.id)) {
    return refuse('unfit-host', `Make ${other.name} a co-host of the club first.`);
  }
  return isGuest(room, other.id) ? refuse('unfit-host', 'A guest cannot host a club.') : undefined;
}
