import type { GameLogEntry } from '../../audit/game-log.ts';
import { BadWriteError, type Write } from '../../store/store.ts';
import type { HubSetup } from '../contract.ts';
import { parseOrNull } from './records.ts';

export type GameLogEvent = Omit<GameLogEntry, 'time' | 'id'>;

interface Pending {
  readonly writes: readonly Write[];
  readonly events: readonly GameLogEvent[];
  readonly resolve: (hasLanded: boolean) => void;
  readonly reject: (error: unknown) => void;
}

type Setup = Pick<HubSetup, 'nodeId' | 'store' | 'bus' | 'clock' | 'gameLog' | 'report'>;

const RECEIPTS_AT_ONCE = 200;
const LOG_RETRY_MILLISECONDS = 1000;
const STUCK_MILLISECONDS = 3000;

/**
 * Gathers the commits of one event-loop turn into one transaction. Nobody hears that theirs landed
 * until it is on disk and its events are in the game log, or safe in a receipt if the log is failing.
 */
export class Committer {
  commits = 0;
  readonly #setup: Setup;
  #pending: Pending[] = [];
  #isFlushing = false;
  #writingSince: number | null = null;
  #isFailing = false;
  #number = 0;
  #loggedThrough = 0;
  /** While the game log lacks some events: when to try it again. */
  #retryLogAt: number | null = 0;

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  /** Writes out whatever an earlier run committed and did not log. */
  async open(): Promise<void> {
    this.#number = await this.#setup.store.lastReceipt(this.#setup.nodeId);
    await this.#catchUpLog();
  }

  /** The store is not answering, so a commit would only pile up behind the last. */
  get isStuck(): boolean {
    const since = this.#writingSince;
    return since !== null && this.#setup.clock.monotonic() - since > STUCK_MILLISECONDS;
  }

  get isHealthy(): boolean {
    return !this.#isFailing && !this.isStuck;
  }

  /** The store counts as failing until the next commit lands. */
  noteFailure(error: unknown): void {
    if (!this.#isFailing) this.#setup.report('The store is failing', error);
    this.#isFailing = true;
  }

  /** Resolves to false if a record had changed, and rejects if the store failed. */
  commit(writes: readonly Write[], events: readonly GameLogEvent[]): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#pending.push({ writes, events, resolve, reject });
      if (!this.#isFlushing) void this.#flush();
    });
  }

  async #flush(): Promise<void> {
    this.#isFlushing = true;
    while (this.#pending.length > 0) {
      await new Promise(setImmediate);
      const batch = this.#pending;
      this.#pending = [];
      await this.#settle(batch);
    }
    this.#isFlushing = false;
  }

  /** A batch with a bad write is halved until that commit stands alone, and only it fails. */
  async #settle(batch: readonly Pending[]): Promise<void> {
    try {
      const landed = await this.#write(batch);
      this.#isFailing = false;
      batch.forEach(({ resolve }, index) => resolve(landed[index] === true));
    } catch (error) {
      const isBadWrite = error instanceof BadWriteError;
      if (isBadWrite && batch.length > 1) {
        const middle = Math.floor(batch.length / 2);
        await this.#settle(batch.slice(0, middle));
        return this.#settle(batch.slice(middle));
      }
      if (!isBadWrite) this.noteFailure(error);
      for (const { reject } of batch) reject(error);
    }
  }

  async #write(batch: readonly Pending[]): Promise<readonly boolean[]> {
    const { nodeId: node, store, bus, clock } = this.#setup;
    const number = ++this.#number;
    const writtenAt = clock.wall();
    const entries = stamped(batch, `${node}-${number}`, writtenAt);
    const commits = batch.map(({ writes }, index) => ({
      writes,
      events: JSON.stringify(entries[index]).slice(1, -1),
    }));

    this.#writingSince = clock.monotonic();
    const landed = await store
      .commit({ node, number, loggedThrough: this.#loggedThrough, writtenAt, commits })
      .finally(() => (this.#writingSince = null));

    await this.#log(entries.filter((_, index) => landed[index]).flat());
    const writes = batch.filter((_, index) => landed[index]).map((commit) => commit.writes);
    this.commits += writes.length;
    if (store.isShared) bus.publish(writes.flat().map(({ key, seq }) => ({ key, seq })));
    return landed;
  }

  async #log(entries: readonly GameLogEntry[]): Promise<void> {
    const { gameLog, clock, report } = this.#setup;
    if (this.#retryLogAt === null) {
      if (entries.length === 0 || gameLog.append(entries)) this.#loggedThrough = this.#number;
      else this.#retryLogAt = clock.monotonic() + LOG_RETRY_MILLISECONDS;
    } else if (clock.monotonic() >= this.#retryLogAt) {
      await this.#catchUpLog().catch((error: unknown) => report('The game log is behind', error));
    }
  }

  async #catchUpLog(): Promise<void> {
    const { nodeId, store, gameLog, clock, report } = this.#setup;
    this.#retryLogAt = clock.monotonic() + LOG_RETRY_MILLISECONDS;
    for (;;) {
      const receipts = await store.receipts(nodeId, this.#loggedThrough, RECEIPTS_AT_ONCE);
      const last = receipts.at(-1);
      if (!last) break;
      const lists = receipts.map(({ events }) => parseOrNull<GameLogEntry[]>(`[${events}]`));
      if (lists.includes(null)) report('The game log may lack events', 'their receipt is damaged');
      const entries = lists.flatMap((list) => list ?? []);
      if (entries.length > 0 && !gameLog.recover(entries)) return;
      this.#loggedThrough = last.number;
    }
    this.#retryLogAt = null;
  }
}

/** Each commit's events, with their time and an id of their own. */
function stamped(batch: readonly Pending[], batchId: string, writtenAt: number): GameLogEntry[][] {
  const time = new Date(writtenAt).toISOString();
  let count = 0;
  return batch.map(({ events }) =>
    events.map((event) => ({ time, id: `${batchId}-${count++}`, ...event })),
  );
}
