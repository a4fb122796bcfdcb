import { RulesFault, type Seat } from '@parlor/core';
import { rngFrom } from '@parlor/core/random';
import {
  chooseBotMove,
  missingGameOf,
  nextScheduledEvent,
  noMove,
  upgradeRoom,
} from '@parlor/core/room';
import type { HubContext } from '../hub.ts';
import type { Transaction } from '../transactions/transaction.ts';
import { GameFault, guarded, requireAbleNode } from './game-fault.ts';
import type { LiveRoom } from './live-room.ts';
import { transactOrAbortMatch } from './room-transaction.ts';
import { takeStep } from './take-step.ts';

/**
 * Does the next thing that is due in a room: a deadline, a countdown, a bot's move or a lapsed seat.
 * Any node may try; the sequence check lets it happen once.
 */
export function wakeRoom(hub: HubContext, id: string): Promise<void> {
  return transactOrAbortMatch(hub, async (transaction) => {
    const live = await hub.rooms.open(transaction, id);
    if (!live) return;
    const { room } = live.record;
    if (guarded(id, () => missingGameOf(room, hub.games))) return requireAbleNode(hub, id, room);
    const next = guarded(id, () => nextScheduledEvent(upgradeRoom(room, hub.games), hub.games));
    if (!next) return;

    if (next.at > hub.time.now()) hub.rooms.timers.wakeBy(id, next.at);
    else if (next.bot === undefined)
      await takeStep(hub, transaction, live, { input: { type: 'wake' } });
    else await moveBot(hub, transaction, live, next.bot);
  });
}

/** A built-in game's bot that fails loses its turn, and the match goes on. */
async function moveBot(
  hub: HubContext,
  transaction: Transaction,
  live: LiveRoom,
  seat: Seat,
): Promise<void> {
  const { games } = hub;
  // The history has only what is on disk, and a bot that missed its own last line would repeat it.
  await hub.committer.settled(live.key);
  const lines = (await hub.rooms.historyOf(live)).recentLines(live);
  const rng = rngFrom(() => hub.entropy(4).readUInt32BE());
  try {
    const input = guarded(live.id, () =>
      chooseBotMove(upgradeRoom(live.record.room, games), seat, { lines, rng, games }),
    );
    await takeStep(hub, transaction, live, { input });
  } catch (error) {
    if (!(error instanceof GameFault) || error.cause instanceof RulesFault) throw error;
    // A step that got as far as writing has left half of itself in the transaction.
    if (!transaction.isEmpty) throw error;
    hub.report('A bot failed', error.cause);
    await takeStep(hub, transaction, live, { input: noMove(seat) });
  }
}
