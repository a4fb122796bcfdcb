import { nextScheduledEvent } from '@parlor/core/room';
import type { Signal } from '../../store/bus.ts';
import type { PlayerConnection } from '../connection.ts';
import type { HubContext } from '../hub.ts';
import { refreshOperatorState } from '../operator/operator-state.ts';
import type { Disconnects } from '../players/sign-out.ts';
import { KICKED, REPLACED } from '../refusals.ts';
import { ROOMS } from '../rooms/live-room.ts';
import { idIn, keyOf, OPERATOR_STATE, PLAYERS, valueOf } from '../transactions/records.ts';

export const SWEEP_MILLISECONDS = 2000;

/** Keeps this node up with what the others commit: by their signals, and by a sweep for lost ones. */
export class Follower {
  readonly #hub: HubContext;
  readonly #disconnects: Disconnects;
  /** The sequence number at which each connection was last known to be its player's own. */
  readonly #confirmed = new WeakMap<PlayerConnection, number>();

  constructor(hub: HubContext, disconnects: Disconnects) {
    this.#hub = hub;
    this.#disconnects = disconnects;
  }

  async follow(signals: readonly Signal[]): Promise<void> {
    await Promise.all(signals.map((signal) => this.#follow(signal)));
  }

  async sweep(): Promise<void> {
    const { rooms, connections, stages, store } = this.#hub;
    const keys = [
      ...rooms.all().map(({ key }) => key),
      ...connections.all().map(({ player }) => keyOf(PLAYERS, player)),
    ];
    const heads = await store.heads(keys);
    await this.follow(keys.map((key) => ({ key, seq: heads.get(key) ?? Infinity })));
    await refreshOperatorState(this.#hub, this.#disconnects);

    const isInUse = (id: string): boolean =>
      Boolean(connections.inRoom(id)) || stages.isShowing(id);
    for (const { id } of rooms.all().filter((live) => !isInUse(live.id))) {
      await rooms.holding(id, () => isInUse(id) || rooms.evict(id));
    }
  }

  async #follow({ key, seq }: Signal): Promise<void> {
    const room = idIn(ROOMS, key);
    if (room !== null) return this.#followRoom(room, seq);

    const connection = this.#hub.connections.of(idIn(PLAYERS, key) ?? '');
    if (connection && this.#confirmed.get(connection) !== seq)
      return this.#confirm(connection, key);
    if (idIn(OPERATOR_STATE, key) !== null)
      return refreshOperatorState(this.#hub, this.#disconnects);
  }

  async #followRoom(id: string, seq: number): Promise<void> {
    const { rooms, games } = this.#hub;
    const isBehind = (): boolean => (rooms.peek(id)?.seq ?? Infinity) < seq;
    if (!isBehind()) return;

    await rooms.holding(id, async () => {
      if (isBehind()) await rooms.refresh(id);
      // A step that left no journal entry set the room aside.
      if (isBehind()) rooms.abandon(id);
      const live = rooms.peek(id);
      if (live) rooms.timers.wakeBy(id, nextScheduledEvent(live.record.room, games)?.at ?? null);
    });
  }

  async #confirm(connection: PlayerConnection, key: string): Promise<void> {
    const stored = await this.#hub.store.load(key);
    const player = stored && valueOf(PLAYERS, stored);
    if (stored && player?.connection?.id === connection.id) {
      this.#confirmed.set(connection, stored.seq);
    } else if (player?.connection) {
      this.#hub.connections.dismiss(connection, REPLACED);
    } else {
      // Unless they were kicked, another node took this one for dead, and the player may come back.
      this.#hub.connections.dismiss(connection, player?.wasKicked ? KICKED : null);
    }
  }
}
