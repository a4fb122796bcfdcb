import { missingGameOf } from '@parlor/core/room';
import { keyOf } from '../ledger/records.ts';
import { transact } from '../ledger/transact.ts';
import type { Transaction } from '../ledger/transaction.ts';
import type { Node } from '../node.ts';
import { GameFault, guarded, MissingGame } from './game-fault.ts';
import { canAnotherNodeRun } from './missing-games.ts';
import { ROOMS } from './room-record.ts';
import { setRoomAside } from './set-aside.ts';
import { takeStep } from './take-step.ts';

type Work<Result> = (transaction: Transaction) => Promise<Result>;

/** Ends a match that cannot go on, as void. A room that cannot even do that is set aside. */
export async function abortMatch(node: Node, fault: GameFault): Promise<void> {
  const isMissing = fault instanceof MissingGame;
  const what = isMissing ? 'A room lost its game' : 'A game failed, and its match is void';
  node.report(what, fault.cause);
  try {
    await transact(node, async (transaction) => {
      const live = await node.rooms.open(transaction, fault.room);
      if (!live) return;
      const { room } = live.record;
      const isDue = guarded(live.id, () => missingGameOf(room, node.games))
        ? !(await canAnotherNodeRun(node, room))
        : !isMissing && (room.running ?? room.finished ?? room.game);
      if (isDue) await takeStep(node, transaction, live, { input: { type: 'abort' } });
    });
  } catch (error) {
    await giveUpRoom(node, error);
  }
}

async function giveUpRoom(node: Node, error: unknown): Promise<void> {
  if (!(error instanceof GameFault)) throw error;
  const { room, cause } = error;
  await node.locks.holding(keyOf(ROOMS, room), () => setRoomAside(node, room, cause));
}

/** A transaction that steps rooms. One whose game is missing is first made to do without it. */
export async function transactInRoom<Result>(node: Node, work: Work<Result>): Promise<Result> {
  try {
    return await transact(node, work);
  } catch (error) {
    if (!(error instanceof MissingGame)) throw error;
    await abortMatch(node, error);
    return transact(node, work);
  }
}

/** For what must work even in a broken room, such as leaving: the match gives way, then the room. */
export async function insist<Result>(node: Node, work: Work<Result>): Promise<Result> {
  try {
    return await transactInRoom(node, work);
  } catch (error) {
    if (!(error instanceof GameFault)) throw error;
    await abortMatch(node, error);
  }
  try {
    return await transact(node, work);
  } catch (error) {
    await giveUpRoom(node, error);
    return transact(node, work);
  }
}
