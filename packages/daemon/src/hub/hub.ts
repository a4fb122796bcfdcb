import { isRefusal } from '@parlor/core';
import { pruneJournal, wakeDueRecords } from './background/due-records.ts';
import { gameComparer } from './background/differing-games.ts';
import { Follower, SWEEP_MILLISECONDS } from './background/follower.ts';
import {
  beat,
  cleanUpEarlierRuns,
  clockBroadcaster,
  HEARTBEAT_MILLISECONDS,
  setClock,
} from './background/heartbeat.ts';
import { BackgroundJobs } from './background/jobs.ts';
import { clubOperatorOf } from './clubs/operator.ts';
import { PlayerConnections } from './connection.ts';
import type { ClubOperator, Hub, HubSetup, HubStatus } from './contract.ts';
import { OperatorStateCache, refreshOperatorState } from './operator/operator-state.ts';
import { operatorOf } from './operator/operator.ts';
import { signIn } from './players/sign-in.ts';
import { Disconnects } from './players/sign-out.ts';
import { Queries } from './queries.ts';
import { refuseOnError, reportFailure, UNAVAILABLE } from './refusals.ts';
import { GameFault } from './rooms/game-fault.ts';
import { RoomCache } from './rooms/room-cache.ts';
import { abortMatch } from './rooms/room-transaction.ts';
import { setRoomAside } from './rooms/set-aside.ts';
import { Stages } from './rooms/stages.ts';
import { wakeRoom } from './rooms/wake-room.ts';
import { ServiceClock } from './service-clock.ts';
import { PlayerSession, type SessionContext } from './session.ts';
import { Committer } from './transactions/committer.ts';
import { Locks } from './transactions/locks.ts';
import type { TransactionContext } from './transactions/transaction.ts';

/** The parts of one running hub. */
export interface HubContext extends HubSetup, TransactionContext {
  readonly time: ServiceClock;
  readonly connections: PlayerConnections;
  readonly rooms: RoomCache;
  readonly stages: Stages;
  readonly operatorState: OperatorStateCache;
  readonly counts: { refusals: number; matchesEnded: number };
}

const PRUNING_MILLISECONDS = 60_000;
const COMPARING_MILLISECONDS = 2000;

/** Recovers whatever the store holds, and then serves it. */
export async function createHub(setup: HubSetup): Promise<Hub> {
  const context = assemble(setup);
  const { hub, jobs, disconnects } = context;
  try {
    await recover(context);
  } catch (error) {
    await jobs.stop();
    hub.rooms.timers.clearAll();
    throw error;
  }

  return {
    operator: operatorOf(hub, disconnects),
    isBanned: (address) => hub.operatorState.isBanned({ address }),
    status: () => statusOf(hub),
    stop: () => stop(context),
    async connect(credentials, peer) {
      if (jobs.isStopping) return UNAVAILABLE;
      const { stage } = credentials;
      if (stage !== undefined)
        return jobs.track(refuseOnError(hub, () => hub.stages.open(stage, peer)));

      const connection = await jobs.track(refuseOnError(hub, () => signIn(hub, credentials, peer)));
      return isRefusal(connection) ? connection : new PlayerSession(context, connection);
    },
  };
}

/** Works on a store that no daemon serves. Nothing is recovered or woken, and no time passes. */
export async function withClubsAtRest<Result>(
  setup: HubSetup,
  work: (clubs: ClubOperator) => Promise<Result>,
): Promise<Result> {
  const { hub, jobs } = assemble(setup);
  try {
    await hub.committer.open();
    await setClock(hub);
    return await work(clubOperatorOf(hub));
  } finally {
    await jobs.stop();
    hub.rooms.timers.clearAll();
  }
}

function assemble(setup: HubSetup): SessionContext {
  const time = new ServiceClock(setup.clock, setup.speed);
  const connections = new PlayerConnections();
  const jobs = new BackgroundJobs(setup.clock, (error) => reportFailure(hub, error));
  const stages = new Stages(() => hub);
  const locks = new Locks();
  const committer = new Committer(setup);
  const rooms = new RoomCache({
    ...setup,
    locks,
    committer,
    time,
    connections,
    stages,
    onDue: (room) => jobs.start(() => wakeRoom(hub, room)),
    onFault: (room, error) => jobs.start(() => abortMatch(hub, new GameFault(room, error))),
    onDamage: (room, error) => setRoomAside(hub, room, error),
    onAbandoned: (member) => jobs.start(() => disconnects.closeForReconnect(member)),
  });
  const hub: HubContext = {
    ...setup,
    time,
    connections,
    rooms,
    stages,
    locks,
    committer,
    operatorState: new OperatorStateCache(),
    counts: { refusals: 0, matchesEnded: 0 },
  };
  const disconnects = new Disconnects(hub);
  return { hub, jobs, disconnects, queries: new Queries(hub) };
}

async function recover({ hub, jobs, disconnects }: SessionContext): Promise<void> {
  await hub.committer.open();
  await setClock(hub);
  await beat(hub);
  await refreshOperatorState(hub, disconnects);
  await cleanUpEarlierRuns(hub);

  const broadcastClock = clockBroadcaster(hub);
  jobs.every(HEARTBEAT_MILLISECONDS, () =>
    beat(hub).then(broadcastClock, (error: unknown) => hub.committer.noteFailure(error)),
  );
  jobs.every(HEARTBEAT_MILLISECONDS, () => disconnects.retry().then(() => wakeDueRecords(hub)));
  jobs.every(HEARTBEAT_MILLISECONDS, async () => hub.committer.checkProgress());
  jobs.every(HEARTBEAT_MILLISECONDS, () => hub.stages.findRooms());
  jobs.every(PRUNING_MILLISECONDS, () =>
    pruneJournal(hub).finally(() => hub.rooms.forgetIdleHistories()),
  );
  if (!hub.store.isShared) return;

  jobs.every(COMPARING_MILLISECONDS, gameComparer(hub));
  const follower = new Follower(hub, disconnects);
  hub.bus.subscribe((signals) => jobs.start(() => follower.follow(signals)));
  jobs.every(SWEEP_MILLISECONDS, () => follower.sweep());
}

function statusOf({ committer, time, connections, rooms, counts }: HubContext): HubStatus {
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
async function stop(context: SessionContext): Promise<void> {
  const { clock, committer, rooms } = context.hub;
  const watch = new BackgroundJobs(clock, () => {});
  const stuck = new Promise<void>((giveUp) =>
    watch.every(HEARTBEAT_MILLISECONDS, async () => {
      committer.checkProgress();
      if (committer.isStuck) giveUp();
    }),
  );
  await Promise.race([drain(context), stuck]).finally(() => watch.stop());
  rooms.timers.clearAll();
}

async function drain({ hub, jobs, disconnects }: SessionContext): Promise<void> {
  await jobs.stop();
  for (const stage of hub.stages.all()) hub.stages.dismiss(stage, null);
  await Promise.all(
    hub.connections.all().map((connection) => disconnects.closeForReconnect(connection)),
  );
  await jobs.idle();
  await beat(hub).catch((error: unknown) => reportFailure(hub, error));
}
