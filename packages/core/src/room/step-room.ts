import { refuse, type Refusal } from '../refusal.ts';
import { abort } from './abort.ts';
import { enter } from './arrivals.ts';
import { moveBot } from './bot-moves.ts';
import { obey } from './commands.ts';
import { expel } from './departures.ts';
import { Draft } from './draft.ts';
import { noteHeldClock } from './forfeits.ts';
import { tendLobby } from './lobby.ts';
import { isAnyoneConnected, memberWithId } from './members.ts';
import { comeBack, drop } from './presence.ts';
import { unpauseIfPaused } from './room-clock.ts';
import type { RoomContext, RoomInput, RoomStep } from './room-step.ts';
import { isDeserted, type Room } from './room.ts';
import { wake } from './schedule.ts';
import { resumeBots } from './thoughts.ts';
import { missingGameOf, upgradeRoom } from './upgrade.ts';

export const NOT_IN_ROOM = refuse('not-in-room', 'You are not in a room. Join one first.');

/** The room's one transition. The same room, input and time always give the same step. */
export function stepRoom(room: Room, input: RoomInput, context: RoomContext): RoomStep | Refusal {
  if (input.type !== 'abort' && missingGameOf(room, context.games)) {
    return refuse('outdated-daemon', 'This match needs a newer daemon. Reconnect in a moment.');
  }
  const draft = new Draft(
    input.type === 'abort' ? room : upgradeRoom(room, context.games),
    context,
  );
  const refusal = take(draft, input);
  if (refusal) return refusal;
  if (room.running && draft.room.clock !== room.clock) noteHeldClock(draft);

  const isArrival = input.type === 'enter' || input.type === 'return';
  if (isArrival && !isAnyoneConnected(room)) resumeBots(draft);

  // The step that ends a match starts nothing, so that its summary is its last word.
  const isLobbyOpen = !room.running && !draft.room.running && !isDeserted(draft.room);
  if (isLobbyOpen) tendLobby(draft);
  if (!draft.room.running && !draft.room.countdown) unpauseIfPaused(draft);
  return draft;
}

function take(draft: Draft, input: RoomInput): Refusal | undefined {
  if (input.type === 'enter') return enter(draft, input);
  if (input.type === 'bot') return moveBot(draft, input);
  if (input.type === 'wake') return wake(draft);
  if (input.type === 'abort') return abort(draft);

  const member = memberWithId(draft.room, input.type === 'command' ? input.by : input.id);
  if (!member) return NOT_IN_ROOM;
  switch (input.type) {
    case 'command':
      return obey(draft, member, input.command, input.supplied);
    case 'drop':
      return drop(draft, member);
    case 'return':
      return comeBack(draft, member);
    case 'expel':
      return expel(draft, member, null);
  }
}
