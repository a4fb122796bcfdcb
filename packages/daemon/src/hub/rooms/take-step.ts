import { isRefusal, type Refusal } from '@parlor/core';
import {
  isDeserted,
  mayListDifferently,
  missingGameOf,
  nextAppointment,
  stepRoom,
  type Room,
  type RoomEvent,
  type RoomInput,
  type RoomStep,
} from '@parlor/core/room';
import type { GameLogEvent } from '../ledger/committer.ts';
import { PLAYERS } from '../ledger/records.ts';
import type { Transaction } from '../ledger/transaction.ts';
import type { Node } from '../node.ts';
import { savePlayer } from '../players/save-player.ts';
import { updateDirectory } from './directory.ts';
import { guarded, requireJson } from './game-fault.ts';
import { withChange, type LiveRoom } from './live-room.ts';
import { requireAbleNode } from './missing-games.ts';
import { rateMatch } from './ratings.ts';
import type { Cause, Link, RoomRecord } from './room-record.ts';

/** An input, and the link of the member that it comes from, as that should be afterwards. */
export interface Turn {
  readonly input: RoomInput;
  readonly link?: Link;
}

/**
 * The way of every move: step the room, add all that follows from it to the transaction, and deliver
 * once that is on disk. Resolves to the room as it will then stand.
 */
export async function takeStep(
  node: Node,
  transaction: Transaction,
  live: LiveRoom,
  turn: Turn,
): Promise<LiveRoom | Refusal> {
  const { games } = node;
  const { input } = turn;
  const before = live.record.room;
  if (input.type !== 'abort' && guarded(live.id, () => missingGameOf(before, games))) {
    await requireAbleNode(node, live.id, before);
  }
  const now = node.time.now();
  const step = guarded(live.id, () => stepRoom(before, input, { now, games }));
  if (isRefusal(step)) return step;

  const { room, touched, ended } = step;
  const wakeAt = guarded(live.id, () => wakeTimeOf(room, games));
  let links = turn.link ? withLink(live.record.links, turn.link) : live.record.links;
  if (room.members !== before.members)
    links = await releaseDeparted(node, transaction, links, step);
  if (mayListDifferently(before, room)) await updateDirectory(transaction, live, room, games);
  const lines = [...step.lines, ...(await rateMatch(transaction, step, games))];

  const record = recordAfter(live, step, links, now);
  const cause = causeFor(live, input, step, now);
  const { write, next } = guarded(live.id, () => {
    requireJson(step.events);
    return withChange(live, { record, cause, lines, wakeAt });
  });
  transaction.write(write);
  for (const event of step.events) transaction.events.push(logged(event, room.name));
  transaction.afterCommit(() => {
    if (ended) node.counts.matchesEnded++;
    node.rooms.advance(next, { room, lines, touched });
    node.rooms.alarms.ringBy(live.id, wakeAt);
  });
  return next;
}

/** A whole number that either store can keep, whatever deadline the game gave. */
function wakeTimeOf(room: Room, games: Node['games']): number | null {
  const next = isDeserted(room) ? null : nextAppointment(room, games);
  return next && Math.min(Math.max(0, Math.ceil(next.at)), Number.MAX_SAFE_INTEGER);
}

function withLink(links: readonly Link[], link: Link): readonly Link[] {
  const index = links.findIndex(({ player }) => player === link.player);
  return index === -1 ? [...links, link] : links.with(index, link);
}

/** Hands each leaver's last command back to their own record, and resolves to the others' links. */
async function releaseDeparted(
  node: Node,
  transaction: Transaction,
  links: readonly Link[],
  { room }: RoomStep,
): Promise<readonly Link[]> {
  const remaining = [...links];
  for (const link of links.filter(({ player }) => !(player in room.members))) {
    const player = await transaction.get(PLAYERS, link.player);
    if (player)
      savePlayer(node, transaction, link.player, {
        ...player,
        room: null,
        lastCommand: link.lastCommand,
      });

    // The last link fills the gap, so that the stored patch does not shift all the others.
    const last = remaining.pop();
    if (last && last !== link) remaining[remaining.indexOf(link)] = last;
  }
  return remaining;
}

function recordAfter(
  live: LiveRoom,
  { room, ended }: RoomStep,
  links: readonly Link[],
  at: number,
): RoomRecord {
  const seq = live.seq + 1;
  const runningSince = room.matches === live.record.room.matches ? live.record.runningSince : seq;
  return {
    room,
    links,
    at,
    runningSince,
    finishedSpan: ended ? [runningSince, seq] : live.record.finishedSpan,
  };
}

function causeFor(
  live: LiveRoom,
  input: RoomInput,
  { moves, touched }: RoomStep,
  at: number,
): Cause {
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
