import { isGuest, mayChangeKept, type KnownMember, type PlayerId } from '../protocol/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { foldName } from '../text/index.ts';
import { unscheduleBot } from './bot-schedule.ts';
import type { RoomDraft } from './draft.ts';
import { noteHostSeat, settleDeparture, type Departure } from './forfeits.ts';
import { callOff } from './match-end.ts';
import { play } from './match-play.ts';
import { botsOf, humansOf, memberNamed } from './members.ts';
import { rememberIfMuted } from './mutes.ts';
import { seatOf, type Room } from './room.ts';
import { renewInvitation } from './settings.ts';

const BAR_MILLISECONDS = 10 * 60_000;

function without<Value>(
  record: Readonly<Record<string, Value>>,
  keys: ReadonlySet<string>,
): Record<string, Value> {
  const copy = { ...record };
  for (const key of keys) delete copy[key];
  return copy;
}

/** Takes a member out of the room, and out of its match. */
export function depart(
  draft: RoomDraft,
  member: KnownMember,
  how: Departure = 'left',
  notice = `${member.name} left`,
): undefined {
  return departAll(draft, [member], how, () => notice);
}

/** The same for many, at the cost of one copy of the members. */
export function departAll(
  draft: RoomDraft,
  leavers: readonly KnownMember[],
  how: Departure,
  noticeOf: (leaver: KnownMember) => string,
): undefined {
  if (leavers.length === 0) return;
  const ids = new Set(leavers.map(({ id }) => id));
  for (const leaver of leavers) rememberIfMuted(draft, leaver);
  const { members, mutes, away, host } = draft.room;
  draft.change({
    members: without(members, ids),
    mutes: without(mutes, ids),
    away: away.filter(({ id }) => !ids.has(id)),
  });

  for (const leaver of leavers) {
    settleDeparture(draft, leaver.id, how);
    draft.announce(noticeOf(leaver));
    draft.log('Room left', leaver);
    vacateSeat(draft, leaver);
  }
  if (ids.has(host)) findHost(draft);
}

function vacateSeat(draft: RoomDraft, { id }: KnownMember): void {
  const roomMatch = draft.room.running;
  const seat = seatOf(roomMatch, id);
  if (!roomMatch || seat === null) return;

  unscheduleBot(draft, seat);
  draft.changeRunning({
    vacated: [...roomMatch.vacated, seat],
    standIns: roomMatch.standIns.filter((other) => other !== seat),
  });
  const refusal = play(draft, roomMatch, { type: 'leave', seat });
  if (refusal) throw new Error(`${roomMatch.game} refused to let a seat leave: ${refusal.message}`);
}

/** In a club, the founder and co-hosts come before members, and members before guests. */
export function claimToHost(room: Room, id: PlayerId): number {
  return room.club ? Number(!isGuest(room, id)) + Number(mayChangeKept(room, id)) : 0;
}

/** The longest-present connected human among those with the best claim. */
export function firstInLine(room: Room): KnownMember | undefined {
  return humansOf(room)
    .filter(({ isAway }) => !isAway)
    .sort((one, other) => claimToHost(room, other.id) - claimToHost(room, one.id))[0];
}

/** The first in line takes over; with no human left at all, the room is deserted. */
export function findHost(draft: RoomDraft): void {
  const humans = humansOf(draft.room);
  const heir = firstInLine(draft.room) ?? humans[0];
  if (heir) makeHost(draft, heir);
  else if (draft.room.running) callOff(draft, draft.room.running);
}

export function makeHost(draft: RoomDraft, heir: KnownMember): undefined {
  noteHostSeat(draft);
  draft.change({ host: heir.id });
  draft.announce(`${heir.name} is now the host`);
}

export function handOver(draft: RoomDraft, name: string): Refusal | undefined {
  const heir = memberNamed(draft.room, name);
  if (isRefusal(heir)) return heir;
  if (heir.id === draft.room.host) return refuse('self', 'You are the host already.');
  if (heir.isBot || heir.isAway)
    return refuse('unfit-host', 'The host must be a person who is here.');
  return makeHost(draft, heir);
}

export function kick(draft: RoomDraft, host: KnownMember, name: string): Refusal | undefined {
  const member = memberNamed(draft.room, name);
  if (isRefusal(member)) return member;
  if (member.id === host.id) return refuse('self', 'You cannot kick yourself. Leave instead.');
  return member.isBot ? depart(draft, member, 'removed') : expel(draft, member, host);
}

/**
 * Bars the player and their name for a while, and changes a private room's code.
 * No `host` means the operator.
 */
export function expel(draft: RoomDraft, member: KnownMember, host: KnownMember | null): undefined {
  const by = host?.name ?? 'the operator';
  const bar = { id: member.id, name: foldName(member.name), until: draft.now + BAR_MILLISECONDS };
  draft.change(
    { barred: [...draft.room.barred.filter(({ until }) => until > draft.now), bar] },
    [],
  );
  // A club's link is one of the things that it keeps.
  const mayRenew = !host || !draft.room.club || mayChangeKept(draft.room, host.id);
  if (draft.room.invitation && mayRenew) renewInvitation(draft);
  draft.tell(member.id, `You were removed from ${draft.room.name} by ${by}`, 'removed');
  depart(draft, member, host ? 'removed' : 'expelled', `${member.name} was removed by ${by}`);
}

export function removeBot(draft: RoomDraft, name: string | undefined): Refusal | undefined {
  const bot = name === undefined ? botsOf(draft.room).at(-1) : memberNamed(draft.room, name);
  if (!bot) return refuse('no-bots', 'There is no bot in this room.');
  if (isRefusal(bot)) return bot;
  return bot.isBot
    ? depart(draft, bot, 'removed')
    : refuse('not-a-bot', `${bot.name} is not a bot.`);
}
