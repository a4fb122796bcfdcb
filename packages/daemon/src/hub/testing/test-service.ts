import { isRefusal } from '@parlor/core';
import { GAMES } from '@parlor/core/games';
import { randomBytes } from 'node:crypto';
import type { GameLog, GameLogEntry } from '../../audit/game-log.ts';
import { dataFile } from '../../ops/data-folder.ts';
import type { Bus, Signal } from '../../store/bus.ts';
import { openSqliteStore } from '../../store/sqlite/sqlite-store.ts';
import type { Batch, Store } from '../../store/store.ts';
import { removeFolder, temporaryFolder } from '../../testing/temporary-folder.ts';
import type { Hub, HubSetup } from '../contract.ts';
import { createHub } from '../hub.ts';
import { FakeClock } from './fake-clock.ts';
import { TestPlayer, type Knock } from './test-player.ts';

/** After this many event-loop turns without a commit, the hubs have nothing more to do. */
const QUIET_TURNS = 3;

/** Hubs on one real SQLite store and one fake clock, with switches for what can go wrong. */
export class TestService {
  readonly clock = new FakeClock();
  readonly store: Store;
  readonly batches: Batch[] = [];
  readonly logged: GameLogEntry[] = [];
  readonly reports: string[] = [];
  isStoreFailing = false;
  isLogFailing = false;
  losesSignals = false;
  readonly #folder = temporaryFolder();
  readonly file = dataFile(this.#folder, 'database');
  readonly #listeners = new Map<string, (signals: readonly Signal[]) => void>();
  readonly #lives = new Map<Hub, { isOver: boolean }>();

  constructor({ isShared = false } = {}) {
    this.store = openSqliteStore(this.file, { isShared });
  }

  async start(nodeId = 'a', setup: Partial<HubSetup> = {}): Promise<Hub> {
    const life = { isOver: false };
    const isDead = (): boolean => life.isOver;
    const commit: Store['commit'] = (batch) => {
      if (this.isStoreFailing || isDead()) return Promise.reject(new Error('disk full'));
      this.batches.push(batch);
      return this.store.commit(batch);
    };

    const hub = await createHub({
      nodeId,
      store: { ...this.store, commit },
      bus: this.#busFor(nodeId),
      clock: {
        wall: () => this.clock.wall(),
        monotonic: () => this.clock.monotonic(),
        after: (delay, task) => this.clock.after(delay, () => isDead() || task()),
      },
      entropy: randomBytes,
      gameLog: this.#gameLog(),
      games: GAMES,
      suppliers: { questions: () => Promise.resolve([]) },
      speed: 1,
      retention: { matchDays: 30, identityDays: 365 },
      report: (what, error) => void this.reports.push(`${what}: ${String(error)}`),
      ...setup,
    });
    this.#lives.set(hub, life);
    return hub;
  }

  /** As with `kill -9`: it does nothing more, and tidies nothing up. */
  kill(hub: Hub): void {
    const life = this.#lives.get(hub);
    if (life) life.isOver = true;
  }

  async connect(hub: Hub, knock: string | Knock): Promise<TestPlayer> {
    const player = await TestPlayer.connect(
      hub,
      typeof knock === 'string' ? { name: knock } : knock,
    );
    if (isRefusal(player)) throw new Error(player.message);
    return player;
  }

  /** Players join one room in order, each on the next hub in turn. */
  async gather(
    hubs: readonly Hub[],
    names: readonly string[],
    room = 'friday',
  ): Promise<TestPlayer[]> {
    const players = [];
    for (const [index, name] of names.entries()) {
      const player = await this.connect(hubs[index % hubs.length] as Hub, name);
      await player.must({ type: 'join', room });
      players.push(player);
    }
    await this.settle();
    return players;
  }

  wait(seconds: number): Promise<void> {
    return this.clock.advance(seconds * 1000, () => this.settle());
  }

  async settle(): Promise<void> {
    for (let quiet = 0; quiet < QUIET_TURNS;) {
      const before = this.batches.length;
      await new Promise(setImmediate);
      quiet = this.batches.length === before ? quiet + 1 : 0;
    }
  }

  async close(): Promise<void> {
    await this.settle();
    await this.store.close();
    removeFolder(this.#folder);
  }

  #busFor(node: string): Bus {
    return {
      publish: (signals) => {
        if (this.losesSignals) return;
        for (const [other, listener] of this.#listeners) if (other !== node) listener(signals);
      },
      subscribe: (listener) => void this.#listeners.set(node, listener),
      close: () => Promise.resolve(),
    };
  }

  #gameLog(): GameLog {
    const append = (entries: readonly GameLogEntry[]): boolean => {
      if (!this.isLogFailing) this.logged.push(...entries);
      return !this.isLogFailing;
    };
    const isNew = ({ id }: GameLogEntry): boolean => !this.logged.some((entry) => entry.id === id);
    return { append, recover: (entries) => append(entries.filter(isNew)) };
  }
}
