import { isRefusal } from '@parlor/core';
import type { PlayerId } from '@parlor/core/protocol';
import type { RoomInput } from '@parlor/core/room';
import type { PlayerConnection } from '../connection.ts';
import type { HubContext } from '../hub.ts';
import { openMembership, transactOrAbortMatch } from '../rooms/room-transaction.ts';
import { releasePlayer } from '../rooms/set-aside.ts';
import { takeStep } from '../rooms/take-step.ts';
import { PLAYERS } from '../transactions/records.ts';
import type { Transaction } from '../transactions/transaction.ts';
import { savePlayer } from './identity.ts';

export type DisconnectReason = 'drop' | 'quit' | 'kick';

/** Records that a connection has gone, unless the player has a newer one by now. */
export function signOut(
  hub: HubContext,
  id: PlayerId,
  connection: string,
  how: DisconnectReason,
): Promise<void> {
  return transactOrAbortMatch(hub, async (transaction) => {
    const player = await transaction.get(PLAYERS, id);
    if (player?.connection?.id !== connection) return;
    await disconnect(hub, transaction, id, player.holdsSeat ? how : 'quit');
  });
}

function inputFor(id: PlayerId, how: DisconnectReason): RoomInput {
  if (how === 'quit') return { type: 'command', by: id, command: { type: 'leave' } };
  return { type: how === 'kick' ? 'expel' : 'drop', id };
}

export async function disconnect(
  hub: HubContext,
  transaction: Transaction,
  id: PlayerId,
  how: DisconnectReason,
): Promise<void> {
  const player = await transaction.get(PLAYERS, id);
  if (!player) return;
  savePlayer(hub, transaction, id, { ...player, connection: null, wasKicked: how === 'kick' });

  const membership = await openMembership(hub, transaction, player.room, id);
  if (!membership) {
    if (player.room !== null) await releasePlayer(hub, transaction, id, player.room);
    return;
  }
  const { live, memberRecord } = membership;
  const next = await takeStep(hub, transaction, live, {
    input: inputFor(id, how),
    memberRecord: { ...memberRecord, connection: null },
  });
  if (isRefusal(next)) throw new Error(`A room would not let a player go: ${next.message}`);
}

/** Sees that every closed connection is recorded, even if the store was failing when it closed. */
export class Disconnects {
  readonly #hub: HubContext;
  readonly #unrecorded = new Map<PlayerConnection, DisconnectReason>();

  constructor(hub: HubContext) {
    this.#hub = hub;
  }

  async record(connection: PlayerConnection, how: DisconnectReason): Promise<void> {
    try {
      await signOut(this.#hub, connection.player, connection.id, how);
    } catch {
      this.#unrecorded.set(connection, how);
    }
  }

  /** Closes a connection so that its player may come back, here or on another node. */
  closeForReconnect(connection: PlayerConnection): Promise<void> {
    this.#hub.connections.dismiss(connection, null);
    return this.record(connection, 'drop');
  }

  async retry(): Promise<void> {
    const unrecorded = [...this.#unrecorded];
    this.#unrecorded.clear();
    await Promise.all(unrecorded.map(([connection, how]) => this.record(connection, how)));
  }
}
