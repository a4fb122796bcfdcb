import type { AnyGame } from '../game.ts';
import { keyedRng } from '../random/index.ts';
import type { Seat } from '../step.ts';
import type { Draft } from './draft.ts';
import { gameOf, roomOption } from './look-ups.ts';
import { isAnyoneConnected } from './members.ts';
import type { Sitting, Thought } from './room.ts';

function isPlayedByBot(sitting: Sitting, seat: Seat): boolean {
  const hasBot = sitting.botSeats.includes(seat) || sitting.standIns.includes(seat);
  return hasBot && !sitting.vacated.includes(seat);
}

/** Sets the bots among these seats thinking about their new views. One that was already, goes on. */
export function stirBots(draft: Draft, game: AnyGame, touched?: readonly Seat[]): void {
  const sitting = draft.room.running;
  if (!sitting) return;
  const stirred = touched ?? [...sitting.botSeats, ...sitting.standIns];
  const seats = stirred.filter((seat) => isPlayedByBot(sitting, seat));
  if (seats.length === 0) return;
  // Bots play only for company, or anyone could leave rooms of them running at everybody's cost.
  if (!isAnyoneConnected(draft.room)) {
    if (sitting.thoughts.length > 0) draft.changeSitting({ thoughts: [] }, []);
    return;
  }

  const rng = keyedRng(draft.room.secret, `thinking:${sitting.number}:${sitting.match.steps}`);
  const level = roomOption(draft.room, 'botLevel');
  const stirredThoughts = seats.flatMap((seat): Thought[] => {
    const view = game.view(sitting.match.state, seat);
    const cue = game.prompt(view)?.id ?? null;
    if (cue === null && !game.remark) return [];

    const ongoing = sitting.thoughts.find(
      (thought) => thought.seat === seat && thought.cue === cue,
    );
    if (ongoing) return [ongoing];
    const delay = game.thinking?.(view, level, rng) ?? 1000 + rng.int(1500);
    return [{ seat, cue, at: draft.now + Math.ceil(delay) }];
  });

  const others = sitting.thoughts.filter(({ seat }) => !seats.includes(seat));
  draft.changeSitting({ thoughts: [...others, ...stirredThoughts] }, []);
}

/** Somebody has connected to a room that had nobody, so its bots play on. */
export function resumeBots(draft: Draft): void {
  const { running } = draft.room;
  if (running) stirBots(draft, gameOf(running, draft.games));
}

export function dropThought(draft: Draft, seat: Seat): void {
  const thoughts = draft.room.running?.thoughts.filter((thought) => thought.seat !== seat);
  draft.changeSitting({ thoughts }, []);
}
