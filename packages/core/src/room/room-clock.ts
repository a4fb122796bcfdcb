import type { KnownMember } from '../protocol/index.ts';
import { refuse, type Refusal } from '../refusal.ts';
import { counted } from '../text/index.ts';
import type { RoomDraft } from './draft.ts';

const NO_CLOCK = refuse('no-clock', 'No clock is running.');
export const PAUSED = refuse('paused', 'The host has paused the match.');

function isClockRunning({ room }: RoomDraft): boolean {
  return room.running !== null || room.countdown !== null;
}

export function pause(draft: RoomDraft, host: KnownMember): Refusal | undefined {
  const { clock } = draft.room;
  if (clock.pausedAt !== null) return refuse('paused', 'The room is paused already.');
  if (!isClockRunning(draft)) return NO_CLOCK;

  draft.change({ clock: { ...clock, pausedAt: draft.now } });
  draft.announce(`${host.name} paused the clock`);
  return undefined;
}

export function unpause(draft: RoomDraft, host: KnownMember): Refusal | undefined {
  if (draft.room.clock.pausedAt === null) return refuse('not-paused', 'The room is not paused.');
  unpauseIfPaused(draft);
  draft.announce(`${host.name} started the clock again`);
  return undefined;
}

export function unpauseIfPaused(draft: RoomDraft): void {
  const { offset, pausedAt } = draft.room.clock;
  if (pausedAt === null) return;
  draft.change({ clock: { offset: offset + draft.now - pausedAt, pausedAt: null } });
}

export function setRoomTime(draft: RoomDraft, time: number): void {
  const { clock } = draft.room;
  const leap = Math.ceil(time - draft.roomTime);
  if (leap !== 0) draft.change({ clock: { ...clock, offset: clock.offset - leap } });
}

/** Turns room time back, which moves every deadline away without any game having to know. */
export function addTime(draft: RoomDraft, host: KnownMember, seconds: number): Refusal | undefined {
  if (!isClockRunning(draft)) return NO_CLOCK;
  const { clock } = draft.room;
  draft.change({ clock: { ...clock, offset: clock.offset + seconds * 1000 } });
  draft.announce(`${host.name} added ${counted(seconds, 'second')}`);
  return undefined;
}
