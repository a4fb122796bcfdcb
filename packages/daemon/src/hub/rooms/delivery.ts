import type { AnyGame } from '@parlor/core';
import { diff, type DiffMemo } from '@parlor/core/json';
import type { Line, PlayerId, RoomView } from '@parlor/core/protocol';
import { sceneViewerOf, viewerOf } from '@parlor/core/room';
import type { AddressedLine, Recipients, Room, Viewer } from '@parlor/core/room';
import type { PlayerConnection, PlayerConnections } from '../connection.ts';

/** A committed step, as delivery needs it. */
export interface CommittedStep {
  readonly room: Room;
  readonly lines: readonly AddressedLine[];
  readonly touched: Recipients;
}

interface DeliveryContext {
  readonly connections: PlayerConnections;
  readonly games: readonly AnyGame[];
}

type Members = ReadonlyMap<PlayerId, PlayerConnection>;

/** Below this many recipients, remembering shared differences costs more than finding them again. */
const MEMO_FROM = 8;

function among(members: Members, to: Recipients): PlayerConnection[] {
  if (to === 'everyone') return [...members.values()];
  return to.map((id) => members.get(id)).filter((member) => member !== undefined);
}

/** Someone who has just left gets only the lines that name them. */
function sortLines(
  members: Members,
  { room, lines }: CommittedStep,
): Map<PlayerConnection, Line[]> {
  const mail = new Map<PlayerConnection, Line[]>();
  for (const { to, line } of lines) {
    for (const connection of among(members, to)) {
      if (to === 'everyone' && !(connection.player in room.members)) continue;
      const earlier = mail.get(connection);
      if (earlier) earlier.push(line);
      else mail.set(connection, [line]);
    }
  }
  return mail;
}

/** Gives each connection its own kind of view. A kind that nobody here uses costs nothing. */
export function viewsOf(
  room: Room,
  games: readonly AnyGame[],
): (connection: PlayerConnection) => RoomView | null {
  let withScene: Viewer<RoomView> | undefined;
  let withBoard: Viewer<RoomView> | undefined;
  return ({ player, wantsScenes }) =>
    wantsScenes
      ? (withScene ??= sceneViewerOf(room, games))(player)
      : (withBoard ??= viewerOf(room, games))(player);
}

/**
 * Sends each of this node's members what changed in their own view, and nothing if nothing did.
 * If the game cannot make a view, the lines still go out and the error is thrown afterwards.
 */
export function deliver(
  { connections, games }: DeliveryContext,
  roomId: string,
  step: CommittedStep,
): void {
  const members = connections.inRoom(roomId);
  if (!members) return;
  const mail = sortLines(members, step);
  const touched = among(members, step.touched);
  const memo: DiffMemo | undefined = touched.length >= MEMO_FROM ? new Map() : undefined;

  function send(connection: PlayerConnection, view: RoomView | null): void {
    const patch = diff(connection.view, view, memo);
    const lines = mail.get(connection);
    mail.delete(connection);
    connection.view = view;
    if (!(connection.player in step.room.members)) connections.move(connection, null);
    if (patch !== undefined || lines) connection.peer.update({ patch, lines }, view);
  }

  try {
    const viewOf = viewsOf(step.room, games);
    for (const connection of touched) send(connection, viewOf(connection));
  } finally {
    for (const connection of mail.keys()) send(connection, connection.view);
  }
}
