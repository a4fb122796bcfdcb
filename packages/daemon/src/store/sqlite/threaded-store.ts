import type { Worker } from 'node:worker_threads';
import type { Batch, Store } from '../store.ts';
import { openReader } from './open-database.ts';
import { readsOf, type AsMethod } from './reads.ts';
import { isCorruption } from './salvage-journal.ts';
import type { Settings } from './sqlite-store.ts';
import { startWorker, StoreThread, ThreadEnded } from './store-thread.ts';

/**
 * The embedded store, with all that writes or flushes on a thread of its own. Reads have a connection
 * on this thread: they take less than a message would, and need not wait behind a flush.
 */
export async function openThreadedStore(
  file: string,
  report?: Settings['report'],
  worker: Worker = startWorker(),
): Promise<Store> {
  const thread = new StoreThread(worker, report);
  await thread.call('open', file).catch(async (error: unknown) => {
    await thread.stop();
    throw error;
  });
  const reader = openReader(file);
  const reads = readsOf(reader, salvagingOn(thread));
  let isCommitting = false;

  async function commit(batch: Batch): Promise<readonly boolean[]> {
    isCommitting = true;
    try {
      return await thread.call('commit', batch);
    } catch (error) {
      const hasLanded =
        error instanceof ThreadEnded && (await reads.lastReceipt(batch.node)) === batch.number;
      // A refusal would be untrue. A client that resends after the restart will find out.
      if (hasLanded) return await new Promise(() => {});
      throw error;
    } finally {
      isCommitting = false;
    }
  }

  async function close(): Promise<void> {
    reader.close();
    try {
      // Left unclosed, the database opens as it does after a crash.
      if (!isCommitting && !thread.hasEnded) await thread.call('close');
    } finally {
      await thread.stop();
    }
  }

  return {
    isShared: false,
    ...reads,
    commit,
    prune: (writtenBefore, limit) => thread.call('prune', writtenBefore, limit),
    backup: (copy) => thread.call('backup', copy),
    close,
  };
}

/** A read that meets damage is made again on the thread, which alone may mend it. */
function salvagingOn(thread: StoreThread): AsMethod {
  return (name, read) =>
    async (...parameters) => {
      try {
        return read(...parameters);
      } catch (error) {
        if (!isCorruption(error)) throw error;
        return thread.call(name, ...parameters);
      }
    };
}
