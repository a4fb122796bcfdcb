import { isRefusal } from '@parlor/core';
import type { Write } from '../../store/store.ts';
import type { HubSetup } from '../contract.ts';
import type { Committer, GameLogEvent } from './committer.ts';
import { keyOf, valueOf, type RecordKind } from './records.ts';

export type TransactionContext = Pick<HubSetup, 'store' | 'entropy' | 'report'> & {
  readonly locks: Locks;
  readonly committer: Committer;
};

const MAX_ATTEMPTS = 100;

/**
 * Runs `work` and commits what it wrote, again from the start whenever another node got there first.
 * A refusal writes nothing, and is not given on the word of a stale cache.
 */
export async function transact<Result>(
  context: TransactionContext,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const transaction = new Transaction(context);
    try {
      const result = await work(transaction);
      const writes = isRefusal(result) ? [] : transaction.writes;
      if (writes.length === 0) {
        if (!context.store.isShared || !(await transaction.refreshCaches())) return result;
      } else if (await context.committer.commit(writes, transaction.events)) {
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

interface Read {
  /** Null if the record was absent. */
  readonly seq: number | null;
  value: unknown;
}

type Setup = Pick<HubSetup, 'store' | 'entropy' | 'report'> & { readonly locks: Locks };

/** One attempt at a change. It lands only if the records that it writes are still as it read them. */
export class Transaction {
  readonly events: GameLogEvent[] = [];
  readonly #setup: Setup;
  readonly #reads = new Map<string, Read>();
  readonly #writes = new Map<string, Write>();
  readonly #locked: string[] = [];
  readonly #effects: (() => void)[] = [];
  readonly #caches: (() => Promise<boolean>)[] = [];

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  get writes(): Write[] {
    return [...this.#writes.values()];
  }

  /** Holds a key until the transaction ends. Take several in sorted order. */
  lock(key: string): Promise<void> | undefined {
    if (this.#locked.includes(key)) return undefined;
    this.#locked.push(key);
    return this.#setup.locks.take(key);
  }

  async get<Value>(kind: RecordKind<Value>, id: string): Promise<Value | null> {
    const key = keyOf(kind, id);
    let read = this.#reads.get(key);
    if (!read) {
      const stored = await this.#setup.store.load(key);
      read = { seq: stored?.seq ?? null, value: stored && valueOf(kind, stored) };
      if (stored && read.value === null) {
        this.#setup.report(`The record ${key} is damaged`, 'it counts as absent');
      }
      this.#reads.set(key, read);
    }
    return read.value as Value | null;
  }

  /** A record that was not read first must not exist yet. */
  put<Value>(kind: RecordKind<Value>, id: string, value: Value): void {
    const content = {
      value: JSON.stringify(value),
      indexKey: kind.indexKey?.(value) ?? null,
      rank: kind.rank?.(value) ?? 0,
    };
    this.#change(keyOf(kind, id), value, { content, wakeAt: kind.wakeAt?.(value) ?? null });
  }

  async remove<Value>(kind: RecordKind<Value>, id: string): Promise<void> {
    const key = keyOf(kind, id);
    const isThere = (await this.get(kind, id)) !== null || this.#reads.get(key)?.seq !== null;
    if (isThere) this.#change(key, null, { content: 'delete', wakeAt: null });
  }

  write(write: Write): void {
    this.#writes.set(write.key, write);
  }

  /** Runs once the change is on disk, while the locks are still held. */
  afterCommit(effect: () => void): void {
    this.#effects.push(effect);
  }

  /** The same, ahead of every effect so far. */
  firstAfterCommit(effect: () => void): void {
    this.#effects.unshift(effect);
  }

  /** Notes that a cache was trusted. `refresh` brings it up to date, and says if it was stale. */
  trust(refresh: () => Promise<boolean>): void {
    this.#caches.push(refresh);
  }

  async refreshCaches(): Promise<boolean> {
    const wereStale = await Promise.all(this.#caches.map((refresh) => refresh()));
    return wereStale.includes(true);
  }

  takeEffect(): void {
    for (const effect of this.#effects) effect();
  }

  unlock(): void {
    for (const key of this.#locked) this.#setup.locks.release(key);
  }

  #change(key: string, value: unknown, write: Pick<Write, 'content' | 'wakeAt'>): void {
    const expected = this.#reads.get(key)?.seq ?? null;
    // A new record starts at a random number, so that one deleted and made again is not mistaken.
    const seq = expected === null ? this.#setup.entropy(5).readUIntBE(0, 5) : expected + 1;
    this.#reads.set(key, { seq: expected, value });
    this.write({ key, expected, seq, ...write });
  }
}

/**
 * Makes this node's transactions on one key take turns. The store's sequence check is what keeps
 * them correct; this only spares them from failing it against each other.
 */
export class Locks {
  readonly #waiting = new Map<string, (() => void)[]>();

  /** Undefined when the lock was free, so that the usual case costs no promise. */
  take(key: string): Promise<void> | undefined {
    const waiting = this.#waiting.get(key);
    if (waiting) return new Promise((resolve) => waiting.push(resolve));
    this.#waiting.set(key, []);
    return undefined;
  }

  release(key: string): void {
    const next = this.#waiting.get(key)?.shift();
    if (next) next();
    else this.#waiting.delete(key);
  }

  async holding<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    await this.take(key);
    try {
      return await work();
    } finally {
      this.release(key);
    }
  }
}
