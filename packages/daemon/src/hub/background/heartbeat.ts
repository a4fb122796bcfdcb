import type { HubContext } from '../hub.ts';
import { signOut } from '../players/sign-out.ts';
import {
  ALL_NODES,
  HEARTBEATS,
  MAX_NODES,
  PLAYERS,
  playersOn,
  readIndex,
  readRecord,
} from '../transactions/records.ts';
import { transact } from '../transactions/transaction.ts';

export const HEARTBEAT_MILLISECONDS = 1000;

/** It is counted in service time, so an outage that stops every node's clock silences none. */
const SILENCE_MILLISECONDS = 10_000;
const PLAYERS_AT_ONCE = 500;

/** Sets the service clock by the latest heartbeat of any node. */
export async function setClock(hub: HubContext): Promise<void> {
  const [latest] = await readIndex(hub.store, HEARTBEATS, ALL_NODES, 1);
  if (latest) hub.time.observe(latest.value.time);
}

/** Stores the service time, which says that this node lives and lets its clock run on. */
export async function beat(hub: HubContext): Promise<void> {
  await transact(hub, async (transaction) => {
    await transaction.get(HEARTBEATS, hub.nodeId);
    const time = hub.time.now();
    const silentAt = Math.ceil(time + SILENCE_MILLISECONDS * hub.speed);
    const games = hub.games.map(({ id, version }) => ({ id, version }));
    transaction.put(HEARTBEATS, hub.nodeId, { time, silentAt, games });
  });
  hub.time.renew();
  if (hub.store.isShared) await setClock(hub);
}

/** Starts the seat grace of a node's players, for as long as `isGone` holds. One who fails holds up no other. */
async function signOutPlayersOf(
  hub: HubContext,
  gone: string,
  isGone: () => Promise<boolean>,
): Promise<void> {
  const tried = new Set<string>();
  const failures: unknown[] = [];
  while (await isGone()) {
    const limit = PLAYERS_AT_ONCE + failures.length;
    const indexed = await readIndex(hub.store, PLAYERS, playersOn(gone), limit);
    const players = indexed.filter(({ id }) => !tried.has(id));
    if (players.length === 0) break;
    await Promise.all(
      players.map(async ({ id, value }) => {
        tried.add(id);
        await signOut(hub, id, value.connection?.id ?? '', 'drop').catch((error: unknown) =>
          failures.push(error),
        );
      }),
    );
  }
  if (failures.length > 0) throw failures[0];
}

/** At start-up: this node's earlier run has ended, and so has any other's if the store is not shared. */
export async function cleanUpEarlierRuns(hub: HubContext): Promise<void> {
  const others = hub.store.isShared
    ? []
    : await readIndex(hub.store, HEARTBEATS, ALL_NODES, MAX_NODES);
  for (const id of new Set([hub.nodeId, ...others.map((other) => other.id)])) {
    await signOutPlayersOf(hub, id, () => Promise.resolve(true)).catch((error: unknown) => {
      // One room's trouble must not keep the daemon from starting.
      if (!hub.committer.isHealthy) throw error;
      hub.report('A player could not be signed out', error);
    });
  }
}

export async function cleanUpSilentNode(hub: HubContext, id: string): Promise<void> {
  if (id === hub.nodeId) return;
  const isSilent = (heartbeat: { silentAt: number } | null): boolean =>
    heartbeat !== null && heartbeat.silentAt <= hub.time.now();

  await signOutPlayersOf(hub, id, async () =>
    isSilent(await readRecord(hub.store, HEARTBEATS, id)),
  );
  await transact(hub, async (transaction) => {
    if (isSilent(await transaction.get(HEARTBEATS, id))) await transaction.remove(HEARTBEATS, id);
  });
}

/** A client's own clock is left to drift this far, in real milliseconds. */
const TOLERATED_SKEW = 300;

/** Makes the function that tells every client the service time, if it has stood still or jumped. */
export function clockBroadcaster({ time, connections, stages }: HubContext): () => void {
  let toldSkew = time.skew;
  return () => {
    if (Math.abs(time.skew - toldSkew) < TOLERATED_SKEW) return;
    toldSkew = time.skew;
    for (const { peer, view } of [...connections.all(), ...stages.all()]) {
      peer.update({ now: time.now() }, view);
    }
  };
}
