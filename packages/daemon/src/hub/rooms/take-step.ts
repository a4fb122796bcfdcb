import { isRefusal, type Refusal } from '@parlor/core';
import {
  isDeserted,
  mayListDifferently,
  missingGameOf,
  nextScheduledEvent,
  stepRoom,
  type Room,
  type RoomEvent,
  type RoomInput,
  type RoomStep,
} from '@parlor/core/room';
import { updateClubRecords } from '../clubs/club-step.ts';
import type { HubContext } from '../hub.ts';
import { savePlayer } from '../players/identity.ts';
import type { GameLogEvent } from '../transactions/commit-queue.ts';
import { PLAYERS } from '../transactions/records.ts';
import type { Transaction } from '../transactions/transaction.ts';
import { updateDirectory } from './directory.ts';
import { guarded, requireAbleNode, requireJson } from './game-fault.ts';
import {
  withChange,
  type JournalInput,
  type LiveRoom,
  type MemberRecord,
  type RoomRecord,
} from './live-room.ts';
import { rateMatch } from './ratings.ts';

/** An input, and the record of the member that it comes from, as that should be afterwards. */
export interface StepRequest {
  readonly input: RoomInput;
  readonly memberRecord?: MemberRecord;
}

/**
 * The way of every move: step the room, add all that follows from it to the transaction, and deliver
 * once that is on disk. Resolves to the room as it will then stand.
 */
export async function takeStep(
  hub: HubContext,
  transaction: Transaction,
  live: LiveRoom,
  request: StepRequest,
): Promise<LiveRoom | Refusal> {
  const { games } = hub;
  const { input } = request;
  const before = live.record.room;
  if (input.type !== 'abort' && guarded(live.id, () => missingGameOf(before, games))) {
    await requireAbleNode(hub, live.id, before);
  }
  const now = hub.time.now();
  const step = guarded(live.id, () => stepRoom(before, input, { now, games }));
  if (isRefusal(step)) return step;

  const { room, touched, ended } = step;
  const wakeAt = guarded(live.id, () => wakeTimeOf(room, games));
  let members = request.memberRecord
    ? withMemberRecord(live.record.links, request.memberRecord)
    : live.record.links;
  // A drop or a return changes one member, and need not cost a search through a crowd of them.
  const isOnlyPresence =
    (input.type === 'drop' || input.type === 'return') &&
    room.running === before.running &&
    room.game === before.game;
  if (!isOnlyPresence && room.members !== before.members)
    members = await releaseDeparted(hub, transaction, members, step);
  if (!isOnlyPresence && mayListDifferently(before, room))
    await updateDirectory(transaction, live, room, games);
  const hasClub = (room.club ?? before.club) !== undefined;
  const clubLines = hasClub ? await updateClubRecords({ hub, transaction, live, input, step }) : [];
  if (isRefusal(clubLines)) return clubLines;
  const lines = [...step.lines, ...clubLines, ...(await rateMatch(transaction, step, games))];

  const record = recordAfter(live, step, members, now);
  const cause = journalInputFor(live, input, step, now);
  const { write, next } = guarded(live.id, () => {
    requireJson(step.events);
    return withChange(live, { record, cause, lines, wakeAt });
  });
  transaction.write(write, next);
  for (const event of step.events) transaction.events.push(logged(event, room.name));
  transaction.afterCommit(() => {
    if (ended) hub.counts.matchesEnded++;
    hub.rooms.advance(next, { input, room, lines, touched });
    hub.rooms.timers.wakeBy(live.id, wakeAt);
  });
  return next;
}

/** A whole number that either store can keep, whatever deadline the game gave. */
function wakeTimeOf(room: Room, games: HubContext['games']): number | null {
  const next = isDeserted(room) ? null : nextScheduledEvent(room, games);
  return next && Math.min(Math.max(0, Math.ceil(next.at)), Number.MAX_SAFE_INTEGER);
}

function withMemberRecord(
  members: readonly MemberRecord[],
  memberRecord: MemberRecord,
): readonly MemberRecord[] {
  const index = members.findIndex(({ player }) => player === memberRecord.player);
  return index === -1 ? [...members, memberRecord] : members.with(index, memberRecord);
}

/** Hands each leaver's last command back to their own record, and resolves to the others' records. */
async function releaseDeparted(
  hub: HubContext,
  transaction: Transaction,
  members: readonly MemberRecord[],
  { room }: RoomStep,
): Promise<readonly MemberRecord[]> {
  const remaining = [...members];
  for (const memberRecord of members.filter(({ player }) => !(player in room.members))) {
    const player = await transaction.get(PLAYERS, memberRecord.player);
    if (player)
      savePlayer(hub, transaction, memberRecord.player, {
        ...player,
        room: null,
        lastCommand: memberRecord.lastCommand,
      });

    // The last record fills the gap, so that the stored patch does not shift all the others.
    const last = remaining.pop();
    if (last && last !== memberRecord) remaining[remaining.indexOf(memberRecord)] = last;
  }
  return remaining;
}

function recordAfter(
  live: LiveRoom,
  { room, ended }: RoomStep,
  members: readonly MemberRecord[],
  at: number,
): RoomRecord {
  const seq = live.seq + 1;
  const runningSince = room.matches === live.record.room.matches ? live.record.runningSince : seq;
  return {
    room,
    links: members,
    at,
    runningSince,
    finishedSpan: ended ? [runningSince, seq] : live.record.finishedSpan,
  };
}

function journalInputFor(
  live: LiveRoom,
  input: RoomInput,
  { moves, touched }: RoomStep,
  at: number,
): JournalInput {
  return {
    at,
    input,
    founded: live.seq === 0 ? live.record.room : undefined,
    moves: moves.length > 0 ? moves : undefined,
    touched: touched === 'everyone' ? undefined : touched,
  };
}

function logged({ action, player, game, match, result }: RoomEvent, room: string): GameLogEvent {
  return { client: player?.id ?? 'server', action, name: player?.name, room, game, match, result };
}
