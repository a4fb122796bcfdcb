import { isRefusal, refuse, type AnyGame, type Refusal } from '@parlor/core';
import { ACCEPTED, isInvitation, type CommandOf, type Reply } from '@parlor/core/protocol';
import {
  createRoom,
  foldInvitation,
  gameNamed,
  listingOf,
  SEATED,
  type Arrival,
  type NewRoom,
} from '@parlor/core/room';
import { foldName, parseRoomName, readingsOf } from '@parlor/core/text';
import type { PlayerConnection } from '../connection.ts';
import type { HubContext } from '../hub.ts';
import { savePlayer } from '../players/identity.ts';
import { DISCONNECTED } from '../refusals.ts';
import {
  idIn,
  INVITATIONS,
  keyOf,
  LISTINGS,
  PLAYERS,
  readIndex,
  roomsWithSpace,
} from '../transactions/records.ts';
import type { Transaction } from '../transactions/transaction.ts';
import { memberRecordOf, ROOMS, unsavedRoom, type LiveRoom } from './live-room.ts';
import { openMembership, transactInRoom } from './room-transaction.ts';
import { dropStaleListing } from './set-aside.ts';
import { takeStep } from './take-step.ts';

/** A player on their way into a room, with the number of the command that takes them there. */
export interface Caller {
  readonly connection: PlayerConnection;
  readonly number: number;
}

type Manner = Pick<Arrival, 'watches' | 'invitation' | 'locks'> & { readonly needsSpace?: true };

/** The room closed, or filled, between being found and being entered: look again. */
const MISSED = refuse('room-changed', 'That room changed as you came in. Try again.');
const MAX_LOOKS = 5;
const QUICK_PLAY_CANDIDATES = 5;

async function lookUntilFound(look: () => Promise<Reply>): Promise<Reply> {
  let reply = await look();
  for (let looks = 1; reply === MISSED && looks < MAX_LOOKS; looks++) reply = await look();
  return reply;
}

export async function join(
  hub: HubContext,
  caller: Caller,
  command: CommandOf<'join'>,
): Promise<Reply> {
  const watches = command.watch === true;
  if (isInvitation(command.room))
    return joinByInvitation(hub, caller, { watches, invitation: command.room });
  const name = parseRoomName(command.room);
  if (isRefusal(name)) return name;

  return lookUntilFound(async () => {
    const reply = await transactInRoom(hub, async (transaction) => {
      await transaction.lock(`join:${keyOf(LISTINGS, foldName(name))}`);
      for (const reading of readingsOf(name)) {
        const listing = await transaction.get(LISTINGS, reading);
        if (!listing) continue;
        transaction.forget(LISTINGS, reading);
        return moveInto(hub, transaction, caller, listing.room, { watches });
      }
      const room = newRoom(hub, caller, { name });
      return moveInto(hub, transaction, caller, room, { watches, locks: command.private });
    });
    if (reply === MISSED)
      for (const reading of readingsOf(name)) await dropStaleListing(hub, reading);
    return reply;
  });
}

function joinByInvitation(
  hub: HubContext,
  caller: Caller,
  manner: Manner & { invitation: string },
): Promise<Reply> {
  return transactInRoom(hub, async (transaction) => {
    const invitation = await transaction.get(INVITATIONS, foldInvitation(manner.invitation));
    const reply = invitation && (await moveInto(hub, transaction, caller, invitation.room, manner));
    return reply && reply !== MISSED
      ? reply
      : refuse('unknown-invitation', 'No room has that invitation code. Ask its host again.');
  });
}

export async function quickPlay(
  hub: HubContext,
  caller: Caller,
  command: CommandOf<'quickPlay'>,
): Promise<Reply> {
  const game = gameNamed(command.game, hub.games);
  if (isRefusal(game)) return game;

  const tried: string[] = [];
  for (;;) {
    let found: OpenRoom | undefined;
    const reply = await transactInRoom(hub, async (transaction) => {
      // One caller at a time holds a game, so that those who come together land together.
      await transaction.lock(`join:${roomsWithSpace(game.id)}`);
      found = await findOpenRoom(hub, transaction, game, tried);
      const manner = { watches: false, needsSpace: true } as const;
      if (found) return moveInto(hub, transaction, caller, found.room, manner);

      const name = await freeRoomName(hub, transaction, game);
      const room = newRoom(hub, caller, { name, game: game.id });
      return moveInto(hub, transaction, caller, room, { watches: false });
    });
    if (reply.ok || !found) return reply;
    if (reply === MISSED) await dropStaleListing(hub, found.listing);
    tried.push(found.listing);
  }
}

/** The ids of a listing and of its room. */
type OpenRoom = Record<'listing' | 'room', string>;

/** The fullest room with a seat that is on disk, or else one that is on its way there. */
async function findOpenRoom(
  { store, committer }: HubContext,
  transaction: Transaction,
  game: AnyGame,
  tried: readonly string[],
): Promise<OpenRoom | undefined> {
  if (tried.length >= QUICK_PLAY_CANDIDATES) return undefined;
  const index = roomsWithSpace(game.id);
  // The queue comes first, or a listing that lands while the store is read could be in neither.
  const queued = committer.unsavedIn(index).flatMap((key) => idIn(LISTINGS, key) ?? []);
  const saved = await readIndex(store, LISTINGS, index, QUICK_PLAY_CANDIDATES);

  for (const listing of [...saved.map(({ id }) => id), ...queued]) {
    if (tried.includes(listing)) continue;
    const latest = await transaction.get(LISTINGS, listing);
    transaction.forget(LISTINGS, listing);
    if (latest && LISTINGS.indexKey?.(latest) === index) return { listing, room: latest.room };
  }
  return undefined;
}

/** `Mafia 1`, `Mafia 2`… and on a busy server a number at random. */
async function freeRoomName(
  hub: HubContext,
  transaction: Transaction,
  { title }: AnyGame,
): Promise<string> {
  for (let tries = 1; ; tries++) {
    const name = `${title} ${tries < 10 ? tries : hub.entropy(3).readUIntBE(0, 3)}`;
    if (!(await transaction.get(LISTINGS, foldName(name)))) return name;
  }
}

function newRoom(
  hub: HubContext,
  { connection }: Caller,
  newRoom: Pick<NewRoom, 'name' | 'game'>,
): LiveRoom {
  const { player: host, isInformal } = connection;
  const secret = hub.entropy(32).toString('hex');
  return unsavedRoom(
    hub.entropy(8).toString('hex'),
    createRoom({ secret, host, isInformal, ...newRoom }, hub.games),
  );
}

/** Leaves the old room and enters the new one in one commit. `target` is an id, or a new room. */
async function moveInto(
  hub: HubContext,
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
  const live = typeof target === 'string' ? await hub.rooms.open(transaction, target) : target;
  if (!live || (needsSpace && !listingOf(live.record.room, hub.games).hasSpace)) return MISSED;

  if (player.room !== null && player.room !== roomId) {
    const refusal = await moveOutOf(hub, transaction, player.room, id);
    if (refusal) return refusal;
  }
  transaction.afterCommit(() => hub.connections.move(connection, roomId));
  const since = memberRecordOf(live.record, id)?.since ?? live.seq + 1;
  const next = await takeStep(hub, transaction, live, {
    input: { type: 'enter', id, name, ...manner },
    memberRecord: { player: id, connection: connection.id, lastCommand: number, since },
  });
  if (isRefusal(next)) return next;

  savePlayer(hub, transaction, id, { ...player, room: roomId, lastCommand: number });
  return ACCEPTED;
}

async function moveOutOf(
  hub: HubContext,
  transaction: Transaction,
  room: string,
  by: string,
): Promise<Refusal | undefined> {
  const live = (await openMembership(hub, transaction, room, by))?.live;
  if (!live) return undefined;
  if (live.record.room.members[by]?.place === 'seated') return SEATED;

  const next = await takeStep(hub, transaction, live, {
    input: { type: 'command', by, command: { type: 'leave' } },
  });
  return isRefusal(next) ? next : undefined;
}
