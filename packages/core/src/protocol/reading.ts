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
