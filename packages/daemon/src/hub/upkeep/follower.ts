import { nextAppointment } from '@parlor/core/room';
import type { Signal } from '../../store/bus.ts';
import type { Connection } from '../connection.ts';
import { BULLETINS, idIn, keyOf, PLAYERS, valueOf } from '../ledger/records.ts';
import type { Node } from '../node.ts';
import { readBulletin } from '../operator/read-bulletin.ts';
import type { Partings } from '../players/partings.ts';
import { KICKED, REPLACED } from '../refusals.ts';
import { ROOMS } from '../rooms/room-record.ts';

export const SWEEP_MILLISECONDS = 2000;

/** Keeps this node up with what the others commit: by their signals, and by a sweep for lost ones. */
export class Follower {
  readonly #node: Node;
  readonly #partings: Partings;
  /** The sequence number at which each connection was last known to be its player's own. */
  readonly #confirmed = new WeakMap<Connection, number>();

  constructor(node: Node, partings: Partings) {
    this.#node = node;
    this.#partings = partings;
  }

  async follow(signals: readonly Signal[]): Promise<void> {
    await Promise.all(signals.map((signal) => this.#follow(signal)));
  }

  async sweep(): Promise<void> {
    const { rooms, connections, store } = this.#node;
    const keys = [
      ...rooms.all().map(({ key }) => key),
      ...connections.all().map(({ player }) => keyOf(PLAYERS, player)),
    ];
    const heads = await store.heads(keys);
    await this.follow(keys.map((key) => ({ key, seq: heads.get(key) ?? Infinity })));
    await readBulletin(this.#node, this.#partings);

    for (const { id, key } of rooms.all().filter((live) => !connections.inRoom(live.id))) {
      await this.#node.locks.holding(key, async () => connections.inRoom(id) ?? rooms.evict(id));
    }
  }

  async #follow({ key, seq }: Signal): Promise<void> {
    const room = idIn(ROOMS, key);
    if (room !== null) return this.#followRoom(room, key, seq);

    const connection = this.#node.connections.of(idIn(PLAYERS, key) ?? '');
    if (connection && this.#confirmed.get(connection) !== seq)
      return this.#confirm(connection, key);
    if (idIn(BULLETINS, key) !== null) return readBulletin(this.#node, this.#partings);
  }

  async #followRoom(id: string, key: string, seq: number): Promise<void> {
    const { rooms, locks, games } = this.#node;
    const isBehind = (): boolean => (rooms.peek(id)?.seq ?? Infinity) < seq;
    if (!isBehind()) return;

    await locks.holding(key, async () => {
      if (isBehind()) await rooms.refresh(id);
      // A step that left no journal entry set the room aside.
      if (isBehind()) rooms.abandon(id);
      const live = rooms.peek(id);
      if (live) rooms.alarms.ringBy(id, nextAppointment(live.record.room, games)?.at ?? null);
    });
  }

  async #confirm(connection: Connection, key: string): Promise<void> {
    const stored = await this.#node.store.load(key);
    const player = stored && valueOf(PLAYERS, stored);
    if (stored && player?.connection?.id === connection.id) {
      this.#confirmed.set(connection, stored.seq);
    } else if (player?.connection) {
      this.#node.connections.dismiss(connection, REPLACED);
    } else {
      // Unless they were kicked, another node took this one for dead, and the player may come back.
      this.#node.connections.dismiss(connection, player?.wasKicked ? KICKED : null);
    }
  }
}
