import { isRefusal } from '@parlor/core';
import type { MatchFile } from '@parlor/core/match';
import type { HubContext } from '../hub.ts';
import { GameFault } from '../rooms/game-fault.ts';
import { exportMatch } from '../rooms/match-export.ts';
import { readRecord } from '../transactions/records.ts';
import { transact } from '../transactions/transaction.ts';
import { REPLAYS } from './records.ts';

const MAX_REPLAY_BYTES = 2 ** 20;

/** Null if the club has none for that match. */
export async function readReplay(hub: HubContext, id: string): Promise<MatchFile | null> {
  const replay = await readRecord(hub.store, REPLAYS, id);
  if (!replay || 'file' in replay) return replay?.file ?? null;
  if (!hub.games.some((game) => game.id === replay.source?.game)) return null;

  try {
    const made = await exportMatch(hub, replay.source);
    return isRefusal(made) || made.bytes > MAX_REPLAY_BYTES ? null : made.file;
  } catch (error) {
    if (!(error instanceof GameFault)) throw error;
    hub.report("A club's match could not be replayed", error.cause);
    return null;
  }
}

/** Copies a match out of the journal, whose retention it has to outlive. */
export async function keepReplay(hub: HubContext, id: string): Promise<void> {
  const file = await readReplay(hub, id);
  await transact(hub, async (transaction) => {
    const replay = await transaction.get(REPLAYS, id);
    if (replay && 'file' in replay) return;
    if (replay && file) transaction.put(REPLAYS, id, { file });
    else await transaction.remove(REPLAYS, id);
  });
}
