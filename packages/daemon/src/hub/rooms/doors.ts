import { isRefusal, refuse, type AnyGame, type Refusal } from '@parlor/core';
import { ACCEPTED, isInvitation, type CommandOf, type Reply } from '@parlor/core/protocol';
import {
  foldInvitation,
  foundRoom,
  gameNamed,
  listingOf,
  SEATED,
  type Arrival,
  type Founding,
} from '@parlor/core/room';
import { foldName, parseRoomName, readingsOf } from '@parlor/core/text';
import type { Connection } from '../connection.ts';
import {
  INVITATIONS,
  keyOf,
  LISTINGS,
  PLAYERS,
  readShelf,
  roomsWithSpace,
} from '../ledger/records.ts';
import type { Transaction } from '../ledger/transaction.ts';
import type { Node } from '../node.ts';
import { savePlayer } from '../players/save-player.ts';
import { DISCONNECTED } from '../refusals.ts';
import { transactInRoom } from './insist.ts';
import { unsavedRoom, type LiveRoom } from './live-room.ts';
import { openMembership } from './membership.ts';
import { linkOf, ROOMS } from './room-record.ts';
import { dropStaleListing } from './set-aside.ts';
import { takeStep } from './take-step.ts';

/** A player on their way into a room, with the number of the command that takes them there. */
export interface Caller {
  readonly connection: Connection;
  readonly number: number;
}

type Manner = Pick<Arrival, 'watches' | 'invitation' | 'locks'> & { readonly needsSpace?: true };

/** The room closed, or filled, between being found and being entered: look again. */
const MISSED = refuse('room-changed', 'That room changed as you came in. Try again.');
const MAX_LOOKS = 5;
const QUICK_PLAY_CANDIDATES = 5;

/** One caller at a time goes through a door, so that those who come together land together. */
function throughDoor(node: Node, door: string, look: () => Promise<Reply>): Promise<Reply> {
  return node.locks.holding(`door:${door}`, async () => {
    let reply = await look();
    for (let looks = 1; reply === MISSED && looks < MAX_LOOKS; looks++) reply = await look();
    return reply;
  });
}

export async function join(node: Node, caller: Caller, command: CommandOf<'join'>): Promise<Reply> {
  const watches = command.watch === true;
  if (isInvitation(command.room))
    return joinByInvitation(node, caller, { watches, invitation: command.room });
  const name = parseRoomName(command.room);
  if (isRefusal(name)) return name;

  return throughDoor(node, keyOf(LISTINGS, foldName(name)), async () => {
    const reply = await transactInRoom(node, async (transaction) => {
      for (const reading of readingsOf(name)) {
        const listing = await transaction.get(LISTINGS, reading);
        if (listing) return moveInto(node, transaction, caller, listing.room, { watches });
      }
      const room = newRoom(node, caller, { name });
      return moveInto(node, transaction, caller, room, { watches, locks: command.private });
    });
    if (reply === MISSED)
      for (const reading of readingsOf(name)) await dropStaleListing(node, reading);
    return reply;
  });
}

function joinByInvitation(
  node: Node,
  caller: Caller,
  manner: Manner & { invitation: string },
): Promise<Reply> {
  return transactInRoom(node, async (transaction) => {
    const invitation = await transaction.get(INVITATIONS, foldInvitation(manner.invitation));
    const reply =
      invitation && (await moveInto(node, transaction, caller, invitation.room, manner));
    return reply && reply !== MISSED
      ? reply
      : refuse('unknown-invitation', 'No room has that invitation code. Ask its host again.');
  });
}

export async function quickPlay(
  node: Node,
  caller: Caller,
  command: CommandOf<'quickPlay'>,
): Promise<Reply> {
  const game = gameNamed(command.game, node.games);
  if (isRefusal(game)) return game;

  return throughDoor(node, roomsWithSpace(game.id), async () => {
    const open = await readShelf(
      node.store,
      LISTINGS,
      roomsWithSpace(game.id),
      QUICK_PLAY_CANDIDATES,
    );
    for (const { id, value } of open) {
      const manner = { watches: false, needsSpace: true } as const;
      const reply = await transactInRoom(node, (transaction) =>
        moveInto(node, transaction, caller, value.room, manner),
      );
      if (reply.ok) return reply;
      if (reply === MISSED) await dropStaleListing(node, id);
    }
    return transactInRoom(node, async (transaction) => {
      const name = await freeRoomName(node, transaction, game);
      const room = newRoom(node, caller, { name, game: game.id });
      return moveInto(node, transaction, caller, room, { watches: false });
    });
  });
}

/** `Mafia 1`, `Mafia 2`… and on a busy server a number at random. */
async function freeRoomName(
  node: Node,
  transaction: Transaction,
  { title }: AnyGame,
): Promise<string> {
  for (let tries = 1; ; tries++) {
    const name = `${title} ${tries < 10 ? tries : node.entropy(3).readUIntBE(0, 3)}`;
    if (!(await transaction.get(LISTINGS, foldName(name)))) return name;
  }
}

function newRoom(
  node: Node,
  { connection }: Caller,
  founding: Pick<Founding, 'name' | 'game'>,
): LiveRoom {
  const { player: host, isInformal } = connection;
  const secret = node.entropy(32).toString('hex');
  return unsavedRoom(
    node.entropy(8).toString('hex'),
    foundRoom({ ...founding, secret, host, isInformal }, node.games),
  );
}

/** Leaves the old room and enters the new one in one commit. `target` is an id, or a new room. */
async function moveInto(
  node: Node,
  transaction: Transaction,
  { connection, number }: Caller,
  target: string | LiveRoom,
  { needsSpace, ...manner }: Manner,
): Promise<Reply> {
  const { player: id, name } = connection;
  const player = await transaction.get(PLAYERS, id);
  if (player?.connection?.id !== connection.id) return DISCONNECTED;

  const roomId = typeof target === 'string' ? target : target.id;
  for (const locked of [roomId, player.room ?? roomId].sort())
    await transaction.lock(keyOf(ROOMS, locked));
  const live = typeof target === 'string' ? await node.rooms.open(transaction, target) : target;
  if (!live || (needsSpace && !listingOf(live.record.room, node.games).hasSpace)) return MISSED;

  if (player.room !== null && player.room !== roomId) {
    const refusal = await moveOutOf(node, transaction, player.room, id);
    if (refusal) return refusal;
  }
  transaction.afterCommit(() => node.connections.move(connection, roomId));
  const since = linkOf(live.record, id)?.since ?? live.seq + 1;
  const next = await takeStep(node, transaction, live, {
    input: { type: 'enter', id, name, ...manner },
    link: { player: id, connection: connection.id, lastCommand: number, since },
  });
  if (isRefusal(next)) return next;

  savePlayer(node, transaction, id, { ...player, room: roomId, lastCommand: number });
  return ACCEPTED;
}

async function moveOutOf(
  node: Node,
  transaction: Transaction,
  room: string,
  by: string,
): Promise<Refusal | undefined> {
  const live = (await openMembership(node, transaction, room, by))?.live;
  if (!live) return undefined;
  if (live.record.room.members[by]?.place === 'seated') return SEATED;

  const next = await takeStep(node, transaction, live, {
    input: { type: 'command', by, command: { type: 'leave' } },
  });
  return isRefusal(next) ? next : undefined;
}
