import type { AnyGame } from '../game.ts';
import { MAX_MEMBERS } from '../limits.ts';
import type { RoomListing } from '../protocol/index.ts';
import { chosenGame, tableFor } from './look-ups.ts';
import { joinRefusal } from './queue.ts';
import type { Room } from './room.ts';

/** How the room list shows a room. */
export function listingOf(room: Room, games: readonly AnyGame[]): RoomListing {
  const members = Object.values(room.members);
  const bots = members.filter(({ isBot }) => isBot).length;
  // People are seated before bots, so a bot takes no seat from a newcomer.
  const playing = members.filter(({ place, isBot }) => place !== 'watching' && !isBot).length;
  const game = chosenGame(room, games);
  const hasSeat = game !== undefined && playing < tableFor(room, game).maxSeats;

  return {
    name: room.name,
    game: room.game,
    people: members.length - bots,
    bots,
    isPlaying: room.running !== null,
    hasSpace: hasSeat && !room.club && members.length < MAX_MEMBERS && !joinRefusal(room, games),
  };
}

/** A quick check that spares most steps the work of `listingOf`. */
export function mayListDifferently(before: Room, after: Room): boolean {
  return (
    before.members !== after.members ||
    before.club !== after.club ||
    before.game !== after.game ||
    before.gameOptions !== after.gameOptions ||
    before.invitation !== after.invitation
  );
}
