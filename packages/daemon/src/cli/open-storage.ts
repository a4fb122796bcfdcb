import type { HubSetup } from '../hub/contract.ts';
import { setAsideForeignLog } from '../ops/backup.ts';
import { dataFile } from '../ops/data-folder.ts';
import { soloBus, type Bus } from '../store/bus.ts';
import { openThreadedStore } from '../store/sqlite/threaded-store.ts';
import type { Store } from '../store/store.ts';

export interface Storage {
  readonly store: Store;
  readonly bus: Bus;
}

/** The one place that chooses a store and a bus. `store` is the URL given with `--store`. */
export async function openStorage(where: {
  readonly dataDir: string;
  readonly store: string | null;
  readonly nodeId: string;
  readonly speed: number;
  readonly report: HubSetup['report'];
}): Promise<Storage> {
  if (where.store) {
    const { openPostgresStore } = await import('../store/postgres/postgres-store.ts');
    const { openPostgresBus } = await import('../store/postgres/postgres-bus.ts');
    return {
      store: await openPostgresStore(where.store, where),
      bus: openPostgresBus(where.store),
    };
  }

  return { store: await openEmbeddedStore(where.dataDir, where.report), bus: soloBus };
}

export function openEmbeddedStore(dataDir: string, report?: HubSetup['report']): Promise<Store> {
  const database = dataFile(dataDir, 'database');
  setAsideForeignLog(database);
  return openThreadedStore(database, report);
}
