import type { PlayerId } from '../protocol/index.ts';
import type { Seat } from '../step.ts';
import type { RoomDraft } from './draft.ts';
import { gameOf } from './look-ups.ts';
import { seatOf, type RoomMatch } from './room.ts';

/** A host who holds the clock for this long, with no move made, has stalled the match. */
const STALL_MILLISECONDS = 5 * 60_000;

/** The seats of people, those who have left included. */
export function humanSeatsOf({ players, botSeats }: RoomMatch): Seat[] {
  return [...players.keys()].filter((seat) => !botSeats.includes(seat));
}

/** The last person to hold out has nobody to lose to. */
function forfeit(draft: RoomDraft, roomMatch: RoomMatch, seat: Seat): void {
  const { forfeits = [] } = roomMatch;
  if (roomMatch.isModerated) return;
  const losers = new Set(forfeits);
  const hasRival = humanSeatsOf(roomMatch).some((other) => other !== seat && !losers.has(other));
  if (losers.has(seat) || !hasRival) return;
  draft.changeRunning({ forfeits: [...forfeits, seat] }, []);
}

/** The host ends a match, or decides it, from outside its rules. Before any move that is free. */
export function chargeHost(draft: RoomDraft): void {
  const { running, host } = draft.room;
  if (!running || running.match.steps <= 1) return;
  const seat = seatOf(running, host) ?? running.hostSeat ?? null;
  if (seat !== null) forfeit(draft, running, seat);
}

/** Call this before the host's role passes on, so that a friend cannot call off for them. */
export function noteHostSeat(draft: RoomDraft): void {
  const { running, host } = draft.room;
  if (running?.players.includes(host)) draft.changeRunning({ hostSeat: seatOf(running, host) }, []);
}

/** Call this when the host has touched the clock. The next move clears it. */
export function noteHeldClock(draft: RoomDraft): void {
  draft.changeRunning({ heldSince: draft.room.running?.heldSince ?? draft.now }, []);
}

/** Why a seat is emptied. */
export type Departure = 'left' | 'lapsed' | 'removed' | 'expelled';

/** Settles what an emptied seat means for the ratings, before the game hears of it. */
export function settleDeparture(draft: RoomDraft, id: PlayerId, how: Departure): void {
  const { running, host, clock } = draft.room;
  const seat = seatOf(running, id);
  if (!running || seat === null) return;
  if (gameOf(running, draft.games).isDone?.(running.match.state, seat)) return;

  const isStalled = draft.now - (running.heldSince ?? draft.now) >= STALL_MILLISECONDS;
  const isHeldUp = id !== host && (clock.pausedAt !== null || isStalled);
  if ((how === 'left' || how === 'lapsed') && !isHeldUp) return forfeit(draft, running, seat);

  // The host could have forced this, so it wins them nothing.
  draft.changeRunning({ isRated: false }, []);
  if (how === 'removed' || (how === 'left' && isStalled)) chargeHost(draft);
}
