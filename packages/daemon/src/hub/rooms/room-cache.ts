import { isDeserted } from '@parlor/core/room';
import type { Connection, Connections } from '../connection.ts';
import type { HubSetup } from '../contract.ts';
import { keyOf } from '../ledger/records.ts';
import type { Transaction } from '../ledger/transaction.ts';
import type { ServiceClock } from '../service-clock.ts';
import { Alarms } from './alarms.ts';
import { deliver, type News } from './delivery.ts';
import { DamagedRoom, loadRoom, withEntry, type LiveRoom } from './live-room.ts';
import { causeOf, linesOf, ROOMS } from './room-record.ts';

interface Setup extends Pick<HubSetup, 'store' | 'clock' | 'games'> {
  readonly time: ServiceClock;
  readonly connections: Connections;
  readonly onAbandoned: (member: Connection) => void;
  readonly onDue: (room: string) => void;
  readonly onFault: (room: string, error: unknown) => void;
  readonly onDamage: (room: string, error: DamagedRoom) => Promise<void>;
}

/** The rooms that this node has in memory. Each is changed only under its key's lock. */
export class RoomCache {
  readonly alarms: Alarms;
  readonly #setup: Setup;
  readonly #rooms = new Map<string, LiveRoom>();

  constructor(setup: Setup) {
    this.#setup = setup;
    this.alarms = new Alarms(setup.clock, setup.time, setup.onDue);
  }

  all(): LiveRoom[] {
    return [...this.#rooms.values()];
  }

  peek(id: string): LiveRoom | undefined {
    return this.#rooms.get(id);
  }

  /** Locks a room for the transaction. Null if it has closed. */
  async open(transaction: Transaction, id: string): Promise<LiveRoom | null> {
    await transaction.lock(keyOf(ROOMS, id));
    transaction.trust(() => this.refresh(id));
    const cached = this.#rooms.get(id);
    if (cached) return cached;

    try {
      const loaded = await loadRoom(this.#setup.store, id);
      if (loaded) this.#keep(loaded);
      return loaded;
    } catch (error) {
      if (!(error instanceof DamagedRoom)) throw error;
      await this.#setup.onDamage(id, error);
      return null;
    }
  }

  /** Takes in a committed step, this node's or another's, and tells the members who are here. */
  advance(live: LiveRoom, news: News): void {
    this.#keep(live);
    try {
      deliver(this.#setup, live.id, news);
    } catch (error) {
      this.#setup.onFault(live.id, error);
    }
    if (isDeserted(live.record.room)) this.evict(live.id);
  }

  /** Follows the steps that other nodes have taken, and says whether there were any. */
  async refresh(id: string): Promise<boolean> {
    let live = this.#rooms.get(id);
    if (!live) return false;
    const entries = await this.#setup.store.journal(live.key, { after: live.seq });
    try {
      for (const entry of entries) {
        live = withEntry(live, entry);
        const touched = causeOf(entry).touched ?? 'everyone';
        this.advance(live, { room: live.record.room, lines: linesOf(entry), touched });
      }
    } catch {
      this.abandon(id);
    }
    return entries.length > 0;
  }

  /** Forgets a room that cannot be followed. Its members reconnect, and get what the store has. */
  abandon(id: string): void {
    const { connections } = this.#setup;
    this.evict(id);
    for (const connection of connections.inRoom(id)?.values() ?? []) {
      this.#setup.onAbandoned(connection);
    }
  }

  evict(id: string): void {
    this.#rooms.delete(id);
    this.alarms.clear(id);
  }

  #keep(live: LiveRoom): void {
    this.#rooms.set(live.id, live);
    this.#setup.time.observe(live.record.at);
  }
}
