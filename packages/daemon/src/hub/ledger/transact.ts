import { isRefusal } from '@parlor/core';
import type { HubSetup } from '../contract.ts';
import type { Committer } from './committer.ts';
import type { Locks } from './locks.ts';
import { Transaction } from './transaction.ts';

export type Ledger = Pick<HubSetup, 'store' | 'entropy' | 'report'> & {
  readonly locks: Locks;
  readonly committer: Committer;
};

const MAX_ATTEMPTS = 100;

/**
 * Runs `work` and commits what it wrote, again from the start whenever another node got there first.
 * A refusal writes nothing, and is not given on the word of a stale cache.
 */
export async function transact<Result>(
  ledger: Ledger,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const transaction = new Transaction(ledger);
    try {
      const result = await work(transaction);
      const writes = isRefusal(result) ? [] : transaction.writes;
      if (writes.length === 0) {
        if (!ledger.store.isShared || !(await transaction.refreshCaches())) return result;
      } else if (await ledger.committer.commit(writes, transaction.events)) {
        transaction.takeEffect();
        return result;
      } else {
        await transaction.refreshCaches();
      }
    } finally {
      transaction.unlock();
    }
  }
  throw new Error(`A change lost the race for its records ${MAX_ATTEMPTS} times.`);
}
