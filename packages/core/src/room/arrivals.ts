import { turnAwayFromClub } from '../club/club.ts';
import { MAX_BOTS, MAX_MEMBERS } from '../limits.ts';
import type { KnownMember, Member, PlayerId } from '../protocol/index.ts';
import { refuse, type Refusal } from '../refusal.ts';
import { foldName, listed, looksLike, numberedName, readingsOf } from '../text/index.ts';
import type { RoomDraft } from './draft.ts';
import { botsOf, memberWithId } from './members.ts';
import { restoreMutes } from './mutes.ts';
import { enqueue, joinQueue, joinRefusal, sitOut } from './queue.ts';
import type { Arrival } from './room-step.ts';
import type { Room } from './room.ts';
import { foldInvitation, renewInvitation } from './settings.ts';

const ROOM_FULL = refuse('room-full', `A room holds at most ${MAX_MEMBERS} members.`);

function admit(draft: RoomDraft, id: PlayerId, name: string, isBot: boolean): void {
  const arrival = draft.takeTicket();
  const member: Member = {
    name,
    isBot,
    isAway: false,
    place: 'watching',
    arrival,
    ticket: arrival,
    points: 0,
  };
  draft.change({ members: { ...draft.room.members, [id]: member } });
}

function turnAway({ room, now, games }: RoomDraft, arrival: Arrival): Refusal | undefined {
  if (
    room.invitation &&
    !room.club?.members[arrival.id] &&
    foldInvitation(room.invitation) !== foldInvitation(arrival.invitation ?? '')
  ) {
    return refuse('private', 'That room is private. Join it with its invitation code.');
  }
  const clubRefusal = turnAwayFromClub(room, arrival);
  if (clubRefusal) return clubRefusal;
  const bars = room.barred.filter(({ until }) => until > now);
  if (bars.some(({ id, name }) => id === arrival.id || looksLike(name, arrival.name))) {
    return refuse('barred', 'You were removed from that room, and cannot come back just yet.');
  }
  if (Object.keys(room.members).length >= MAX_MEMBERS) return ROOM_FULL;
  return arrival.watches ? undefined : joinRefusal(room, games);
}

export function enter(draft: RoomDraft, arrival: Arrival): Refusal | undefined {
  const member = memberWithId(draft.room, arrival.id);
  if (member) return reenter(draft, member, arrival.watches);
  const refusal = turnAway(draft, arrival);
  if (refusal) return refusal;

  const namesake = botsOf(draft.room).find(({ name }) => looksLike(name, arrival.name));
  if (namesake) {
    draft.changeMembers([namesake.id], () => ({ name: freeBotName(draft.room, arrival.name) }));
  }
  admit(draft, arrival.id, arrival.name, false);
  restoreMutes(draft, arrival);
  if (arrival.locks) renewInvitation(draft);
  draft.announce(arrival.watches ? `${arrival.name} came to watch` : `${arrival.name} joined`);
  draft.log('Room joined', arrival);
  if (!arrival.watches) enqueue(draft, arrival.id);
  return undefined;
}

/** Joining the room that one is in switches between watching and queueing. */
function reenter(draft: RoomDraft, member: KnownMember, watches: boolean): Refusal | undefined {
  if (watches) return member.place === 'watching' ? undefined : sitOut(draft, member);
  if (member.place === 'queued' || member.place === 'seated') return undefined;
  return joinRefusal(draft.room, draft.games) ?? joinQueue(draft, member);
}

export function addBots(draft: RoomDraft, count: number): Refusal | undefined {
  if (botsOf(draft.room).length + count > MAX_BOTS) {
    return refuse('too-many-bots', `A room holds at most ${MAX_BOTS} bots.`);
  }
  if (Object.keys(draft.room.members).length + count > MAX_MEMBERS) return ROOM_FULL;

  const names = [];
  while (names.length < count) {
    const id = `bot-${draft.takeTicket()}`;
    const name = freeBotName(draft.room);
    admit(draft, id, name, true);
    draft.place([id], 'queued');
    names.push(name);
  }
  draft.announce(`${listed(names)} joined (${count === 1 ? 'a bot' : 'bots'})`);
  return undefined;
}

const BOT_NAMES = (
  'Sprocket Widget Gizmo Dynamo Pixel Tinker Rivet Cobalt Fizz Juno Kettle Marble Noodle Orbit ' +
  'Quill Velcro Biscuit Zephyr Hopper Lantern'
).split(' ');

/** A name that no member or seat has, nor this newcomer. */
function freeBotName(room: Room, newcomer = ''): string {
  const members = Object.values(room.members).map(({ name }) => name);
  const names = [newcomer, ...members, ...(room.running?.opening.names ?? [])];
  const taken = new Set(names.flatMap(readingsOf));
  for (let round = 1; ; round++) {
    const candidates = BOT_NAMES.map((name) => (round === 1 ? name : numberedName(name, round)));
    const free = candidates.find((name) => !taken.has(foldName(name)));
    if (free) return free;
  }
}
