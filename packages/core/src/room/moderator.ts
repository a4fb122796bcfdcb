// A moderator has no seat, sees what the game's `moderatorView` shows, and sets the pace.
import { deadlineOf } from '../match/index.ts';
import type { KnownMember } from '../protocol/index.ts';
import { refuse, type Refusal } from '../refusal.ts';
import type { RoomDraft } from './draft.ts';
import { gameOf } from './look-ups.ts';
import { play } from './match-play.ts';
import { PAUSED, setRoomTime } from './room-clock.ts';
import { NO_MATCH_RUNNING, type Room } from './room.ts';

/** Clocks that come back on leave at least this long, since their deadline may have passed. */
const RESTART_MILLISECONDS = 30_000;

export function moderate(draft: RoomDraft, host: KnownMember, isOn: boolean): Refusal | undefined {
  const { running, moderator } = draft.room;
  if (running) {
    return refuse('match-running', 'A moderator is chosen between matches, and one is under way.');
  }
  // A club's co-hosts may give the host's commands, but this role goes with the chair.
  if (host.id !== draft.room.host) {
    const name = draft.room.members[draft.room.host]?.name;
    return refuse('not-host', `Only the host, ${name}, can moderate. They can hand over to you.`);
  }
  if (isOn && moderator) return refuse('moderating', 'You are moderating already.');
  if (!isOn && !moderator) return refuse('no-moderator', 'Nobody is moderating.');

  draft.place([host.id], isOn ? 'watching' : 'queued');
  draft.change({ moderator: isOn ? { id: host.id, hasClocks: true } : null });
  draft.announce(`${host.name} is ${isOn ? 'moderating' : 'no longer moderating'}`);
  return undefined;
}

/** A moderator who is no longer the host sees the match out. Nobody inherits the role. */
export function dropLapsedModerator(draft: RoomDraft): void {
  const { moderator, members, running, host } = draft.room;
  if (!moderator || (members[moderator.id] && (running || host === moderator.id))) return;

  if (!moderator.hasClocks) restartClocks(draft);
  draft.change({ moderator: null });
  draft.announce(`Nobody is moderating now${moderator.hasClocks ? '' : ', so the clocks are on'}`);
}

function notModerator({ moderator, members }: Room): Refusal {
  const name = moderator && members[moderator.id]?.name;
  return name
    ? refuse('not-moderator', `Only the moderator, ${name}, can do that.`)
    : refuse('not-moderator', 'Only a moderator can do that, and this room has none.');
}

/** Moves room time on to the deadline, so that the match's record holds an ordinary timeout. */
export function nextPhase(draft: RoomDraft, member: KnownMember): Refusal | undefined {
  const { moderator, running, clock } = draft.room;
  if (moderator?.id !== member.id) return notModerator(draft.room);
  if (!running) return NO_MATCH_RUNNING;
  if (clock.pausedAt !== null) return PAUSED;

  const deadline = deadlineOf(gameOf(running, draft.games), running.match) ?? draft.roomTime;
  if (deadline === Infinity) return refuse('no-deadline', 'This phase has no deadline to skip to.');
  if (deadline > draft.roomTime) setRoomTime(draft, deadline);
  return play(draft, running, { type: 'timeout' });
}

export function setClocks(
  draft: RoomDraft,
  member: KnownMember,
  hasClocks: boolean,
): Refusal | undefined {
  const { moderator } = draft.room;
  if (moderator?.id !== member.id) return notModerator(draft.room);
  const state = hasClocks ? 'on' : 'off';
  if (moderator.hasClocks === hasClocks)
    return refuse('clocks', `The clocks are ${state} already.`);

  if (hasClocks) restartClocks(draft);
  draft.change({ moderator: { ...moderator, hasClocks } });
  draft.announce(`${member.name} switched the clocks ${state}`);
  return undefined;
}

function restartClocks(draft: RoomDraft): void {
  const { running } = draft.room;
  const deadline = running && deadlineOf(gameOf(running, draft.games), running.match);
  if (deadline === null) return;
  setRoomTime(draft, Math.min(draft.roomTime, deadline - RESTART_MILLISECONDS));
}
