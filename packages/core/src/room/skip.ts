import type { AnyGame } from '../game.ts';
import { autoplay } from '../match/autoplay.ts';
import type { KnownMember } from '../protocol/index.ts';
import { keyedRng } from '../random/index.ts';
import { refuse, type Refusal } from '../refusal.ts';
import type { RoomDraft } from './draft.ts';
import { gameOf, roomOption } from './look-ups.ts';
import { play } from './match-play.ts';
import { PAUSED, setRoomTime } from './room-clock.ts';
import { NO_MATCH_RUNNING, type RoomMatch } from './room.ts';

const MAX_SKIPPED_MOVES = 5000;
const ENDLESS = refuse('endless', 'The bots do not bring this match to an end by themselves.');

export function areOnlyBotsPlaying(roomMatch: RoomMatch, game: AnyGame): boolean {
  // Every view asks this, so it stops at the first person who is still playing.
  const { players, botSeats, vacated, match } = roomMatch;
  return players.every(
    (_, seat) =>
      botSeats.includes(seat) || vacated.includes(seat) || game.isDone?.(match.state, seat),
  );
}

/** The bots' moves are recorded like any others, so the match exports and verifies. */
export function skipToEnd(draft: RoomDraft, member: KnownMember): Refusal | undefined {
  const { running, clock, secret } = draft.room;
  if (!running) return NO_MATCH_RUNNING;
  if (clock.pausedAt !== null) return PAUSED;
  const game = gameOf(running, draft.games);
  if (!areOnlyBotsPlaying(running, game)) {
    return refuse('people-playing', 'A person is still playing, so the match cannot be skipped.');
  }

  draft.announce(`${member.name} skipped to the end`);
  const bots = {
    seats: running.players.length,
    levelOf: () => roomOption(draft.room, 'botLevel'),
    rng: keyedRng(secret, `skip:${running.number}`),
  };
  for (const { move } of autoplay(game, { match: running.match, at: draft.roomTime }, bots)) {
    if (move.at === Infinity || draft.moves.length >= MAX_SKIPPED_MOVES) return ENDLESS;
    setRoomTime(draft, move.at);
    const refusal = play(draft, draft.room.running ?? running, move.input);
    if (refusal) return refusal;
  }
  return undefined;
}
