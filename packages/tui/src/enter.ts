import { ownRoomName, playWithBots, type Connection } from '@parlor/client';
import { isRefusal, refuse, type Refusal } from '@parlor/core';
import type { LocalDaemon, Platform } from './platform.ts';
import { SeatSwitch } from './watch/seat-switch.ts';

export type Destination =
  | { readonly kind: 'solo'; readonly game: string }
  | { readonly kind: 'host'; readonly reach: 'machine' | 'network' }
  | { readonly kind: 'join'; readonly address: string };

/** All that is needed to get in. */
export interface Plan {
  readonly destination: Destination;
  readonly name: string;
  readonly password?: string;
  readonly room?: string;
  readonly transfer?: string;
  readonly drawsScenes?: boolean;
}

/** A room that would not let the player in, and why. */
export interface RefusedJoin {
  readonly room: string;
  readonly refusal: Refusal;
}

export interface Arrival {
  readonly connection: Connection;
  /** The daemon is this player's alone, so bots fill every table. */
  readonly isSolo: boolean;
  readonly guestCommands: readonly string[];
  /** The player hosts with a password, which their guests will be asked for. */
  readonly hasPassword: boolean;
  /** Set if the room that was asked for refused. */
  readonly refusedJoin: RefusedJoin | null;
}

/** Starts a daemon if the destination needs one. */
export async function daemonAt(
  platform: Platform,
  destination: Destination,
): Promise<LocalDaemon | Refusal> {
  if (destination.kind === 'join') return { address: destination.address, guestCommands: [] };
  if (!platform.local) return refuse('remote', 'A daemon cannot be started from here.');
  return destination.kind === 'solo'
    ? platform.local.startPrivate()
    : platform.local.host(destination.reach);
}

/** Connects, and goes on to the room or the match that the plan is for. */
export async function enter(
  platform: Platform,
  daemon: LocalDaemon,
  plan: Plan,
): Promise<Arrival | Refusal> {
  const { destination, name, password, transfer, drawsScenes } = plan;
  const connection = await platform.connect({
    address: daemon.address,
    name,
    password,
    transfer,
    drawsScenes,
  });
  if (isRefusal(connection)) return connection;
  remember(platform, { ...plan, name: transfer ? connection.snapshot.you.name : name });

  const { guestCommands } = daemon;
  const arrival = {
    connection,
    isSolo: destination.kind === 'solo',
    guestCommands,
    hasPassword: destination.kind === 'host' && Boolean(password),
    refusedJoin: null,
  };
  if (connection instanceof SeatSwitch) return { ...arrival, isSolo: false };
  if (destination.kind === 'solo') {
    const reply = await playWithBots(connection, destination.game);
    if (!reply.ok) connection.close();
    return reply.ok ? arrival : reply;
  }

  const opensRoom = destination.kind === 'host' && !connection.snapshot.room;
  const room = plan.room ?? (opensRoom ? await hostsRoom(connection, name) : undefined);
  if (room === undefined) return arrival;
  const reply = await connection.send({ type: 'join', room });
  return reply.ok ? arrival : { ...arrival, refusedJoin: { room, refusal: reply } };
}

/** A host goes back to their club. With several, they choose on the home screen. */
async function hostsRoom(connection: Connection, name: string): Promise<string | undefined> {
  const reply = await connection.ask<'clubs'>({ type: 'clubs' });
  const clubs = reply.ok ? reply.clubs : [];
  return clubs.length > 1 ? undefined : (clubs[0]?.name ?? ownRoomName(name));
}

const RECENT_SERVERS = 5;

function remember(platform: Platform, { destination, name }: Plan): void {
  const { servers } = platform.preferences;
  const recent = destination.kind === 'join' ? [destination.address, ...servers] : servers;
  platform.remember({ name, servers: [...new Set(recent)].slice(0, RECENT_SERVERS) });
}
