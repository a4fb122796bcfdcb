import { isRefusal, refuse, type Refusal } from '@parlor/core';
import type { Line, PlayerId, Welcome } from '@parlor/core/protocol';
import { parseName } from '@parlor/core/text';
import type { PlayerConnection } from '../connection.ts';
import type { Credentials, Peer } from '../contract.ts';
import type { HubContext } from '../hub.ts';
import { BANNED, REPLACED } from '../refusals.ts';
import { viewsOf } from '../rooms/delivery.ts';
import { guarded } from '../rooms/game-fault.ts';
import {
  openMembership,
  transactOrAbortMatch,
  type Membership,
} from '../rooms/room-transaction.ts';
import { ROOM_LOST } from '../rooms/set-aside.ts';
import { takeStep } from '../rooms/take-step.ts';
import { isPresent, keyOf, PLAYERS, type PlayerRecord } from '../transactions/records.ts';
import type { Transaction } from '../transactions/transaction.ts';
import {
  idInToken,
  isTokenOf,
  newIdentity,
  newToken,
  savePlayer,
  tokenHashesAfter,
} from './identity.ts';
import { claimName, giveUpName } from './names.ts';
import { redeemTransfer, UNKNOWN_TRANSFER } from './transfers.ts';

interface Identity {
  readonly id: PlayerId;
  readonly token: string;
  readonly name: string;
  /** Null for a newcomer. */
  readonly known: PlayerRecord | null;
}

const UNKNOWN_TOKEN = refuse(
  'unknown-token',
  'This daemon does not know that token. Register with a name.',
);

const OVERTAKEN = refuse('overtaken', 'You connected from somewhere else meanwhile. Try again.');

async function identify(
  hub: HubContext,
  transaction: Transaction,
  { token = '', name: asked, transfer, needsKnownToken }: Credentials,
): Promise<Identity | Refusal> {
  if (transfer !== undefined) return identifyByCode(hub, transaction, transfer);

  const id = idInToken(token);
  // A try is refused if its player's connection changes under it, which a failed commit would do.
  if (id !== null) await hub.committer.settled(keyOf(PLAYERS, id));
  const stored = id === null ? null : await transaction.get(PLAYERS, id);
  const known = stored && isTokenOf(stored, token) ? stored : null;
  if (!known && token !== '' && (asked === undefined || needsKnownToken)) return UNKNOWN_TOKEN;

  const name =
    known && (isPresent(known) || asked === undefined) ? known.name : parseName(asked ?? '');
  if (isRefusal(name)) return name;
  return id !== null && known
    ? { id, token, name, known }
    : { ...newIdentity(hub.entropy), name, known: null };
}

/** The new device gets a token of its own, since only the hashes of the others are known. */
async function identifyByCode(
  hub: HubContext,
  transaction: Transaction,
  code: string,
): Promise<Identity | Refusal> {
  const id = await redeemTransfer(hub, transaction, code);
  const known = id === null ? null : await transaction.get(PLAYERS, id);
  if (id === null || !known) return UNKNOWN_TRANSFER;
  return { id, token: newToken(id, hub.entropy), name: known.name, known };
}

/** Registers a player or resumes one, taking over from any connection that they still have. */
export function signIn(
  hub: HubContext,
  credentials: Credentials,
  peer: Peer,
): Promise<PlayerConnection | Refusal> {
  let firstSeen: string | undefined;
  return transactOrAbortMatch(hub, async (transaction) => {
    const identity = await identify(hub, transaction, credentials);
    if (isRefusal(identity)) return identity;
    const { id, token, name, known } = identity;
    if (hub.operatorState.isBanned({ address: peer.address, player: id, name })) return BANNED;

    // The client may have given up on this try and made another, which must not be put out.
    const holder = known?.connection?.id;
    firstSeen ??= holder ?? '';
    if (holder !== undefined && holder !== firstSeen) return OVERTAKEN;

    const taken = await claimName(hub, transaction, name, id);
    if (taken) return taken;
    if (known) await giveUpName(transaction, known.name, id, name);

    const connection: PlayerConnection = {
      id: hub.entropy(6).toString('hex'),
      player: id,
      name,
      peer,
      isInformal: credentials.isInformal,
      protocol: credentials.protocol,
      room: null,
      view: null,
      lastCommand: known?.lastCommand ?? 0,
      isClosed: false,
    };
    const membership = await openMembership(hub, transaction, known?.room ?? null, id);
    const place = membership && (await returnToRoom(hub, transaction, connection, membership));
    if (isRefusal(place)) return place;
    const hasLostRoom = !place && (known?.hasLostRoom || known?.room);
    const greeting = hasLostRoom ? { lines: () => [ROOM_LOST] } : (place ?? {});
    transaction.firstAfterCommit(() => welcome(hub, connection, token, greeting));

    savePlayer(hub, transaction, id, {
      name,
      ...tokenHashesAfter(token, known),
      transfer: known?.transfer,
      room: place?.room ?? null,
      connection: { id: connection.id, node: hub.nodeId, address: peer.address },
      holdsSeat: credentials.holdsSeat,
      lastCommand: connection.lastCommand,
      wasKicked: false,
    });
    transaction.events.push({
      client: id,
      action: known ? 'Player returned' : 'Player registered',
      name,
    });
    return connection;
  });
}

interface HeldPlace extends Pick<Welcome, 'view' | 'lastCommand'> {
  readonly room: string;
  /** Called as the welcome goes out, when the steps that were queued ahead have added theirs. */
  readonly lines: () => Line[];
}

async function returnToRoom(
  hub: HubContext,
  transaction: Transaction,
  connection: PlayerConnection,
  { live, memberRecord }: Membership,
): Promise<HeldPlace | Refusal> {
  const { player } = connection;
  const history = await hub.rooms.historyOf(live);
  const next = await takeStep(hub, transaction, live, {
    input: { type: 'return', id: player },
    memberRecord: { ...memberRecord, connection: connection.id },
  });
  if (isRefusal(next)) return next;
  const view = guarded(live.id, () => viewsOf(next.record.room, hub.games)(connection));
  const lines = (): Line[] => history.linesFor(memberRecord);
  return { room: live.id, view, lines, lastCommand: memberRecord.lastCommand };
}

function welcome(
  hub: HubContext,
  connection: PlayerConnection,
  token: string,
  place: Partial<HeldPlace>,
): void {
  const { connections, time, speed } = hub;
  const earlier = connections.of(connection.player);
  if (earlier) connections.dismiss(earlier, REPLACED);

  const { room = null, view = null, lines, lastCommand = connection.lastCommand } = place;
  connection.view = view;
  connection.lastCommand = lastCommand;
  connections.add(connection);
  connections.move(connection, room);
  connection.peer.welcome({
    id: connection.player,
    name: connection.name,
    token,
    lastCommand,
    now: time.now(),
    speed,
    view,
    lines: lines?.() ?? [],
  });
}
