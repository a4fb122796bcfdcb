import { rngFrom } from '@parlor/core/random';
import { missingGameOf, nextAppointment, noMove, think, upgradeRoom } from '@parlor/core/room';
import type { Seat } from '@parlor/core';
import type { Transaction } from '../ledger/transaction.ts';
import type { Node } from '../node.ts';
import { GameFault, guarded } from './game-fault.ts';
import { recentLines } from './history.ts';
import { insist } from './insist.ts';
import type { LiveRoom } from './live-room.ts';
import { requireAbleNode } from './missing-games.ts';
import { takeStep } from './take-step.ts';

/**
 * Does the next thing that is due in a room: a deadline, a countdown, a bot's move or a lapsed seat.
 * Any node may try; the sequence check lets it happen once.
 */
export function wakeRoom(node: Node, id: string): Promise<void> {
  return insist(node, async (transaction) => {
    const live = await node.rooms.open(transaction, id);
    if (!live) return;
    const { room } = live.record;
    if (guarded(id, () => missingGameOf(room, node.games))) return requireAbleNode(node, id, room);
    const next = guarded(id, () => nextAppointment(upgradeRoom(room, node.games), node.games));
    if (!next) return;

    if (next.at > node.time.now()) node.rooms.alarms.ringBy(id, next.at);
    else if (next.bot === undefined)
      await takeStep(node, transaction, live, { input: { type: 'wake' } });
    else await moveBot(node, transaction, live, next.bot);
  });
}

/** A bot that fails loses its turn, and the match goes on. */
async function moveBot(
  node: Node,
  transaction: Transaction,
  live: LiveRoom,
  seat: Seat,
): Promise<void> {
  const { games } = node;
  const lines = await recentLines(node.store, live);
  const rng = rngFrom(() => node.entropy(4).readUInt32BE());
  try {
    const input = guarded(live.id, () =>
      think(upgradeRoom(live.record.room, games), seat, { lines, rng, games }),
    );
    await takeStep(node, transaction, live, { input });
  } catch (error) {
    if (!(error instanceof GameFault)) throw error;
    node.report('A bot failed', error.cause);
    await takeStep(node, transaction, live, { input: noMove(seat) });
  }
}
