import type { AnyGame } from '../game.ts';
import { keyedRng } from '../random/index.ts';
import type { Seat } from '../step.ts';
import type { RoomDraft } from './draft.ts';
import { gameOf, roomOption } from './look-ups.ts';
import { isAnyoneConnected } from './members.ts';
import type { RoomMatch, ScheduledBotMove } from './room.ts';

function isPlayedByBot(roomMatch: RoomMatch, seat: Seat): boolean {
  const hasBot = roomMatch.botSeats.includes(seat) || roomMatch.standIns.includes(seat);
  return hasBot && !roomMatch.vacated.includes(seat);
}

/** Sets the bots among these seats thinking about their new views. One that was already, goes on. */
export function scheduleBots(draft: RoomDraft, game: AnyGame, touched?: readonly Seat[]): void {
  const roomMatch = draft.room.running;
  if (!roomMatch) return;
  const candidates = touched ?? [...roomMatch.botSeats, ...roomMatch.standIns];
  const seats = candidates.filter((seat) => isPlayedByBot(roomMatch, seat));
  if (seats.length === 0) return;
  // Bots play only for company, or anyone could leave rooms of them running at everybody's cost.
  if (!isAnyoneConnected(draft.room)) {
    if (roomMatch.thoughts.length > 0) draft.changeRunning({ thoughts: [] }, []);
    return;
  }

  const rng = keyedRng(draft.room.secret, `thinking:${roomMatch.number}:${roomMatch.match.steps}`);
  const level = roomOption(draft.room, 'botLevel');
  const scheduled = seats.flatMap((seat): ScheduledBotMove[] => {
    const view = game.view(roomMatch.match.state, seat);
    const cue = game.prompt(view)?.id ?? null;
    if (cue === null && !game.remark) return [];

    const ongoing = roomMatch.thoughts.find((move) => move.seat === seat && move.cue === cue);
    if (ongoing) return [ongoing];
    const delay = game.thinking?.(view, level, rng) ?? 1000 + rng.int(1500);
    return [{ seat, cue, at: draft.now + Math.ceil(delay) }];
  });

  const others = roomMatch.thoughts.filter(({ seat }) => !seats.includes(seat));
  draft.changeRunning({ thoughts: [...others, ...scheduled] }, []);
}

/** Somebody has connected to a room that had nobody, so its bots play on. */
export function resumeBots(draft: RoomDraft): void {
  const { running } = draft.room;
  if (running) scheduleBots(draft, gameOf(running, draft.games));
}

export function unscheduleBot(draft: RoomDraft, seat: Seat): void {
  const thoughts = draft.room.running?.thoughts.filter((move) => move.seat !== seat);
  draft.changeRunning({ thoughts }, []);
}
