import type { PlayerId } from '@parlor/core/protocol';
import { missingGameOf } from '@parlor/core/room';
import type { PlayerConnection } from '../connection.ts';
import type { HubContext } from '../hub.ts';
import { transact, type Transaction } from '../transactions/transaction.ts';
import { canAnotherNodeRun, GameFault, guarded, MissingGame } from './game-fault.ts';
import { memberRecordOf, type LiveRoom, type MemberRecord } from './live-room.ts';
import { setRoomAside } from './set-aside.ts';
import { takeStep } from './take-step.ts';

export interface Membership {
  readonly live: LiveRoom;
  readonly memberRecord: MemberRecord;
}

/**
 * Opens the room that a player is said to be in. Finding them absent writes nothing to the room, so
 * no sequence check would catch a stale cache; the store is asked instead.
 */
export async function openMembership(
  { rooms }: HubContext,
  transaction: Transaction,
  room: string | null,
  player: PlayerId,
): Promise<Membership | null> {
  if (room === null) return null;
  let live = await rooms.open(transaction, room);
  let memberRecord = live && memberRecordOf(live.record, player);
  if (live && !memberRecord && (await rooms.refresh(room))) {
    live = rooms.peek(room) ?? null;
    memberRecord = live && memberRecordOf(live.record, player);
  }
  return live && memberRecord ? { live, memberRecord } : null;
}

/** The connection's room as the store has it now, without holding it. */
export function currentRoom(
  hub: HubContext,
  { room }: Pick<PlayerConnection, 'room'>,
): Promise<LiveRoom | null> {
  return transact(hub, async (transaction) =>
    room === null ? null : hub.rooms.open(transaction, room),
  );
}

type Work<Result> = (transaction: Transaction) => Promise<Result>;

/** Ends a match that cannot go on, as void. A room that cannot even do that is set aside. */
export async function abortMatch(hub: HubContext, fault: GameFault): Promise<void> {
  const isMissing = fault instanceof MissingGame;
  const what = isMissing ? 'A room lost its game' : 'A game failed, and its match is void';
  hub.report(what, fault.cause);
  try {
    await transact(hub, async (transaction) => {
      const live = await hub.rooms.open(transaction, fault.room);
      if (!live) return;
      const { room } = live.record;
      const isDue = guarded(live.id, () => missingGameOf(room, hub.games))
        ? !(await canAnotherNodeRun(hub, room))
        : !isMissing && (room.running ?? room.finished ?? room.game);
      if (isDue) await takeStep(hub, transaction, live, { input: { type: 'abort' } });
    });
  } catch (error) {
    await giveUpRoom(hub, error);
  }
}

async function giveUpRoom(hub: HubContext, error: unknown): Promise<void> {
  if (!(error instanceof GameFault)) throw error;
  const { room, cause } = error;
  await hub.rooms.holding(room, () => setRoomAside(hub, room, cause));
}

/** A transaction that steps rooms. One whose game is missing is first made to do without it. */
export async function transactInRoom<Result>(hub: HubContext, work: Work<Result>): Promise<Result> {
  try {
    return await transact(hub, work);
  } catch (error) {
    if (!(error instanceof MissingGame)) throw error;
    await abortMatch(hub, error);
    return transact(hub, work);
  }
}

/** For what must work even in a broken room, such as leaving: the match gives way, then the room. */
export async function transactOrAbortMatch<Result>(
  hub: HubContext,
  work: Work<Result>,
): Promise<Result> {
  try {
    return await transactInRoom(hub, work);
  } catch (error) {
    if (!(error instanceof GameFault)) throw error;
    await abortMatch(hub, error);
  }
  try {
    return await transact(hub, work);
  } catch (error) {
    await giveUpRoom(hub, error);
    return transact(hub, work);
  }
}
