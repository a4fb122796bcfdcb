import type { KnownMember, PlayerId } from '../protocol/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { scheduleBots, unscheduleBot } from './bot-schedule.ts';
import { departAll, findHost } from './departures.ts';
import type { RoomDraft } from './draft.ts';
import { gameOf, roomOption } from './look-ups.ts';
import { isAnyoneConnected, memberNamed, memberWithId, playersIn } from './members.ts';
import { seatOf, type Room } from './room.ts';

/** Long enough for a host to get over a hiccup, and short enough that the room is not stuck. */
const HOST_GRACE_MILLISECONDS = 15_000;

export function drop(draft: RoomDraft, { id, isAway }: KnownMember): undefined {
  if (isAway) return;
  draft.changeMembers([id], () => ({ isAway: true }));
  draft.change({ away: [...draft.room.away, { id, since: draft.now }] });
}

export function comeBack(draft: RoomDraft, member: KnownMember): undefined {
  if (!member.isAway) return;
  draft.changeMembers([member.id], () => ({ isAway: false }));
  draft.change({ away: withoutAbsence(draft.room.away, member.id) });

  const { running } = draft.room;
  const seat = seatOf(running, member.id);
  if (seat === null || !running?.standIns.includes(seat)) return;
  unscheduleBot(draft, seat);
  draft.changeRunning({ standIns: running.standIns.filter((other) => other !== seat) });
  draft.announce(`${member.name} is back, and takes over from the bot`);
}

/** The last fills the gap, so that the stored patch does not shift all the others. */
function withoutAbsence(away: Room['away'], id: PlayerId): Room['away'] {
  const index = away.findIndex((absence) => absence.id === id);
  const last = away.at(-1);
  return last && index !== -1 ? away.with(index, last).slice(0, -1) : away;
}

export function standIn(draft: RoomDraft, name: string): Refusal | undefined {
  const { running } = draft.room;
  const member = memberNamed(draft.room, name);
  if (isRefusal(member)) return member;
  const seat = seatOf(running, member.id);
  if (!running || seat === null) return refuse('not-seated', `${member.name} is not in a match.`);
  if (!member.isAway)
    return refuse('not-away', 'A bot stands in only for a player who has dropped.');
  if (running.standIns.includes(seat))
    return refuse('standing-in', 'A bot is standing in already.');

  draft.changeRunning({ standIns: [...running.standIns, seat] });
  draft.announce(`A bot plays for ${member.name} until they are back`);
  scheduleBots(draft, gameOf(running, draft.games), [seat]);
  return undefined;
}

/** At service time `at`, a member who is away loses their place, or the host's chair. */
interface Lapse {
  readonly id: PlayerId;
  readonly at: number;
  readonly loses: 'place' | 'chair';
}

/** A seat with a stand-in is held until its match ends, as long as anyone is there to play with. */
export function lapsesOf(room: Room): Lapse[] {
  if (room.away.length === 0) return [];
  const hasCompany = isAnyoneConnected(room);
  const covered = hasCompany && room.running ? playersIn(room.running, room.running.standIns) : [];
  const grace = roomOption(room, 'graceSeconds') * 1000;

  const lapses: Lapse[] = [];
  for (const { id, since } of room.away) {
    if (!covered.includes(id)) lapses.push({ id, at: since + grace, loses: 'place' });
    if (id === room.host && hasCompany)
      lapses.push({ id, at: since + HOST_GRACE_MILLISECONDS, loses: 'chair' });
  }
  return lapses;
}

export function applyLapses(draft: RoomDraft): void {
  const { room, now } = draft;
  const due = lapsesOf(room)
    .filter(({ at }) => at <= now)
    .sort((one, other) => one.at - other.at);
  const leavers = due
    .filter(({ loses }) => loses === 'place')
    .flatMap(({ id }) => memberWithId(room, id) ?? []);
  departAll(draft, leavers, 'lapsed', ({ name }) => `${name} did not come back`);
  if (due.some(({ id, loses }) => loses === 'chair' && id === draft.room.host)) findHost(draft);
}
