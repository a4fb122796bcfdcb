import { REPLAYS } from '../clubs/records.ts';
import { keepReplay } from '../clubs/replays.ts';
import type { HubContext } from '../hub.ts';
import { DAY_MILLISECONDS, forgetPlayer } from '../players/identity.ts';
import { forgetTransfer } from '../players/transfers.ts';
import { reportFailure } from '../refusals.ts';
import { ROOMS } from '../rooms/live-room.ts';
import { wakeRoom } from '../rooms/wake-room.ts';
import { HEARTBEATS, idIn, PLAYERS, TRANSFERS } from '../transactions/records.ts';
import { cleanUpSilentNode } from './heartbeat.ts';

const DUE_AT_ONCE = 1000;
const PRUNED_AT_ONCE = 1000;
const PRUNING_ROUNDS = 500;

const WAKERS = [
  { kind: ROOMS, wake: wakeRoom },
  { kind: REPLAYS, wake: keepReplay },
  { kind: PLAYERS, wake: forgetPlayer },
  { kind: TRANSFERS, wake: forgetTransfer },
  { kind: HEARTBEATS, wake: cleanUpSilentNode },
];

/** Attends to every record whose time has come, whichever node wrote it. */
export async function wakeDueRecords(hub: HubContext): Promise<void> {
  const keys = await hub.store.due(hub.time.now(), DUE_AT_ONCE);
  const wakings = keys.flatMap((key) =>
    WAKERS.flatMap(({ kind, wake }) => {
      const id = idIn(kind, key);
      return id === null ? [] : wake(hub, id).catch((error: unknown) => reportFailure(hub, error));
    }),
  );
  await Promise.all(wakings);
}

/** Deletes the moves and chat that are past their retention, a little at a time. */
export async function pruneJournal({ store, clock, retention }: HubContext): Promise<void> {
  const writtenBefore = Math.max(
    0,
    Math.round(clock.wall() - retention.matchDays * DAY_MILLISECONDS),
  );
  for (let round = 0; round < PRUNING_ROUNDS; round++) {
    if ((await store.prune(writtenBefore, PRUNED_AT_ONCE)) < PRUNED_AT_ONCE) return;
    await new Promise(setImmediate);
  }
}
