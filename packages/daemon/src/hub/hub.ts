import { isRefusal } from '@parlor/core';
import { answering, reportFailure } from './answering.ts';
import { Connections } from './connection.ts';
import type { Hub, HubSetup, HubStatus } from './contract.ts';
import { Committer } from './ledger/committer.ts';
import { Locks } from './ledger/locks.ts';
import type { Node } from './node.ts';
import { BulletinBoard } from './operator/bulletin-board.ts';
import { operatorOf } from './operator/operator.ts';
import { readBulletin } from './operator/read-bulletin.ts';
import { Partings } from './players/partings.ts';
import { signIn } from './players/sign-in.ts';
import { Queries } from './queries.ts';
import { UNAVAILABLE } from './refusals.ts';
import { GameFault } from './rooms/game-fault.ts';
import { abortMatch } from './rooms/insist.ts';
import { RoomCache } from './rooms/room-cache.ts';
import { setRoomAside } from './rooms/set-aside.ts';
import { wakeRoom } from './rooms/wake-room.ts';
import { ServiceClock } from './service-clock.ts';
import { PlayerSession, type Desk } from './session.ts';
import { clockTeller } from './upkeep/clock-teller.ts';
import { pruneJournal, wakeDueRecords } from './upkeep/due-records.ts';
import { Follower, SWEEP_MILLISECONDS } from './upkeep/follower.ts';
import { beat, buryEarlierRuns, HEARTBEAT_MILLISECONDS, setClock } from './upkeep/heartbeat.ts';
import { Tasks } from './upkeep/tasks.ts';

const PRUNING_MILLISECONDS = 60_000;

/** Recovers whatever the store holds, and then serves it. */
export async function createHub(setup: HubSetup): Promise<Hub> {
  const desk = assemble(setup);
  const { node, tasks, partings } = desk;
  try {
    await recover(desk);
  } catch (error) {
    await tasks.stop();
    node.rooms.alarms.clearAll();
    throw error;
  }

  return {
    operator: operatorOf(node, partings),
    isBanned: (address) => node.bulletin.bars({ address }),
    status: () => statusOf(node),
    stop: () => stop(desk),
    async connect(credentials, peer) {
      if (tasks.isStopping) return UNAVAILABLE;
      const connection = await tasks.track(answering(node, () => signIn(node, credentials, peer)));
      return isRefusal(connection) ? connection : new PlayerSession(desk, connection);
    },
  };
}

function assemble(setup: HubSetup): Desk {
  const time = new ServiceClock(setup.clock, setup.speed);
  const connections = new Connections();
  const tasks = new Tasks(setup.clock, (error) => reportFailure(node, error));
  const rooms = new RoomCache({
    ...setup,
    time,
    connections,
    onDue: (room) => tasks.start(() => wakeRoom(node, room)),
    onFault: (room, error) => tasks.start(() => abortMatch(node, new GameFault(room, error))),
    onDamage: (room, error) => setRoomAside(node, room, error),
    onAbandoned: (member) => tasks.start(() => partings.sendOn(member)),
  });
  const node: Node = {
    ...setup,
    time,
    connections,
    rooms,
    locks: new Locks(),
    committer: new Committer(setup),
    bulletin: new BulletinBoard(),
    counts: { refusals: 0, matchesEnded: 0 },
  };
  const partings = new Partings(node);
  return { node, tasks, partings, queries: new Queries(node) };
}

async function recover({ node, tasks, partings }: Desk): Promise<void> {
  await node.committer.open();
  await setClock(node);
  await beat(node);
  await readBulletin(node, partings);
  await buryEarlierRuns(node);

  const tellClock = clockTeller(node);
  tasks.every(HEARTBEAT_MILLISECONDS, () =>
    beat(node).then(tellClock, (error: unknown) => node.committer.noteFailure(error)),
  );
  tasks.every(HEARTBEAT_MILLISECONDS, () => partings.retry().then(() => wakeDueRecords(node)));
  tasks.every(PRUNING_MILLISECONDS, () => pruneJournal(node));
  if (!node.store.isShared) return;

  const follower = new Follower(node, partings);
  node.bus.subscribe((signals) => tasks.start(() => follower.follow(signals)));
  tasks.every(SWEEP_MILLISECONDS, () => follower.sweep());
}

function statusOf({ committer, time, connections, rooms, counts }: Node): HubStatus {
  const live = rooms.all();
  return {
    isHealthy: committer.isHealthy && time.isRunning,
    players: connections.size,
    rooms: live.length,
    matches: live.filter(({ record }) => record.room.running).length,
    commits: committer.commits,
    ...counts,
  };
}

/** A store that is stuck is not waited for: clients resend what it has not answered. */
async function stop(desk: Desk): Promise<void> {
  const { clock, committer, rooms } = desk.node;
  const watch = new Tasks(clock, () => {});
  const stuck = new Promise<void>((giveUp) =>
    watch.every(HEARTBEAT_MILLISECONDS, async () => committer.isStuck && giveUp()),
  );
  await Promise.race([drain(desk), stuck]).finally(() => watch.stop());
  rooms.alarms.clearAll();
}

async function drain({ node, tasks, partings }: Desk): Promise<void> {
  await tasks.stop();
  await Promise.all(node.connections.all().map((connection) => partings.sendOn(connection)));
  await tasks.idle();
  await beat(node).catch((error: unknown) => reportFailure(node, error));
}
