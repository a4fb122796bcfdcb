import {
  ALL_NODES,
  HEARTBEATS,
  MAX_NODES,
  PLAYERS,
  playersOn,
  readRecord,
  readShelf,
} from '../ledger/records.ts';
import { transact } from '../ledger/transact.ts';
import type { Node } from '../node.ts';
import { signOut } from '../players/sign-out.ts';

export const HEARTBEAT_MILLISECONDS = 1000;

/** It is counted in service time, so an outage that stops every node's clock silences none. */
const SILENCE_MILLISECONDS = 10_000;
const PLAYERS_AT_ONCE = 500;

/** Sets the service clock by the latest heartbeat of any node. */
export async function setClock(node: Node): Promise<void> {
  const [latest] = await readShelf(node.store, HEARTBEATS, ALL_NODES, 1);
  if (latest) node.time.observe(latest.value.time);
}

/** Stores the service time, which says that this node lives and lets its clock run on. */
export async function beat(node: Node): Promise<void> {
  await transact(node, async (transaction) => {
    await transaction.get(HEARTBEATS, node.nodeId);
    const time = node.time.now();
    const silentAt = Math.ceil(time + SILENCE_MILLISECONDS * node.speed);
    const games = node.games.map(({ id, version }) => ({ id, version }));
    transaction.put(HEARTBEATS, node.nodeId, { time, silentAt, games });
  });
  node.time.renew();
  if (node.store.isShared) await setClock(node);
}

/** Starts the seat grace of a node's players, for as long as `isGone` holds. One who fails holds up no other. */
async function signOutPlayersOf(
  node: Node,
  gone: string,
  isGone: () => Promise<boolean>,
): Promise<void> {
  const tried = new Set<string>();
  const failures: unknown[] = [];
  while (await isGone()) {
    const limit = PLAYERS_AT_ONCE + failures.length;
    const shelved = await readShelf(node.store, PLAYERS, playersOn(gone), limit);
    const players = shelved.filter(({ id }) => !tried.has(id));
    if (players.length === 0) break;
    await Promise.all(
      players.map(async ({ id, value }) => {
        tried.add(id);
        await signOut(node, id, value.connection?.id ?? '', 'drop').catch((error: unknown) =>
          failures.push(error),
        );
      }),
    );
  }
  if (failures.length > 0) throw failures[0];
}

/** At start-up: this node's earlier run has ended, and so has any other's if the store is not shared. */
export async function buryEarlierRuns(node: Node): Promise<void> {
  const others = node.store.isShared
    ? []
    : await readShelf(node.store, HEARTBEATS, ALL_NODES, MAX_NODES);
  for (const id of new Set([node.nodeId, ...others.map((other) => other.id)])) {
    await signOutPlayersOf(node, id, () => Promise.resolve(true)).catch((error: unknown) => {
      // One room's trouble must not keep the daemon from starting.
      if (!node.committer.isHealthy) throw error;
      node.report('A player could not be signed out', error);
    });
  }
}

export async function burySilentNode(node: Node, id: string): Promise<void> {
  if (id === node.nodeId) return;
  const isSilent = (heartbeat: { silentAt: number } | null): boolean =>
    heartbeat !== null && heartbeat.silentAt <= node.time.now();

  await signOutPlayersOf(node, id, async () =>
    isSilent(await readRecord(node.store, HEARTBEATS, id)),
  );
  await transact(node, async (transaction) => {
    if (isSilent(await transaction.get(HEARTBEATS, id))) await transaction.remove(HEARTBEATS, id);
  });
}
