import type { PlayerId, RoomView } from '@parlor/core/protocol';
import type { Refusal } from '@parlor/core';
import type { Credentials, Peer } from './contract.ts';

/** A player's connection to this node. All here is a cache of the store, or of what was sent. */
export interface PlayerConnection {
  readonly id: string;
  readonly player: PlayerId;
  readonly name: string;
  readonly peer: Peer;
  readonly isInformal: boolean;
  readonly protocol: Credentials['protocol'];
  /** The id of their room. */
  room: string | null;
  /** As the peer last got it. */
  view: RoomView | null;
  lastCommand: number;
  /** Nothing more is sent to it or taken from it. */
  isClosed: boolean;
}

/** This node's connections. */
export class PlayerConnections {
  readonly #byPlayer = new Map<PlayerId, PlayerConnection>();
  readonly #byRoom = new Map<string, Map<PlayerId, PlayerConnection>>();

  get size(): number {
    return this.#byPlayer.size;
  }

  all(): PlayerConnection[] {
    return [...this.#byPlayer.values()];
  }

  of(player: PlayerId): PlayerConnection | undefined {
    return this.#byPlayer.get(player);
  }

  inRoom(room: string): ReadonlyMap<PlayerId, PlayerConnection> | undefined {
    return this.#byRoom.get(room);
  }

  add(connection: PlayerConnection): void {
    this.#byPlayer.set(connection.player, connection);
  }

  move(connection: PlayerConnection, room: string | null): void {
    if (connection.room !== null) {
      const others = this.#byRoom.get(connection.room);
      others?.delete(connection.player);
      if (others?.size === 0) this.#byRoom.delete(connection.room);
    }
    connection.room = connection.isClosed ? null : room;
    if (connection.room === null) return;

    const members = this.#byRoom.get(connection.room) ?? new Map<PlayerId, PlayerConnection>();
    this.#byRoom.set(connection.room, members.set(connection.player, connection));
  }

  forget(connection: PlayerConnection): void {
    if (connection.isClosed) return;
    connection.isClosed = true;
    this.move(connection, null);
    this.#byPlayer.delete(connection.player);
  }

  /** Closes it from this end. With a reason it should not come back. */
  dismiss(connection: PlayerConnection, reason: Refusal | null): void {
    if (connection.isClosed) return;
    this.forget(connection);
    connection.peer.close(reason);
  }
}
