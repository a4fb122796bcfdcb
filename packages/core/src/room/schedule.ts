import type { AnyGame } from '../game.ts';
import { deadlineOf } from '../match/index.ts';
import type { Seat } from '../step.ts';
import type { RoomDraft } from './draft.ts';
import { gameOf } from './look-ups.ts';
import { play } from './match-play.ts';
import { applyLapses, lapsesOf } from './presence.ts';
import type { Room, RoomMatch } from './room.ts';
import { missingGameOf } from './upgrade.ts';

/** The next thing that happens by itself: when, in service time, and if it is a bot's move, whose. */
export interface ScheduledEvent {
  readonly at: number;
  readonly bot?: Seat;
}

/** When the match times out by itself, in room time. With the clocks off it never does. */
function timeoutOf(room: Room, running: RoomMatch, games: readonly AnyGame[]): number | null {
  if (room.moderator?.hasClocks === false) return null;
  return deadlineOf(gameOf(running, games), running.match);
}

function clockedEvents(room: Room, games: readonly AnyGame[]): ScheduledEvent[] {
  const { running, clock, breakUntil, countdown } = room;
  if (clock.pausedAt !== null) return [];

  const due = running ? timeoutOf(room, running, games) : (breakUntil ?? countdown?.endsAt ?? null);
  const botMoves = running?.thoughts.map(({ at, seat }) => ({ at, bot: seat })) ?? [];
  return due === null ? botMoves : [...botMoves, { at: due + clock.offset }];
}

export function nextScheduledEvent(room: Room, games: readonly AnyGame[]): ScheduledEvent | null {
  if (missingGameOf(room, games)) return null;
  let next: ScheduledEvent | null = null;
  for (const event of [...clockedEvents(room, games), ...lapsesOf(room)]) {
    if (!next || event.at < next.at) next = event;
  }
  return next;
}

export function wake(draft: RoomDraft): undefined {
  applyLapses(draft);
  const { running, clock } = draft.room;
  if (!running || clock.pausedAt !== null) return;

  const game = gameOf(running, draft.games);
  const deadline = timeoutOf(draft.room, running, draft.games);
  if (deadline === null || deadline > draft.roomTime) return;

  const refusal = play(draft, running, { type: 'timeout' });
  const after = draft.room.running && deadlineOf(game, draft.room.running.match);
  if (refusal || (after !== null && after <= deadline)) {
    throw new Error(`${game.id} did not move on at its deadline.`);
  }
}
