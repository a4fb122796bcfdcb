import { isRefusal, refuse, type Refusal } from '@parlor/core';
import type { PlayerId, Welcome } from '@parlor/core/protocol';
import { parseName } from '@parlor/core/text';
import type { Connection } from '../connection.ts';
import type { Credentials, Peer } from '../contract.ts';
import { isPresent, PLAYERS, type Player } from '../ledger/records.ts';
import type { Transaction } from '../ledger/transaction.ts';
import type { Node } from '../node.ts';
import { BANNED, REPLACED } from '../refusals.ts';
import { viewsOf } from '../rooms/delivery.ts';
import { guarded } from '../rooms/game-fault.ts';
import { historyOf } from '../rooms/history.ts';
import { insist } from '../rooms/insist.ts';
import { openMembership, type Membership } from '../rooms/membership.ts';
import { ROOM_LOST } from '../rooms/set-aside.ts';
import { takeStep } from '../rooms/take-step.ts';
import { claimName, giveUpName } from './names.ts';
import { savePlayer } from './save-player.ts';
import { hashToken, idInToken, newIdentity, tokenMatches } from './tokens.ts';

interface Identity {
  readonly id: PlayerId;
  readonly token: string;
  readonly name: string;
  /** Null for a newcomer. */
  readonly known: Player | null;
}

const UNKNOWN_TOKEN = refuse(
  'unknown-token',
  'This daemon does not know that token. Register with a name.',
);

const OVERTAKEN = refuse('overtaken', 'You connected from somewhere else meanwhile. Try again.');

async function identify(
  node: Node,
  transaction: Transaction,
  { token = '', name: asked }: Credentials,
): Promise<Identity | Refusal> {
  const id = idInToken(token);
  const stored = id === null ? null : await transaction.get(PLAYERS, id);
  const known = stored && tokenMatches(token, stored.tokenHash) ? stored : null;
  if (!known && asked === undefined && token !== '') return UNKNOWN_TOKEN;

  const name =
    known && (isPresent(known) || asked === undefined) ? known.name : parseName(asked ?? '');
  if (isRefusal(name)) return name;
  return id !== null && known
    ? { id, token, name, known }
    : { ...newIdentity(node.entropy), name, known: null };
}

/** Registers a player or resumes one, taking over from any connection that they still have. */
export function signIn(
  node: Node,
  credentials: Credentials,
  peer: Peer,
): Promise<Connection | Refusal> {
  let firstSeen: string | undefined;
  return insist(node, async (transaction) => {
    const identity = await identify(node, transaction, credentials);
    if (isRefusal(identity)) return identity;
    const { id, token, name, known } = identity;
    if (node.bulletin.bars({ address: peer.address, player: id, name })) return BANNED;

    // The client may have given up on this try and made another, which must not be put out.
    const holder = known?.connection?.id;
    firstSeen ??= holder ?? '';
    if (holder !== undefined && holder !== firstSeen) return OVERTAKEN;

    const taken = await claimName(node, transaction, name, id);
    if (taken) return taken;
    if (known) await giveUpName(transaction, known.name, id, name);

    const connection: Connection = {
      id: node.entropy(6).toString('hex'),
      player: id,
      name,
      peer,
      isInformal: credentials.isInformal,
      wantsScenes: credentials.wantsScenes ?? false,
      room: null,
      view: null,
      lastCommand: known?.lastCommand ?? 0,
      isClosed: false,
    };
    const membership = await openMembership(node, transaction, known?.room ?? null, id);
    const place = membership && (await returnToRoom(node, transaction, connection, membership));
    if (isRefusal(place)) return place;
    const hasLostRoom = !place && (known?.hasLostRoom || known?.room);
    const greeting = hasLostRoom ? { lines: [ROOM_LOST] } : (place ?? {});
    transaction.firstAfterCommit(() => welcome(node, connection, token, greeting));

    savePlayer(node, transaction, id, {
      name,
      tokenHash: hashToken(token),
      room: place?.room ?? null,
      connection: { id: connection.id, node: node.nodeId, address: peer.address },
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

type HeldPlace = Pick<Welcome, 'view' | 'lines' | 'lastCommand'> & { readonly room: string };

async function returnToRoom(
  node: Node,
  transaction: Transaction,
  connection: Connection,
  { live, link }: Membership,
): Promise<HeldPlace | Refusal> {
  const { player } = connection;
  const lines = await historyOf(node.store, live, link);
  const next = await takeStep(node, transaction, live, {
    input: { type: 'return', id: player },
    link: { ...link, connection: connection.id },
  });
  if (isRefusal(next)) return next;
  const view = guarded(live.id, () => viewsOf(next.record.room, node.games)(connection));
  return { room: live.id, view, lines, lastCommand: link.lastCommand };
}

function welcome(
  node: Node,
  connection: Connection,
  token: string,
  place: Partial<HeldPlace>,
): void {
  const { connections, time, speed } = node;
  const earlier = connections.of(connection.player);
  if (earlier) connections.dismiss(earlier, REPLACED);

  const { room = null, view = null, lines = [], lastCommand = connection.lastCommand } = place;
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
    lines,
  });
}
