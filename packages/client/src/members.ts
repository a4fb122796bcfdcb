// What is said of a room's members, and what can be done about them.
import { membersOf } from '@parlor/core/protocol';
import type { KnownMember, MatchView, RoomCommand, RoomView } from '@parlor/core/protocol';
import type { Situation } from './situation.ts';

export function memberTags({ id, isBot, isAway }: KnownMember, room: RoomView): string[] {
  const office = id === room.moderator?.id ? 'moderator' : id === room.host && 'host';
  return [office, isBot && 'bot', isAway && 'away'].flatMap((tag) => tag || []);
}

export function isModerating({ room, you }: Situation): boolean {
  return room.moderator?.id === you.id;
}

/** `host · away · seated`. */
export function memberFacts(member: KnownMember, room: RoomView): string {
  const muted = room.muted.includes(member.id) ? ['muted'] : [];
  return [...memberTags(member, room), ...muted, member.place].join(' · ');
}

/** By seat: `bot`, `away` or `stand-in`, where there is something to say. */
export function seatTags(room: RoomView, { names, standIns }: MatchView): (string | undefined)[] {
  const members = new Map(membersOf(room).map((member) => [member.name, member]));
  return names.map((name, seat) => {
    if (standIns.includes(seat)) return 'stand-in';
    if (members.get(name)?.isAway) return 'away';
    return members.get(name)?.isBot ? 'bot' : undefined;
  });
}

export interface MemberAction {
  readonly label: string;
  readonly command: RoomCommand;
  readonly help?: string;
  /** What it would cost, to be shown before it is done. */
  readonly confirm?: string;
}

/** What the viewer may do about another member. */
export function actionsOn(id: string, { room, may }: Situation): MemberAction[] {
  const member = room.members[id];
  if (!member) return [];
  const { name, isBot, isAway, place } = member;
  const isMuted = room.muted.includes(id);
  const isSeated = place === 'seated';

  const actions: (MemberAction | false)[] = [
    {
      label: isMuted ? 'Unmute' : 'Mute',
      command: { type: 'mute', name, muted: !isMuted },
      help: 'Hides their chat from you alone.',
    },
    isBot && { label: 'Remove', command: { type: 'removeBot', name } },
    isAway &&
      isSeated && {
        label: 'Let a bot stand in',
        command: { type: 'standIn', name },
        help: 'They take the seat back when they return.',
      },
    !isBot && {
      label: 'Make host',
      command: { type: 'handOver', name },
      confirm: `${name} will lead the room.`,
    },
    !isBot && {
      label: 'Kick',
      command: { type: 'kick', name },
      confirm: `${name} cannot come straight back.${isSeated ? ' If you both play, you forfeit.' : ''}`,
    },
  ];
  return actions.flatMap((action) => (action && may(action.command.type) ? action : []));
}
