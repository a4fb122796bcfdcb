import { membersOf, type KnownMember, type PlayerId } from '../protocol/index.ts';
import { refuse, type Refusal } from '../refusal.ts';
import type { Audience, Seat } from '../step.ts';
import { foldName } from '../text/index.ts';
import type { Recipients } from './room-step.ts';
import type { Room, RoomMatch } from './room.ts';

export function memberWithId(room: Room, id: PlayerId): KnownMember | undefined {
  const member = room.members[id];
  return member && { id, ...member };
}

export function memberNamed(room: Room, name: string): KnownMember | Refusal {
  const folded = foldName(name.trim());
  const member = membersOf(room).find((candidate) => foldName(candidate.name) === folded);
  return member ?? refuse('unknown-player', 'Nobody in this room has that name.');
}

/** The longest present first. */
export function humansOf(room: Room): KnownMember[] {
  return membersOf(room, ({ isBot }) => !isBot);
}

export function botsOf(room: Room): KnownMember[] {
  return membersOf(room, ({ isBot }) => isBot);
}

/** Those who have finished a match and not said whether to play again, in the order of their seats. */
export function undecidedOf(room: Room): KnownMember[] {
  return membersOf(room, ({ place }) => place === 'deciding').sort(
    (one, other) => one.ticket - other.ticket,
  );
}

export function isAnyoneConnected(room: Room): boolean {
  // The host is a person, and usually spares a crowd the search.
  if (room.members[room.host]?.isAway === false) return true;
  return Object.values(room.members).some(({ isBot, isAway }) => !isBot && !isAway);
}

export function idsOf(members: readonly KnownMember[]): PlayerId[] {
  return members.map(({ id }) => id);
}

/** Whoever still holds these seats. */
export function playersIn(roomMatch: RoomMatch, seats: readonly Seat[]): PlayerId[] {
  return seats
    .filter((seat) => !roomMatch.vacated.includes(seat))
    .map((seat) => roomMatch.players[seat])
    .filter((id) => id !== undefined);
}

function spectatorsOf(room: Room): PlayerId[] {
  return Object.keys(room.members).filter((id) => room.members[id]?.place !== 'seated');
}

/** Turns a game's audience of seats into members of the room. */
export function recipientsOf(room: Room, roomMatch: RoomMatch, audience: Audience): Recipients {
  if (audience === 'everyone') return audience;
  const players = playersIn(roomMatch, audience.seats);
  if (audience.spectators) return [...players, ...spectatorsOf(room)];
  return audience.moderator ? withModerator(room, players) : players;
}

export function withModerator({ moderator }: Room, ids: readonly PlayerId[]): readonly PlayerId[] {
  return moderator ? [...ids, moderator.id] : ids;
}

export function isRecipient(to: Recipients, id: PlayerId): boolean {
  return to === 'everyone' || to.includes(id);
}
