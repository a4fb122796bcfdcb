import { isRefusal, refuse, type Refusal } from '@parlor/core';
import { diff } from '@parlor/core/json';
import { isInvitation } from '@parlor/core/protocol';
import type { Line, Query, QueryOf, QueryReply, RoomView } from '@parlor/core/protocol';
import { foldInvitation, isClosed, isDeserted, isPublicLine, stageViewOf } from '@parlor/core/room';
import type { AddressedLine, Room } from '@parlor/core/room';
import { foldName, parseRoomName, readingsOf } from '@parlor/core/text';
import type { Peer, Session } from '../contract.ts';
import type { HubContext } from '../hub.ts';
import { INVITATIONS, LISTINGS, readRecord } from '../transactions/records.ts';
import { transact } from '../transactions/transaction.ts';
import { guarded } from './game-fault.ts';
import type { LiveRoom } from './live-room.ts';

/** Both on each node. A waiting stage costs a look in the store at every heartbeat. */
export const MAX_STAGES_PER_ROOM = 8;
const MAX_WAITING = 1000;

const ONLY_WATCHES = refuse('stage', 'A stage only watches. Connect with a name to take part.');
const PRIVATE = refuse('private', 'That room is private. Open the stage with its invitation code.');
const UNKNOWN_CODE = refuse(
  'unknown-invitation',
  'No room has that invitation code. Ask its host for the current one.',
);
const ROOM_FULL = refuse(
  'stages-full',
  `A room has at most ${MAX_STAGES_PER_ROOM} stages. Close one first.`,
);
const TOO_MANY_WAITING = refuse(
  'stages-full',
  `The limit is ${MAX_WAITING} stages that wait for a room. Open the room first.`,
);

/** A shared screen. It is no member, and nothing of it is stored, so a room never knows of it. */
interface Stage {
  /** The room's name or invitation code. */
  readonly target: string;
  readonly peer: Peer;
  /** The id of the room that it shows; null while it waits for one. */
  room: string | null;
  /** As the peer last got it. */
  view: RoomView | null;
}

/** This node's stages. */
export class Stages {
  readonly #hub: () => HubContext;
  /** By room id, and under null those that wait. */
  readonly #byRoom = new Map<string | null, Set<Stage>>();

  constructor(hub: () => HubContext) {
    this.#hub = hub;
  }

  all(): Stage[] {
    return [...this.#byRoom.values()].flatMap((stages) => [...stages]);
  }

  isShowing(room: string): boolean {
    return this.#byRoom.has(room);
  }

  async open(asked: string, peer: Peer): Promise<Session | Refusal> {
    const { time, speed, rooms } = this.#hub();
    const target = isInvitation(asked) ? asked : parseRoomName(asked);
    if (isRefusal(target)) return target;

    const id = await this.#load(target);
    const live = id === null ? undefined : rooms.peek(id);
    const isEmptyClub = id !== null && !live;
    const refusal =
      (isEmptyClub ? null : refusalOf(target, live?.record.room)) ?? this.#limitFor(target, live);
    if (refusal) return refusal;

    const stage: Stage = { target, peer, room: null, view: live ? this.#viewOf(live) : null };
    this.#move(stage, live?.id ?? null);
    const nobody = { id: '', name: '', token: '', lastCommand: 0 };
    peer.welcome({ ...nobody, now: time.now(), speed, view: stage.view, lines: [] });
    return this.#sessionOf(stage);
  }

  /** Passes on what is public of a committed step. */
  show(live: LiveRoom, addressed: readonly AddressedLine[]): void {
    const stages = this.#byRoom.get(live.id);
    if (!stages) return;
    const { room } = live.record;
    if (isDeserted(room)) return stages.forEach((stage) => this.#wait(stage, isClosed(room)));

    const view = this.#viewOf(live);
    const lines = addressed.filter(isPublicLine).map(({ line }) => line);
    for (const stage of stages) {
      // Checked at every step, as the view holds a code that may have been made to keep it out.
      const refusal = refusalOf(stage.target, live.record.room);
      if (refusal) this.dismiss(stage, refusal);
      else send(stage, view, lines);
    }
  }

  /** Finds the room of each stage that has none, or whose room has left this node's memory. */
  async findRooms(): Promise<void> {
    const { rooms } = this.#hub();
    for (const stage of this.all().filter(({ room }) => room === null || !rooms.peek(room))) {
      const id = await this.#load(stage.target);
      if (!this.#byRoom.get(stage.room)?.has(stage)) continue;

      const live = id === null ? undefined : rooms.peek(id);
      if (live) this.#attach(stage, live);
      else this.#wait(stage, id === null);
    }
  }

  /** Closes it from this end. With a reason it should not come back. */
  dismiss(stage: Stage, reason: Refusal | null): void {
    this.#forget(stage);
    stage.peer.close(reason);
  }

  #attach(stage: Stage, live: LiveRoom): void {
    this.#forget(stage);
    const refusal = refusalOf(stage.target, live.record.room) ?? this.#limitFor(stage.target, live);
    if (refusal) return this.dismiss(stage, refusal);

    this.#move(stage, live.id);
    send(stage, this.#viewOf(live));
  }

  /** A club fills again, and a name may be given to another room. A closed room's code never is. */
  #wait(stage: Stage, isGone: boolean): void {
    if (isGone && isInvitation(stage.target)) return this.dismiss(stage, UNKNOWN_CODE);
    this.#move(stage, null);
    send(stage, null);
  }

  /** Brings the room into this node's memory, where it follows every step, and gives its id. */
  async #load(target: string): Promise<string | null> {
    const hub = this.#hub();
    const id = await roomIdOf(hub, target);
    const live =
      id !== null && (await transact(hub, (transaction) => hub.rooms.open(transaction, id)));
    return live ? id : null;
  }

  #limitFor(target: string, live: LiveRoom | undefined): Refusal | null {
    const others = [...(this.#byRoom.get(live?.id ?? null) ?? [])];
    if (!live && others.length >= MAX_WAITING) return TOO_MANY_WAITING;

    const name = foldName(target);
    const alike = live ? others : others.filter((other) => foldName(other.target) === name);
    return alike.length >= MAX_STAGES_PER_ROOM ? ROOM_FULL : null;
  }

  #viewOf({ id, record }: LiveRoom): RoomView {
    return guarded(id, () => stageViewOf(record.room, this.#hub().games));
  }

  #move(stage: Stage, room: string | null): void {
    this.#forget(stage);
    stage.room = room;
    this.#byRoom.set(room, (this.#byRoom.get(room) ?? new Set<Stage>()).add(stage));
  }

  #forget(stage: Stage): void {
    const stages = this.#byRoom.get(stage.room);
    stages?.delete(stage);
    if (stages?.size === 0) this.#byRoom.delete(stage.room);
  }

  #sessionOf(stage: Stage): Session {
    const { time } = this.#hub();
    return {
      get view() {
        return stage.view;
      },
      run: async () => ONLY_WATCHES,
      holdSeat: async () => ONLY_WATCHES,
      ask: async <Type extends Query['type']>({ type }: QueryOf<Type>) =>
        (type === 'time' ? { ok: true, now: time.now() } : ONLY_WATCHES) as QueryReply<Type>,
      close: async () => this.#forget(stage),
    };
  }
}

async function roomIdOf({ store }: HubContext, target: string): Promise<string | null> {
  if (isInvitation(target)) {
    return (await readRecord(store, INVITATIONS, foldInvitation(target)))?.room ?? null;
  }
  for (const reading of readingsOf(target)) {
    const listing = await readRecord(store, LISTINGS, reading);
    if (listing) return listing.room;
  }
  return null;
}

function refusalOf(target: string, room: Room | undefined): Refusal | null {
  if (!isInvitation(target)) return room?.invitation ? PRIVATE : null;
  if (!room) return UNKNOWN_CODE;

  const isOpen = !room.invitation || foldInvitation(room.invitation) === foldInvitation(target);
  return isOpen ? null : UNKNOWN_CODE;
}

function send(stage: Stage, view: RoomView | null, lines: readonly Line[] = []): void {
  const patch = diff(stage.view, view);
  stage.view = view;
  if (patch !== undefined || lines.length > 0) stage.peer.update({ patch, lines }, view);
}
