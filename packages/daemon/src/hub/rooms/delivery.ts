import type { AnyGame } from '@parlor/core';
import { diff, type DiffMemo } from '@parlor/core/json';
import type { Line, PlayerId, RoomView } from '@parlor/core/protocol';
import { forProtocol1, sceneViewerOf, viewerOf } from '@parlor/core/room';
import type { AddressedLine, Recipients, Room, RoomInput, Viewer } from '@parlor/core/room';
import type { PlayerConnection, PlayerConnections } from '../connection.ts';
import type { HubSetup } from '../contract.ts';

/** A committed step, as delivery needs it. */
export interface CommittedStep {
  readonly input: RoomInput;
  readonly room: Room;
  readonly lines: readonly AddressedLine[];
  readonly touched: Recipients;
}

interface Setup extends Pick<HubSetup, 'clock' | 'games'> {
  readonly connections: PlayerConnections;
  readonly onFault: (room: string, error: unknown) => void;
}

type Members = ReadonlyMap<PlayerId, PlayerConnection>;

/** Below this many recipients, remembering shared differences costs more than finding them again. */
const MEMO_FROM = 8;

/**
 * From this many connections, a room hears of comings and goings in rounds. A round costs as much as
 * the room is large, so the wait for it grows with the room too.
 */
export const CROWD_FROM = 50;
const WAIT_MILLISECONDS_A_MEMBER = 1;

/** What one room's members are owed. */
interface PendingUpdates {
  room: Room;
  /** The lines for each connection that is to get an update. */
  readonly mail: Map<PlayerConnection, Line[]>;
  /** Those who get theirs now. */
  readonly due: Set<PlayerConnection>;
  isRoundSet: boolean;
}

/** Tells this node's members of committed steps. A batch's steps make one update for each. */
export class Delivery {
  readonly #setup: Setup;
  #pending = new Map<string, PendingUpdates>();
  #dueRooms = new Set<string>();

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  /** The updates go out ahead of the replies, which wait on promises that are resolved later. */
  add(id: string, step: CommittedStep, before: Room | undefined): void {
    const members = this.#setup.connections.inRoom(id);
    if (!members) return void this.#pending.delete(id);
    const pending = this.#pendingOf(id, step.room);
    const isNewMatch = before?.running?.number !== step.room.running?.number;
    const passers = members.size >= CROWD_FROM && !isNewMatch ? passersOf(step, before) : null;
    const leavers = address(step, members, (connection) => {
      if (!passers || passers.includes(connection.player)) pending.due.add(connection);
      let lines = pending.mail.get(connection);
      if (!lines) pending.mail.set(connection, (lines = []));
      return lines;
    });

    // A leaver may enter another room next, and a match's end must be seen before the next begins.
    if (leavers.length > 0) this.#send(id, leavers);
    if (isNewMatch) this.#send(id, pending.due);
    if (passers) this.#setRound(id, pending, members.size);
    if (this.#dueRooms.size === 0) queueMicrotask(this.#sendDue);
    this.#dueRooms.add(id);
  }

  #pendingOf(id: string, room: Room): PendingUpdates {
    let pending = this.#pending.get(id);
    if (!pending) {
      pending = { room, mail: new Map(), due: new Set(), isRoundSet: false };
      this.#pending.set(id, pending);
    }
    pending.room = room;
    return pending;
  }

  #setRound(id: string, pending: PendingUpdates, size: number): void {
    if (pending.isRoundSet) return;
    pending.isRoundSet = true;
    this.#setup.clock.after(size * WAIT_MILLISECONDS_A_MEMBER, () => {
      pending.isRoundSet = false;
      this.#send(id, pending.mail.keys());
    });
  }

  readonly #sendDue = (): void => {
    for (const id of this.#dueRooms) this.#send(id, this.#pending.get(id)?.due ?? []);
    // V8 keeps what passes through an old map until a full collection, so these are made anew.
    this.#dueRooms = new Set();
    this.#pending = new Map(this.#pending);
  };

  /**
   * Sends each what changed in their own view, and nothing if nothing did. If the game cannot make a
   * view, the lines still go out.
   */
  #send(id: string, to: Iterable<PlayerConnection>): void {
    const { connections, games, onFault } = this.#setup;
    const pending = this.#pending.get(id);
    if (!pending) return;
    const { room, mail, due } = pending;
    const recipients = [...to];
    const memo: DiffMemo | undefined = recipients.length >= MEMO_FROM ? new Map() : undefined;

    function send(connection: PlayerConnection, viewOf: ViewOf): void {
      const lines = mail.get(connection);
      const view = lines && connection.room === id ? viewOf(connection) : undefined;
      mail.delete(connection);
      due.delete(connection);
      if (view === undefined) return;

      const patch = diff(connection.view, view, memo);
      connection.view = view;
      if (!(connection.player in room.members)) connections.move(connection, null);
      const update = { patch, lines: lines?.length ? lines : undefined };
      if (patch !== undefined || update.lines) connection.peer.update(update, view);
    }

    try {
      const viewOf = viewsOf(room, games);
      for (const connection of recipients) send(connection, viewOf);
    } catch (error) {
      for (const connection of recipients) send(connection, ({ view }) => view);
      onFault(id, error);
    }
    if (mail.size === 0 && !pending.isRoundSet) this.#pending.delete(id);
  }
}

function among(members: Members, to: Recipients): PlayerConnection[] {
  if (to === 'everyone') return [...members.values()];
  return to.map((id) => members.get(id)).filter((member) => member !== undefined);
}

/** Opens the mail of each whom the step concerns, and adds their lines. Returns those who left by it. */
function address(
  step: CommittedStep,
  members: Members,
  mailOf: (connection: PlayerConnection) => Line[],
): PlayerConnection[] {
  const touched = among(members, step.touched);
  const leavers = touched.filter(({ player }) => !(player in step.room.members));
  for (const connection of touched) mailOf(connection);
  for (const { to, line } of step.lines) {
    for (const connection of among(members, to)) {
      // Someone who has just left gets only the lines that name them.
      if (to !== 'everyone' || !leavers.includes(connection)) mailOf(connection).push(line);
    }
  }
  return leavers;
}

/** If the step is a coming or going: who must hear of it at once. Those who lapse are not there to. */
function passersOf({ input, room }: CommittedStep, before: Room | undefined): PlayerId[] | null {
  if (input.type === 'wake') return before && room.away.length < before.away.length ? [] : null;
  if (input.type === 'command') return input.command.type === 'leave' ? [input.by] : null;
  return input.type === 'enter' || input.type === 'return' || input.type === 'drop'
    ? [input.id]
    : null;
}

type ViewOf = (connection: PlayerConnection) => RoomView | null;

/** Gives each connection its own kind of view. A kind that nobody here uses costs nothing. */
export function viewsOf(room: Room, games: readonly AnyGame[]): ViewOf {
  let withScene: Viewer<RoomView> | undefined;
  let withBoard: Viewer<RoomView> | undefined;
  return ({ player, protocol }) => {
    if (protocol === 2) return (withScene ??= sceneViewerOf(room, games))(player);
    const view = (withBoard ??= viewerOf(room, games))(player);
    return view && protocol === 1 ? forProtocol1(view) : view;
  };
}
