import type { GameLogEntry } from '../../audit/game-log.ts';
import type { Write } from '../../store/store.ts';

export type GameLogEvent = Omit<GameLogEntry, 'time' | 'id'>;

/** A write, and what a reader of its key is given until it is on disk. */
export interface QueuedWrite {
  readonly write: Write;
  readonly value: unknown;
}

/** What a transaction hands in. */
export interface Proposal {
  readonly updates: readonly QueuedWrite[];
  readonly events: readonly GameLogEvent[];
  /** The queued commits whose writes it read. It lands only if they do. */
  readonly builtOn: readonly QueuedCommit[];
  readonly effects: readonly (() => void)[];
}

/**
 * - `landed`: it is on disk, and has taken effect;
 * - `lost`: a record had changed since it was read;
 * - `undone`: a commit that it was built on did not land;
 * - otherwise the store failed.
 */
export type CommitResult = 'landed' | 'lost' | 'undone' | { readonly error: unknown };

export class QueuedCommit {
  /** Null until it has been settled. */
  hasLanded: boolean | null = null;
  readonly outcome: Promise<CommitResult>;
  #resolve!: (outcome: CommitResult) => void;

  constructor() {
    this.outcome = new Promise((resolve) => (this.#resolve = resolve));
  }

  settle(outcome: CommitResult): void {
    this.hasLanded = outcome === 'landed';
    this.#resolve(outcome);
  }
}

/** The latest write to a key, while it is not on disk. */
export interface Unsaved extends QueuedWrite {
  readonly commit: QueuedCommit;
}

/** A later commit keeps hold of `commit` alone, so that a chain of them does not keep every write. */
export interface Entry {
  readonly commit: QueuedCommit;
  readonly proposal: Proposal;
}

/** The commits that are not on disk yet, in order. Later transactions read their writes from here. */
export class CommitQueue {
  #entries: Entry[] = [];
  #unsaved = new Map<string, Unsaved>();

  get size(): number {
    return this.#entries.length;
  }

  entries(): Entry[] {
    return [...this.#entries];
  }

  unsaved(key: string): Unsaved | undefined {
    return this.#unsaved.get(key);
  }

  /** The keys that queued writes will put in this index. */
  unsavedIn(indexKey: string): string[] {
    return [...this.#unsaved.values()]
      .filter(
        ({ write: { content } }) => typeof content === 'object' && content.indexKey === indexKey,
      )
      .map(({ write }) => write.key);
  }

  add(proposal: Proposal): QueuedCommit {
    const commit = new QueuedCommit();
    if (isUndone(proposal)) commit.settle('undone');
    else this.#push({ commit, proposal });
    return commit;
  }

  /**
   * Their effects bring the caches up to date, so they run as the writes leave the queue. One that
   * throws undoes nothing, so it must not turn into a refusal.
   */
  land(landed: readonly Entry[], onError: (error: unknown) => void): void {
    for (const { commit, proposal } of landed) {
      for (const effect of proposal.effects) {
        try {
          effect();
        } catch (error) {
          onError(error);
        }
      }
      commit.settle('landed');
    }
    this.#forgetSettled();
  }

  /** Takes out commits that did not land, and with them every one that was built on them. */
  drop(failed: readonly Entry[], outcome: Exclude<CommitResult, 'landed'>): void {
    const commits = new Set(failed.map(({ commit }) => commit));
    for (const { commit, proposal } of this.#entries) {
      // One that lost because its base did is only undone, which does not count against it.
      if (outcome !== 'lost' && commits.has(commit)) commit.settle(outcome);
      else if (isUndone(proposal)) commit.settle('undone');
      else if (commits.has(commit)) commit.settle('lost');
    }
    this.#forgetSettled();
  }

  /** The map is new each time: V8 keeps what passes through an old one until a full collection. */
  #forgetSettled(): void {
    const waiting = this.#entries.filter(({ commit }) => commit.hasLanded === null);
    this.#entries = [];
    this.#unsaved = new Map();
    for (const entry of waiting) this.#push(entry);
  }

  #push(entry: Entry): void {
    const { commit, proposal } = entry;
    this.#entries.push(entry);
    for (const { write, value } of proposal.updates)
      this.#unsaved.set(write.key, { write, value, commit });
  }
}

function isUndone({ builtOn }: Proposal): boolean {
  return builtOn.some(({ hasLanded }) => hasLanded === false);
}
