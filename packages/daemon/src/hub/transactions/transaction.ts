import { isRefusal } from '@parlor/core';
import type { Write } from '../../store/store.ts';
import type { HubSetup } from '../contract.ts';
import type { GameLogEvent, CommitResult, QueuedCommit, QueuedWrite } from './commit-queue.ts';
import type { Committer } from './committer.ts';
import type { Locks } from './locks.ts';
import { keyOf, valueOf, type RecordKind } from './records.ts';

export type TransactionContext = Pick<HubSetup, 'store' | 'entropy' | 'report'> & {
  readonly locks: Locks;
  readonly committer: Committer;
};

const MAX_LOSSES = 100;

/**
 * Runs `work` and commits what it wrote, again from the start whenever another node got there first,
 * or a commit that it was built on failed. It resolves, or throws, only once all that it read and
 * wrote is on disk. A refusal writes nothing, and is not given on the word of a stale cache.
 */
export async function transact<Result>(
  context: TransactionContext,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  for (let losses = 0; losses < MAX_LOSSES;) {
    const transaction = new Transaction(context);
    let result: Result;
    try {
      result = await work(transaction);
    } catch (error) {
      if ((await transaction.abandon()) === 'undone') continue;
      throw error;
    }

    const writesNothing = isRefusal(result) || transaction.isEmpty;
    const outcome = await (writesNothing ? transaction.confirm() : transaction.commit());
    if (outcome === 'landed') return result;
    if (typeof outcome === 'object') throw outcome.error;
    if (outcome === 'lost') {
      losses++;
      if (!writesNothing) await transaction.catchUp();
    }
  }
  throw new Error(`A change lost the race for its records ${MAX_LOSSES} times.`);
}

interface Read {
  /** Null if the record was absent. */
  readonly seq: number | null;
  readonly value: unknown;
}

/**
 * One attempt at a change. It reads the commits that are still queued as if they had landed, and
 * lands only if they do, and if the records that it writes are still as it read them.
 */
export class Transaction {
  readonly events: GameLogEvent[] = [];
  readonly #setup: TransactionContext;
  readonly #reads = new Map<string, Read>();
  readonly #updates = new Map<string, QueuedWrite>();
  readonly #builtOn: QueuedCommit[] = [];
  readonly #locked: string[] = [];
  readonly #effects: (() => void)[] = [];
  readonly #caches: (() => Promise<boolean>)[] = [];

  constructor(setup: TransactionContext) {
    this.#setup = setup;
  }

  get isEmpty(): boolean {
    return this.#updates.size === 0;
  }

  /** Holds a key until the work is done, which is before it is on disk. Take several in sorted order. */
  lock(key: string): Promise<void> | undefined {
    if (this.#locked.includes(key)) return undefined;
    this.#locked.push(key);
    return this.#setup.locks.take(key);
  }

  async get<Value>(kind: RecordKind<Value>, id: string): Promise<Value | null> {
    const key = keyOf(kind, id);
    const read = this.#reads.get(key) ?? this.#readUnsaved(key) ?? (await this.#load(kind, key));
    this.#reads.set(key, read);
    return read.value as Value | null;
  }

  /** The next `get` reads it afresh: for a record that only led to the lock that guards it. */
  forget<Value>(kind: RecordKind<Value>, id: string): void {
    this.#reads.delete(keyOf(kind, id));
  }

  /** The queued write to a key, if there is one. This transaction is then built on it. */
  buildOn(key: string): QueuedWrite | undefined {
    const unsaved = this.#setup.committer.unsaved(key);
    if (unsaved && !this.#builtOn.includes(unsaved.commit)) this.#builtOn.push(unsaved.commit);
    return unsaved;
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

  /** `value` is what `buildOn` gives for the key while the write is queued. */
  write(write: Write, value: unknown = null): void {
    this.#updates.set(write.key, { write, value });
  }

  /** Runs once the change is on disk, in the order of the commits. Later ones may be queued by then. */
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

  /** Queues the change and lets go of the locks, so that the next can build on it at once. */
  commit(): Promise<CommitResult> {
    const outcome = this.#setup.committer.commit({
      updates: [...this.#updates.values()],
      events: this.events,
      builtOn: this.#builtOn,
      effects: this.#effects,
    });
    this.#unlock();
    return outcome;
  }

  /** Writes nothing, and finds out whether what was read is true. */
  async confirm(): Promise<CommitResult> {
    try {
      if (this.#setup.store.isShared && (await this.#refreshCaches())) return 'lost';
    } finally {
      this.#unlock();
    }
    return this.#outcomeOfReads();
  }

  /** The same for work that threw. */
  abandon(): Promise<CommitResult> {
    this.#unlock();
    return this.#outcomeOfReads();
  }

  /** After a lost commit: takes the locks again, and brings the caches up to date. */
  async catchUp(): Promise<void> {
    for (const key of this.#locked) await this.#setup.locks.take(key);
    await this.#refreshCaches().finally(() => this.#unlock());
  }

  async #refreshCaches(): Promise<boolean> {
    let wasStale = false;
    for (const refresh of this.#caches) wasStale = (await refresh()) || wasStale;
    return wasStale;
  }

  async #outcomeOfReads(): Promise<CommitResult> {
    for (const commit of this.#builtOn) await this.#setup.committer.outcomeOf(commit);
    return this.#builtOn.every(({ hasLanded }) => hasLanded) ? 'landed' : 'undone';
  }

  #unlock(): void {
    for (const key of this.#locked) this.#setup.locks.release(key);
  }

  #readUnsaved(key: string): Read | undefined {
    const unsaved = this.buildOn(key);
    if (!unsaved) return undefined;
    const { write, value } = unsaved;
    return { seq: write.content === 'delete' ? null : write.seq, value };
  }

  async #load<Value>(kind: RecordKind<Value>, key: string): Promise<Read> {
    const stored = await this.#setup.store.load(key);
    const value = stored && valueOf(kind, stored);
    if (stored && value === null) {
      this.#setup.report(`The record ${key} is damaged`, 'it counts as absent');
    }
    return { seq: stored?.seq ?? null, value };
  }

  #change(key: string, value: unknown, write: Pick<Write, 'content' | 'wakeAt'>): void {
    const expected = this.#reads.get(key)?.seq ?? null;
    // A new record starts at a random number, so that one deleted and made again is not mistaken.
    const seq = expected === null ? this.#setup.entropy(5).readUIntBE(0, 5) : expected + 1;
    this.#reads.set(key, { seq: expected, value });
    this.write({ key, expected, seq, ...write }, value);
  }
}
