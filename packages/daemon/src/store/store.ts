/**
 * A record's saved value. If `savedSeq` is behind `seq`, the journal's patches bring it up to date:
 * a large record is saved whole only now and then, so that a step costs what it changed.
 */
export interface StoredRecord {
  readonly key: string;
  readonly seq: number;
  readonly savedSeq: number;
  /** JSON. */
  readonly value: string;
}

/** One step of a record. Each text is JSON. */
export interface JournalEntry {
  readonly seq: number;
  /** What happened, and when. */
  readonly cause: string;
  /** What it changed in the record's value. */
  readonly patch: string | null;
  /** The chat and notices that it made. */
  readonly lines: string | null;
}

export interface Content {
  readonly value: string;
  /** Lists the record among others of its kind, the highest `rank` first. */
  readonly indexKey: string | null;
  readonly rank: number;
}

export interface Write {
  readonly key: string;
  /** The record's sequence number as it was read; null if it was absent. */
  readonly expected: number | null;
  readonly seq: number;
  /** `keep` leaves the saved value behind, for the entry's patch to bring up to date. */
  readonly content: Content | 'keep' | 'delete';
  /** The service time at which the record wants attention. */
  readonly wakeAt: number | null;
  readonly entry?: Omit<JournalEntry, 'seq'>;
}

/** Writes that land all or none, and only if every record is still as it was read. */
export interface Commit {
  readonly writes: readonly Write[];
  /** Game log entries: JSON values, joined by commas. Empty if there are none. */
  readonly events: string;
  /**
   * The places in its batch of earlier commits that must land if it is to. Sequence numbers cannot
   * tell: another node's step has the same number as the one that it beat.
   */
  readonly builtOn?: readonly number[];
}

/**
 * The commits that gathered during the last flush, which share a transaction. With them the store keeps a
 * receipt: which landed, and their events, until the node says that those are in its game log.
 */
export interface Batch {
  readonly node: string;
  /** Rises with every batch of this node, across restarts too. */
  readonly number: number;
  /** This node's receipts up to this number may go. */
  readonly loggedThrough: number;
  /** The wall clock, for retention. */
  readonly writtenAt: number;
  readonly commits: readonly Commit[];
}

export interface Receipt {
  readonly number: number;
  /** The events of the commits that landed, joined by commas. */
  readonly events: string;
}

export interface JournalRange {
  /** Both bounds are exclusive. */
  readonly after: number;
  readonly before?: number;
  /** At most this many: the newest of the range. */
  readonly last?: number;
  readonly withLinesOnly?: boolean;
}

/** Where every fact lives. Any method rejects while the store is failing. */
export interface Store {
  /** Whether other nodes may write to it, so that a cache can be stale. */
  readonly isShared: boolean;

  load(key: string): Promise<StoredRecord | null>;
  /**
   * Resolves, once on disk, to whether each commit landed, judged in order. It rejects only when it
   * is certain that none did, and with a `BadWriteError` if one of them is to blame. A node has one
   * batch in flight.
   */
  commit(batch: Batch): Promise<readonly boolean[]>;
  /** Oldest first. */
  journal(key: string, range: JournalRange): Promise<JournalEntry[]>;
  /** The keys of records whose `wakeAt` is `now` or earlier, the longest due first. */
  due(now: number, limit: number): Promise<string[]>;
  listIndex(name: string, limit: number): Promise<StoredRecord[]>;
  /** The sequence numbers of those of these records that exist. */
  heads(keys: readonly string[]): Promise<Map<string, number>>;
  /** The receipts that a node has not let go, after the one with this number, oldest first. */
  receipts(node: string, after: number, limit: number): Promise<Receipt[]>;
  /** The number of a node's newest receipt, or 0. */
  lastReceipt(node: string): Promise<number>;
  /**
   * Deletes up to `limit` journal entries, and any receipts, written before this wall-clock time.
   * Entries that a record's saved value lacks are kept. Resolves to how many entries went.
   */
  prune(writtenBefore: number, limit: number): Promise<number>;
  /** Writes a consistent copy, which restores by being copied into place. */
  backup(file: string): Promise<void>;
  close(): Promise<void>;
}

/** A store that cannot be used. The message is a sentence with the cause and the cure. */
export class StoreError extends Error {}

/** The store works, but cannot take a value in this batch. Its other commits could land without it. */
export class BadWriteError extends Error {}
