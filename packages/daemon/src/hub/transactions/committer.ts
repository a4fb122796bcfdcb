import type { GameLogEntry } from '../../audit/game-log.ts';
import { BadWriteError, type Commit } from '../../store/store.ts';
import type { HubSetup } from '../contract.ts';
import { CommitQueue } from './commit-queue.ts';
import type { Entry, CommitResult, Proposal, QueuedCommit, Unsaved } from './commit-queue.ts';
import { Receipts } from './receipts.ts';

type Setup = Pick<HubSetup, 'nodeId' | 'store' | 'bus' | 'clock' | 'gameLog' | 'report'>;

/** Checks are counted, and not time, so that a daemon that slept or was busy does not blame its store. */
const STUCK_AFTER_CHECKS = 3;
/** A connection has one command under way at a time, so this is far more than a busy daemon has. */
const MAX_QUEUED = 50_000;

const NOT_ANSWERING = { error: new Error('The store is not keeping up.') };

/**
 * Writes the queued commits in batches: the next gathers while one is flushed. A commit takes effect
 * once it is on disk and its events are in the game log, or safe in a receipt if the log is failing.
 */
export class Committer {
  commits = 0;
  readonly #setup: Setup;
  readonly #queue = new CommitQueue();
  readonly #receipts: Receipts;
  readonly #onStuck = new Set<(error: Error) => void>();
  #isFlushing = false;
  #inFlight: { readonly batch: readonly Entry[]; checks: number } | null = null;
  #isFailing = false;
  #number = 0;

  constructor(setup: Setup) {
    this.#setup = setup;
    this.#receipts = new Receipts(setup);
  }

  async open(): Promise<void> {
    this.#number = await this.#setup.store.lastReceipt(this.#setup.nodeId);
    await this.#receipts.catchUp();
  }

  /** The store is not answering, so a commit would only pile up behind the last. */
  get isStuck(): boolean {
    return (this.#inFlight?.checks ?? 0) > STUCK_AFTER_CHECKS;
  }

  get isHealthy(): boolean {
    return !this.#isFailing && !this.isStuck;
  }

  /** The store counts as failing until the next commit lands. */
  noteFailure(error: unknown): void {
    if (!this.#isFailing) this.#setup.report('The store is failing', error);
    this.#isFailing = true;
  }

  unsaved(key: string): Unsaved | undefined {
    return this.#queue.unsaved(key);
  }

  unsavedIn(indexKey: string): string[] {
    return this.#queue.unsavedIn(indexKey);
  }

  /** Waits for another's commit. It rejects if the store is stuck, so that the waiter is refused. */
  outcomeOf({ outcome }: QueuedCommit): Promise<CommitResult> {
    return new Promise((resolve, reject) => {
      this.#onStuck.add(reject);
      void outcome.then(resolve).finally(() => this.#onStuck.delete(reject));
    });
  }

  /** Resolves when no write to this key is on its way. Hold its lock, or that may never be. */
  async settled(key: string): Promise<void> {
    for (let last = this.unsaved(key); last; last = this.unsaved(key)) {
      await this.outcomeOf(last.commit);
    }
  }

  /** The proposal is in the queue, for others to build on, as soon as this returns. */
  commit(proposal: Proposal): Promise<CommitResult> {
    if (this.#queue.size >= MAX_QUEUED || this.isStuck) return Promise.resolve(NOT_ANSWERING);
    const { outcome } = this.#queue.add(proposal);
    if (!this.#isFlushing) void this.#flush();
    return outcome;
  }

  /** Call it every second. It fails the commits behind a stuck batch; that one may yet land. */
  checkProgress(): void {
    if (this.#inFlight) this.#inFlight.checks++;
    if (!this.isStuck) return;
    this.noteFailure(NOT_ANSWERING.error);
    this.#queue.drop(this.#queue.entries().slice(this.#inFlight?.batch.length), NOT_ANSWERING);
    for (const reject of this.#onStuck) reject(NOT_ANSWERING.error);
    this.#onStuck.clear();
  }

  async #flush(): Promise<void> {
    this.#isFlushing = true;
    while (this.#queue.size > 0) {
      await new Promise(setImmediate);
      await this.#settle(this.#queue.entries());
    }
    this.#isFlushing = false;
  }

  /** A batch with a bad write is halved until that commit stands alone, and only it fails. */
  async #settle(batch: readonly Entry[]): Promise<void> {
    if (batch.length === 0) return;
    try {
      const landed = await this.#write(batch);
      this.#isFailing = false;
      const saved = batch.filter((_, index) => landed[index]);
      this.#queue.land(saved, (error) =>
        this.#setup.report('A saved step was not passed on', error),
      );
      const lost = batch.filter((_, index) => !landed[index]);
      if (lost.length > 0) this.#queue.drop(lost, 'lost');
    } catch (error) {
      const isBadWrite = error instanceof BadWriteError;
      if (isBadWrite && batch.length > 1) {
        const middle = Math.floor(batch.length / 2);
        await this.#settle(batch.slice(0, middle));
        return this.#settle(batch.slice(middle).filter(({ commit }) => commit.hasLanded === null));
      }
      if (!isBadWrite) this.noteFailure(error);
      this.#queue.drop(batch, { error });
    }
  }

  async #write(batch: readonly Entry[]): Promise<readonly boolean[]> {
    const { nodeId: node, store, bus, clock } = this.#setup;
    const number = ++this.#number;
    const writtenAt = clock.wall();
    const entries = stamped(batch, `${node}-${number}`, writtenAt);
    const commits = commitsOf(batch, entries);
    const { loggedThrough } = this.#receipts;

    let landed: readonly boolean[];
    this.#inFlight = { batch, checks: 0 };
    try {
      landed = await store.commit({ node, number, loggedThrough, writtenAt, commits });
    } finally {
      this.#inFlight = null;
    }

    await this.#receipts.log(number, entries.filter((_, index) => landed[index]).flat());
    const writes = commits.filter((_, index) => landed[index]).map((commit) => commit.writes);
    this.commits += writes.length;
    if (store.isShared) bus.publish(writes.flat().map(({ key, seq }) => ({ key, seq })));
    return landed;
  }
}

/** Each commit's events, with their time and an id of their own. */
function stamped(batch: readonly Entry[], batchId: string, writtenAt: number): GameLogEntry[][] {
  const time = new Date(writtenAt).toISOString();
  let count = 0;
  return batch.map(({ proposal }) =>
    proposal.events.map((event) => ({ time, id: `${batchId}-${count++}`, ...event })),
  );
}

/** Whatever a commit was built on outside its batch has landed already. */
function commitsOf(batch: readonly Entry[], entries: readonly GameLogEntry[][]): Commit[] {
  const places = new Map(batch.map(({ commit }, place) => [commit, place]));
  return batch.map(({ proposal: { updates, builtOn } }, place) => ({
    writes: updates.map(({ write }) => write),
    events: JSON.stringify(entries[place]).slice(1, -1),
    builtOn: builtOn.flatMap((commit) => places.get(commit) ?? []),
  }));
}
