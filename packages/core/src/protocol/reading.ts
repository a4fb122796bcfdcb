import { refuse, type Refusal } from '../refusal.ts';
import type { RoomCommand } from './commands.ts';
import type { Member, PlayerId, RoomView } from './view.ts';

type Members = Readonly<Record<PlayerId, Member>>;
export type KnownMember = Member & { readonly id: PlayerId };

/** In order of arrival. */
export function membersOf({ members }: { readonly members: Members }): KnownMember[] {
  return Object.entries(members)
    .map(([id, member]) => ({ id, ...member }))
    .sort((one, other) => one.arrival - other.arrival);
}

/** The lobby queue, front first: people in order of arrival, and then bots. */
export function queueOf(room: { readonly members: Members }): KnownMember[] {
  return membersOf(room)
    .filter(({ place }) => place === 'queued')
    .sort((one, other) => Number(one.isBot) - Number(other.isBot) || one.ticket - other.ticket);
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
  'addItem',
  'withdrawItem',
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

/** Whether a member's standing in the room lets them give this command. */
export function mayCommand(
  room: Pick<RoomView, 'host' | 'isInformal'>,
  id: string,
  type: RoomCommand['type'],
): boolean {
  if (id === room.host || FOR_ANY_MEMBER.includes(type)) return true;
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
