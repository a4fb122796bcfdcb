import { missingGameOf, type Room } from '@parlor/core/room';
import { ALL_NODES, HEARTBEATS, MAX_NODES, readShelf } from '../ledger/records.ts';
import type { Node } from '../node.ts';
import { MissingGame } from './game-fault.ts';

/** In a rolling upgrade, a room whose game this node lacks is left to a node that has it. */
export async function canAnotherNodeRun(node: Node, room: Room): Promise<boolean> {
  const { store, time, nodeId } = node;
  const heartbeats = store.isShared ? await readShelf(store, HEARTBEATS, ALL_NODES, MAX_NODES) : [];
  return heartbeats
    .filter((other) => other.id !== nodeId && other.value.silentAt > time.now())
    .some(({ value }) => !value.games || missingGameOf(room, value.games) === null);
}

/** For a room whose game this node lacks. It throws if all do, so that the room does without. */
export async function requireAbleNode(node: Node, id: string, room: Room): Promise<void> {
  if (await canAnotherNodeRun(node, room)) return;
  throw new MissingGame(id, missingGameOf(room, node.games));
}
