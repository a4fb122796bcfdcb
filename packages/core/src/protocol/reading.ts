import { refuse, type Refusal } from '../refusal.ts';
import type { ClubView } from './clubs.ts';
import type { RoomCommand } from './commands.ts';
import type { Member, PlayerId, RoomView } from './view.ts';

type Members = Readonly<Record<PlayerId, Member>>;
export type KnownMember = Member & { readonly id: PlayerId };

/** In order of arrival. */
export function membersOf(
  { members }: { readonly members: Members },
  isWanted: (member: Member) => boolean = () => true,
): KnownMember[] {
  const wanted: KnownMember[] = [];
  for (const id in members) {
    const member = members[id];
    if (member && isWanted(member)) wanted.push({ id, ...member });
  }
  return wanted.sort((one, other) => one.arrival - other.arrival);
}

/** The lobby queue, front first: people in order of arrival, and then bots. */
export function queueOf(room: { readonly members: Members }): KnownMember[] {
  return membersOf(room, ({ place }) => place === 'queued').sort(
    (one, other) => Number(one.isBot) - Number(other.isBot) || one.ticket - other.ticket,
  );
}

export function roomTime({ offset, pausedAt }: RoomView['clock'], serviceTime: number): number {
  return (pausedAt ?? serviceTime) - offset;
}

/** Invitation codes begin with a character that no room's name may hold. */
export function isInvitation(text: string): boolean {
  return text.trim().startsWith('+');
}

type CommandTypes = readonly RoomCommand['type'][];

const FOR_ANY_MEMBER: CommandTypes = [
  'write',
  'choose',
  'say',
  'whisper',
  'mute',
  'queue',
  'sitOut',
  'leave',
  'note',
  'erase',
  'mark',
  'will',
  'skip',
  // The room refuses these to all but its moderator, who may have ceased to be the host.
  'next',
  'setClocks',
];
const FOR_ANY_IF_INFORMAL: CommandTypes = ['chooseGame', 'set', 'addBots', 'removeBot', 'start'];

/** In a club, the founder and co-hosts alone give these, whoever hosts the evening. */
const CHANGES_WHAT_IS_KEPT: CommandTypes = [
  'set',
  'setPrivate',
  'setClub',
  'changeMember',
  'mergeMember',
  'endSeason',
  'saveNight',
  'forgetNight',
  'pickPacks',
  'withdrawItemsBy',
];
/** For anyone in the room, but for a club's guests. */
const FOR_CLUB_MEMBERS: CommandTypes = ['addItem', 'withdrawItem', 'leaveClub'];

type Governed = Pick<RoomView, 'host'> & { readonly club?: ClubView | undefined };

/** Someone in a club's room who is no member of the club. */
export function isGuest({ club }: Governed, id: PlayerId): boolean {
  return club !== undefined && club.members[id] === undefined;
}

/** Who may change what a room keeps: a club's founder and co-hosts, or else the host. */
export function mayChangeKept({ club, host }: Governed, id: PlayerId): boolean {
  const role = club?.members[id]?.role;
  return club ? role === 'founder' || role === 'cohost' : id === host;
}

/** Whether a member's standing in the room lets them give this command. */
export function mayCommand(
  room: Governed & Pick<RoomView, 'isInformal'>,
  id: string,
  type: RoomCommand['type'],
): boolean {
  if (FOR_ANY_MEMBER.includes(type) || mayChangeKept(room, id)) return true;
  if (isGuest(room, id) || (room.club && CHANGES_WHAT_IS_KEPT.includes(type))) return false;
  if (id === room.host || FOR_CLUB_MEMBERS.includes(type)) return true;
  return room.isInformal && FOR_ANY_IF_INFORMAL.includes(type);
}

/** Whether the audience `now` has anyone in it whom a line was not written for. */
export function hasWidened(writtenFor: string, now: string): boolean {
  if (writtenFor === 'everyone' || now === '') return false;
  const meant = new Set(writtenFor.split(' '));
  return now.split(' ').some((hearer) => !meant.has(hearer));
}

/** Says who would hear the line now. */
export function refuseWidened(heardBy: string | null): Refusal {
  const hearers = heardBy === null || heardBy === 'everyone' ? 'everyone' : `all the ${heardBy}`;
  return refuse('audience-widened', `Not sent: ${hearers} would hear it now.`);
}
