import { isRefusal } from '@parlor/core';
import type { PlayerId } from '@parlor/core/protocol';
import type { RoomInput } from '@parlor/core/room';
import { PLAYERS } from '../ledger/records.ts';
import type { Transaction } from '../ledger/transaction.ts';
import type { Node } from '../node.ts';
import { insist } from '../rooms/insist.ts';
import { openMembership } from '../rooms/membership.ts';
import { releasePlayer } from '../rooms/set-aside.ts';
import { takeStep } from '../rooms/take-step.ts';
import { savePlayer } from './save-player.ts';

export type Parting = 'drop' | 'quit' | 'kick';

/** Records that a connection has gone, unless the player has a newer one by now. */
export function signOut(node: Node, id: PlayerId, connection: string, how: Parting): Promise<void> {
  return insist(node, async (transaction) => {
    const player = await transaction.get(PLAYERS, id);
    if (player?.connection?.id !== connection) return;
    await disconnect(node, transaction, id, player.holdsSeat ? how : 'quit');
  });
}

function inputFor(id: PlayerId, how: Parting): RoomInput {
  if (how === 'quit') return { type: 'command', by: id, command: { type: 'leave' } };
  return { type: how === 'kick' ? 'expel' : 'drop', id };
}

export async function disconnect(
  node: Node,
  transaction: Transaction,
  id: PlayerId,
  how: Parting,
): Promise<void> {
  const player = await transaction.get(PLAYERS, id);
  if (!player) return;
  savePlayer(node, transaction, id, { ...player, connection: null, wasKicked: how === 'kick' });

  const membership = await openMembership(node, transaction, player.room, id);
  if (!membership) {
    if (player.room !== null) await releasePlayer(node, transaction, id, player.room);
    return;
  }
  const { live, link } = membership;
  const next = await takeStep(node, transaction, live, {
    input: inputFor(id, how),
    link: { ...link, connection: null },
  });
  if (isRefusal(next)) throw new Error(`A room would not let a player go: ${next.message}`);
}
