import { isRefusal, type Refusal } from '@parlor/core';
import { ACCEPTED, type Reply, type RoomCommand } from '@parlor/core/protocol';
import { NOT_IN_ROOM, orderFor, type Supplied } from '@parlor/core/room';
import type { Connection } from '../connection.ts';
import type { Node } from '../node.ts';
import { DISCONNECTED } from '../refusals.ts';
import { guarded } from './game-fault.ts';
import { insist, transactInRoom } from './insist.ts';
import { currentRoom, openMembership } from './membership.ts';
import { takeStep } from './take-step.ts';

const WAYS_OUT: readonly RoomCommand['type'][] = ['leave', 'kick', 'removeBot', 'callOff'];

export async function runInRoom(
  node: Node,
  connection: Connection,
  command: RoomCommand,
  number: number,
): Promise<Reply> {
  const supplied =
    command.type === 'start' ? await supplyFor(node, connection, command) : undefined;
  if (isRefusal(supplied)) return supplied;
  const { room, player: by } = connection;

  return (WAYS_OUT.includes(command.type) ? insist : transactInRoom)(node, async (transaction) => {
    const membership = await openMembership(node, transaction, room, by);
    if (!membership) return NOT_IN_ROOM;
    const { live, link } = membership;
    if (link.connection !== connection.id) return DISCONNECTED;

    const next = await takeStep(node, transaction, live, {
      input: { type: 'command', by, command, supplied },
      link: { ...link, lastCommand: number },
    });
    return isRefusal(next) ? next : ACCEPTED;
  });
}

/** Fetching may be slow, so it happens before the room is locked. */
async function supplyFor(
  node: Node,
  connection: Connection,
  command: RoomCommand,
): Promise<Supplied | Refusal | undefined> {
  const live = await currentRoom(node, connection);
  const order =
    live &&
    guarded(live.id, () => orderFor(live.record.room, connection.player, command, node.games));
  if (!live || !order) return undefined;

  const stock = await node.suppliers[order.needs]();
  return isRefusal(stock) ? stock : guarded(live.id, () => order.draw({ [order.needs]: stock }));
}
