import type { AnyGame } from '../game.ts';
import type { Move } from '../match/index.ts';
import {
  roomTime,
  type KnownMember,
  type Line,
  type LineCode,
  type Member,
  type PlayerId,
} from '../protocol/index.ts';
import type { Tone } from '../step.ts';
import type { AddressedLine, Recipients, RoomContext, RoomEvent, RoomStep } from './room-step.ts';
import type { Room, RoomMatch } from './room.ts';

/**
 * One step of a room while it is being worked out. It never alters the room that it began from, so
 * a refusal just drops it.
 */
export class RoomDraft implements RoomStep, RoomContext {
  room: Room;
  touched: Recipients = [];
  ended: RoomStep['ended'] = null;
  calledOff: RoomMatch | null = null;
  merged: RoomStep['merged'];
  readonly lines: AddressedLine[] = [];
  readonly events: RoomEvent[] = [];
  readonly moves: Move[] = [];
  readonly now: number;
  readonly games: readonly AnyGame[];

  constructor(room: Room, { now, games }: RoomContext) {
    this.room = room;
    this.now = now;
    this.games = games;
  }

  get roomTime(): number {
    return roomTime(this.room.clock, this.now);
  }

  /** Changes the room, in a way that these members may see. */
  change(changes: Partial<Room>, seenBy: Recipients = 'everyone'): void {
    this.room = { ...this.room, ...changes };
    if (seenBy === 'everyone' || this.touched === 'everyone') this.touched = 'everyone';
    else this.touched = [...this.touched, ...seenBy];
  }

  changeRunning(changes: Partial<RoomMatch>, seenBy: Recipients = 'everyone'): void {
    const { running } = this.room;
    if (running) this.change({ running: { ...running, ...changes } }, seenBy);
  }

  /** Changes many members at the cost of one copy. Ids of those who have left are passed over. */
  changeMembers(
    ids: readonly PlayerId[],
    changesTo: (member: Member, index: number) => Partial<Member>,
  ): void {
    const members = { ...this.room.members };
    ids.forEach((id, index) => {
      const member = members[id];
      if (member) members[id] = { ...member, ...changesTo(member, index) };
    });
    this.change({ members });
  }

  /** Gives these members a place, behind all who have it already. */
  place(ids: readonly PlayerId[], place: Member['place']): void {
    const first = this.room.tickets + 1;
    this.change({ tickets: this.room.tickets + ids.length });
    this.changeMembers(ids, (_, index) => ({ place, ticket: first + index }));
  }

  takeTicket(): number {
    this.change({ tickets: this.room.tickets + 1 }, []);
    return this.room.tickets;
  }

  send(to: Recipients, line: Line): void {
    this.lines.push({ to, line });
  }

  announce(text: string, tone?: Tone, code?: LineCode): void {
    this.send('everyone', { text, ...(tone && { tone }), ...(code && { code }) });
  }

  tell(id: PlayerId, text: string, code?: LineCode): void {
    this.send([id], { text, ...(code && { code }) });
  }

  log(action: string, { id, name }: Pick<KnownMember, 'id' | 'name'>): void {
    this.events.push({ action, player: { id, name } });
  }
}
