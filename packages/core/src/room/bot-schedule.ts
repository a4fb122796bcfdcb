import type { AnyGame } from '../game.ts';
import { keyedRng } from '../random/index.ts';
import type { Seat } from '../step.ts';
import { patienceEndsAt } from '../talk/said.ts';
import type { RoomDraft } from './draft.ts';
import { gameOf, roomOption } from './look-ups.ts';
import { isAnyoneConnected } from './members.ts';
import type { RoomMatch, ScheduledBotMove } from './room.ts';

/** How long a bot with a question before it takes to answer a line of chat, in milliseconds. */
const REPLY_PAUSE = { shortest: 1500, spread: 2500 };

/** The cue of a bot that is waiting. It is no prompt's, so any news replaces it. */
const HALF_TIME = '(half time)';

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

    const ongoing = roomMatch.thoughts.filter(
      (move) => move.seat === seat && (move.cue === cue || move.cue === null),
    );
    if (ongoing.some((move) => move.cue === cue)) return ongoing;
    const delay = game.thinking?.(view, level, rng) ?? 1000 + rng.int(1500);
    return [...ongoing, { seat, cue, at: draft.now + Math.ceil(delay) }];
  });

  const others = roomMatch.thoughts.filter(({ seat }) => !seats.includes(seat));
  draft.changeRunning({ thoughts: [...others, ...scheduled] }, []);
}

/** Something has been said. These bots may answer it soon, however long they need for their move. */
export function scheduleReplies(draft: RoomDraft, game: AnyGame, seats: readonly Seat[]): void {
  scheduleBots(draft, game, seats);
  const roomMatch = draft.room.running;
  if (!roomMatch || !isAnyoneConnected(draft.room)) return;

  const { thoughts, botSeats, number } = roomMatch;
  const rng = keyedRng(draft.room.secret, `replying:${number}:${draft.now}`);
  const replies = seats
    .filter((seat) => botSeats.includes(seat) && isPlayedByBot(roomMatch, seat))
    .filter((seat) => !thoughts.some((move) => move.seat === seat && move.cue === null))
    .map((seat) => {
      return {
        seat,
        cue: null,
        at: draft.now + REPLY_PAUSE.shortest + rng.int(REPLY_PAUSE.spread),
      };
    });
  draft.changeRunning({ thoughts: [...thoughts, ...replies] }, []);
}

/** A bot that waits for a person to speak is asked again when half of the time is gone. */
export function scheduleHalfTime(draft: RoomDraft, game: AnyGame, seat: Seat): void {
  const roomMatch = draft.room.running;
  if (!roomMatch) return;
  const { timer } = game.banner(game.view(roomMatch.match.state, seat));
  const left = timer ? patienceEndsAt(timer) - draft.roomTime : 0;
  if (left <= 0) return;

  const waiting = { seat, cue: HALF_TIME, at: draft.now + Math.ceil(left) };
  draft.changeRunning({ thoughts: [...roomMatch.thoughts, waiting] }, []);
}

/** Somebody has connected to a room that had nobody, so its bots play on. */
export function resumeBots(draft: RoomDraft): void {
  const { running } = draft.room;
  if (running) scheduleBots(draft, gameOf(running, draft.games));
}

export function nextMoveOf({ thoughts }: RoomMatch, seat: Seat): ScheduledBotMove | undefined {
  return thoughts.filter((move) => move.seat === seat).sort((one, other) => one.at - other.at)[0];
}

export function unscheduleMove(draft: RoomDraft, done: ScheduledBotMove): void {
  draft.changeRunning(
    { thoughts: draft.room.running?.thoughts.filter((move) => move !== done) },
    [],
  );
}

export function unscheduleBot(draft: RoomDraft, seat: Seat): void {
  const thoughts = draft.room.running?.thoughts.filter((move) => move.seat !== seat);
  draft.changeRunning({ thoughts }, []);
}
