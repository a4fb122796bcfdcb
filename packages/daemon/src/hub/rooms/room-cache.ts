import { isDeserted } from '@parlor/core/room';
import type { Clock } from '../../system/clock.ts';
import type { PlayerConnection, PlayerConnections } from '../connection.ts';
import type { HubSetup } from '../contract.ts';
import type { ServiceClock } from '../service-clock.ts';
import type { Committer } from '../transactions/committer.ts';
import type { Locks } from '../transactions/locks.ts';
import { keyOf } from '../transactions/records.ts';
import type { Transaction } from '../transactions/transaction.ts';
import { Delivery, type CommittedStep } from './delivery.ts';
import { History } from './history.ts';
import {
  DamagedRoom,
  journalInputOf,
  linesOf,
  loadRoom,
  ROOMS,
  withEntry,
  type LiveRoom,
} from './live-room.ts';
import type { Stages } from './stages.ts';

interface Setup extends Pick<HubSetup, 'store' | 'clock' | 'games'> {
  readonly locks: Locks;
  readonly committer: Committer;
  readonly time: ServiceClock;
  readonly connections: PlayerConnections;
  readonly stages: Stages;
  readonly onAbandoned: (member: PlayerConnection) => void;
  readonly onDue: (room: string) => void;
  readonly onFault: (room: string, error: unknown) => void;
  readonly onDamage: (room: string, error: DamagedRoom) => Promise<void>;
}

/** The rooms that this node has in memory, as they are on disk. */
export class RoomCache {
  readonly timers: RoomTimers;
  readonly #setup: Setup;
  readonly #rooms = new Map<string, LiveRoom>();
  readonly #histories = new Map<string, History>();
  #usedHistories = new Set<string>();
  readonly #delivery: Delivery;

  constructor(setup: Setup) {
    this.#setup = setup;
    this.#delivery = new Delivery(setup);
    this.timers = new RoomTimers(setup.clock, setup.time, setup.onDue);
  }

  all(): LiveRoom[] {
    return [...this.#rooms.values()];
  }

  peek(id: string): LiveRoom | undefined {
    return this.#rooms.get(id);
  }

  /** Locks a room for the transaction, and gives it as its queued steps leave it. Null if closed. */
  async open(transaction: Transaction, id: string): Promise<LiveRoom | null> {
    const key = keyOf(ROOMS, id);
    await transaction.lock(key);
    transaction.trust(() => this.refresh(id));
    const unsaved = transaction.buildOn(key);
    if (unsaved) return unsaved.write.content === 'delete' ? null : (unsaved.value as LiveRoom);
    const cached = this.#rooms.get(id);
    if (cached) return cached;

    try {
      const loaded = await loadRoom(this.#setup.store, id);
      if (loaded && !isDeserted(loaded.record.room)) this.#keep(loaded);
      return loaded;
    } catch (error) {
      if (!(error instanceof DamagedRoom)) throw error;
      await this.#setup.onDamage(id, error);
      return null;
    }
  }

  /** Runs `work` under a room's lock, once none of its steps is queued. */
  holding(id: string, work: () => unknown): Promise<void> {
    const key = keyOf(ROOMS, id);
    return this.#setup.locks.holding(key, async () => {
      await this.#setup.committer.settled(key);
      await work();
    });
  }

  /** The lines of an open room that are on disk. Each later step adds its own as it takes effect. */
  async historyOf({ id, key }: LiveRoom): Promise<History> {
    this.#usedHistories.add(id);
    const known = this.#histories.get(id);
    if (known) return known;

    await this.#setup.committer.settled(key);
    const saved = this.#rooms.get(id);
    if (!saved) return new History();
    const history = await History.read(this.#setup.store, saved);
    this.#histories.set(id, history);
    return history;
  }

  /** Lets go of those not used since the last time, and so of lines that the journal no longer keeps. */
  async forgetIdleHistories(): Promise<void> {
    const ids = [...this.#histories.keys()].filter((id) => !this.#usedHistories.has(id));
    this.#usedHistories = new Set();
    await Promise.all(ids.map((id) => this.holding(id, () => this.#histories.delete(id))));
  }

  /** Takes in a committed step, this node's or another's, and tells the members who are here. */
  advance(live: LiveRoom, step: CommittedStep): void {
    const before = this.#rooms.get(live.id)?.record.room;
    this.#keep(live);
    this.#histories.get(live.id)?.add(live.seq, step.lines);
    this.#delivery.add(live.id, step, before);
    try {
      this.#setup.stages.show(live, step.lines);
    } catch (error) {
      this.#setup.onFault(live.id, error);
    }
    if (isDeserted(live.record.room)) this.evict(live.id);
  }

  /** Follows the steps that other nodes have taken, and says whether there were any. Hold its lock. */
  async refresh(id: string): Promise<boolean> {
    await this.#setup.committer.settled(keyOf(ROOMS, id));
    let live = this.#rooms.get(id);
    if (!live) return false;
    const entries = await this.#setup.store.journal(live.key, { after: live.seq });
    try {
      for (const entry of entries) {
        live = withEntry(live, entry);
        const { input, touched = 'everyone' } = journalInputOf(entry);
        this.advance(live, { input, room: live.record.room, lines: linesOf(entry), touched });
      }
    } catch {
      this.abandon(id);
    }
    return entries.length > 0;
  }

  /** Forgets a room that cannot be followed. Its members reconnect, and get what the store has. */
  abandon(id: string): void {
    const { connections, stages } = this.#setup;
    this.evict(id);
    for (const stage of stages.all()) if (stage.room === id) stages.dismiss(stage, null);
    for (const connection of connections.inRoom(id)?.values() ?? []) {
      this.#setup.onAbandoned(connection);
    }
  }

  evict(id: string): void {
    this.#rooms.delete(id);
    this.#histories.delete(id);
    this.timers.clear(id);
  }

  #keep(live: LiveRoom): void {
    this.#rooms.set(live.id, live);
    this.#setup.time.observe(live.record.at);
  }
}

/**
 * Timers for the rooms that this node has in memory. They only make it punctual: whatever they miss,
 * the search for due records finds within a heartbeat. A timer may fire early.
 */
class RoomTimers {
  readonly #clock: Clock;
  readonly #time: ServiceClock;
  readonly #ring: (room: string) => void;
  readonly #set = new Map<string, { readonly at: number; readonly cancel: () => void }>();

  constructor(clock: Clock, time: ServiceClock, ring: (room: string) => void) {
    this.#clock = clock;
    this.#time = time;
    this.#ring = ring;
  }

  /** Most moves put a deadline off, so an earlier timer is left standing rather than set anew. */
  wakeBy(room: string, at: number | null): void {
    if (at === null || !this.#time.isRunning || (this.#set.get(room)?.at ?? Infinity) <= at) return;
    this.clear(room);
    const delay = Math.max(0, Math.ceil((at - this.#time.now()) / this.#time.speed));
    const cancel = this.#clock.after(delay, () => {
      this.#set.delete(room);
      this.#ring(room);
    });
    this.#set.set(room, { at, cancel });
  }

  clear(room: string): void {
    this.#set.get(room)?.cancel();
    this.#set.delete(room);
  }

  clearAll(): void {
    for (const room of this.#set.keys()) this.clear(room);
  }
}
