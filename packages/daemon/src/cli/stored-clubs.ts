import { GAMES } from '@parlor/core/games';
import { randomBytes } from 'node:crypto';
import type { GameLog } from '../audit/game-log.ts';
import type { ClubOperator } from '../hub/contract.ts';
import { withClubsAtRest } from '../hub/hub.ts';
import { keptRandom } from '../ops/data-folder.ts';
import { diagnostics } from '../ops/diagnostics.ts';
import { lockFolder } from '../ops/folder-lock.ts';
import { soloBus } from '../store/bus.ts';
import { systemClock } from '../system/clock.ts';
import { DEFAULT_RETENTION } from './flags.ts';
import { openEmbeddedStore } from './open-storage.ts';

/** Only a daemon knows where its game log is, so events wait in their receipts for its next start. */
const NO_GAME_LOG: GameLog = { append: () => false, recover: () => false };

/** Opens the clubs in a stopped daemon's folder, and holds the folder meanwhile. */
export async function withStoredClubs<Result>(
  dataDir: string,
  work: (clubs: ClubOperator) => Promise<Result>,
): Promise<Result> {
  process.umask(0o077);
  const lock = lockFolder(dataDir);
  if (!lock) throw new Error('A daemon has just started on this folder. Try again.');

  const report = diagnostics(systemClock, console.error);
  const store = await openEmbeddedStore(dataDir, report);
  try {
    const setup = {
      nodeId: keptRandom(dataDir, 'nodeId', 8),
      store,
      bus: soloBus,
      clock: systemClock,
      entropy: randomBytes,
      gameLog: NO_GAME_LOG,
      games: GAMES,
      suppliers: {},
      speed: 1,
      retention: DEFAULT_RETENTION,
      report,
    };
    return await withClubsAtRest(setup, work);
  } finally {
    await store.close();
    lock.release();
  }
}
