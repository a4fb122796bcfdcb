import type { GameLogEntry } from '../../audit/game-log.ts';
import type { HubSetup } from '../contract.ts';
import { parseOrNull } from './records.ts';

type Setup = Pick<HubSetup, 'nodeId' | 'store' | 'clock' | 'gameLog' | 'report'>;

const RECEIPTS_AT_ONCE = 200;
const LOG_RETRY_MILLISECONDS = 1000;

/** Takes each batch's events to the game log. Until they are there, the store keeps their receipt. */
export class Receipts {
  /** The receipts up to this number may go. */
  loggedThrough = 0;
  readonly #setup: Setup;
  /** While the game log lacks some events: when to try it again. */
  #retryAt: number | null = 0;

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  async log(batchNumber: number, entries: readonly GameLogEntry[]): Promise<void> {
    const { gameLog, clock, report } = this.#setup;
    if (this.#retryAt === null) {
      if (entries.length === 0 || gameLog.append(entries)) this.loggedThrough = batchNumber;
      else this.#retryAt = clock.monotonic() + LOG_RETRY_MILLISECONDS;
    } else if (clock.monotonic() >= this.#retryAt) {
      await this.catchUp().catch((error: unknown) => report('The game log is behind', error));
    }
  }

  /** Writes out whatever was committed and not logged, in this run or an earlier one. */
  async catchUp(): Promise<void> {
    const { nodeId, store, gameLog, clock, report } = this.#setup;
    this.#retryAt = clock.monotonic() + LOG_RETRY_MILLISECONDS;
    for (;;) {
      const receipts = await store.receipts(nodeId, this.loggedThrough, RECEIPTS_AT_ONCE);
      const last = receipts.at(-1);
      if (!last) break;
      const lists = receipts.map(({ events }) => parseOrNull<GameLogEntry[]>(`[${events}]`));
      if (lists.includes(null)) report('The game log may lack events', 'their receipt is damaged');
      const entries = lists.flatMap((list) => list ?? []);
      if (entries.length > 0 && !gameLog.recover(entries)) return;
      this.loggedThrough = last.number;
    }
    this.#retryAt = null;
  }
}
