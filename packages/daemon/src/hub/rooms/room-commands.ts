import { isRefusal, type Refusal } from '@parlor/core';
import { ACCEPTED, mayCommand, type Reply, type RoomCommand } from '@parlor/core/protocol';
import { NOT_IN_ROOM, supplyRequestFor, type Supplied } from '@parlor/core/room';
import type { PlayerConnection } from '../connection.ts';
import type { HubContext } from '../hub.ts';
import { DISCONNECTED } from '../refusals.ts';
import { guarded } from './game-fault.ts';
import { fetchStock, packFault } from './night-queries.ts';
import {
  currentRoom,
  openMembership,
  transactInRoom,
  transactOrAbortMatch,
} from './room-transaction.ts';
import { takeStep } from './take-step.ts';

const LEAVING_COMMANDS: readonly RoomCommand['type'][] = ['leave', 'kick', 'removeBot', 'callOff'];

export async function runInRoom(
  hub: HubContext,
  connection: PlayerConnection,
  command: RoomCommand,
  number: number,
): Promise<Reply> {
  const supplied = command.type === 'start' ? await supplyFor(hub, connection, command) : undefined;
  if (isRefusal(supplied)) return supplied;
  const fault =
    'packs' in command || 'entries' in command
      ? await checkPacks(hub, connection, command)
      : undefined;
  if (fault) return fault;
  const { room, player: by } = connection;

  return (LEAVING_COMMANDS.includes(command.type) ? transactOrAbortMatch : transactInRoom)(
    hub,
    async (transaction) => {
      const membership = await openMembership(hub, transaction, room, by);
      if (!membership) return NOT_IN_ROOM;
      const { live, memberRecord } = membership;
      if (memberRecord.connection !== connection.id) return DISCONNECTED;

      const next = await takeStep(hub, transaction, live, {
        input: { type: 'command', by, command, supplied },
        memberRecord: { ...memberRecord, lastCommand: number },
      });
      return isRefusal(next) ? next : ACCEPTED;
    },
  );
}

/** Fetching may be slow, so it happens before the room is locked. */
async function supplyFor(
  hub: HubContext,
  connection: PlayerConnection,
  command: RoomCommand,
): Promise<Supplied | Refusal | undefined> {
  const live = await currentRoom(hub, connection);
  const request =
    live &&
    guarded(live.id, () =>
      supplyRequestFor(live.record.room, connection.player, command, hub.games),
    );
  if (!live || !request) return undefined;

  const stock = await fetchStock(hub.suppliers, request.needs);
  if (isRefusal(stock)) return stock;
  const hasItems = request.needs in stock || request.builtIn;
  return hasItems ? guarded(live.id, () => request.draw(stock)) : undefined;
}

async function checkPacks(
  hub: HubContext,
  connection: PlayerConnection,
  command: RoomCommand,
): Promise<Refusal | undefined> {
  const room = (await currentRoom(hub, connection))?.record.room;
  const isAllowed = room && mayCommand(room, connection.player, command.type);
  return isAllowed ? packFault(hub, room, command) : undefined;
}
