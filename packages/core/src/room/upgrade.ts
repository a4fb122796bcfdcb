import type { AnyGame } from '../game.ts';
import type { Room, RoomMatch } from './room.ts';

function upgradeMatch(roomMatch: RoomMatch | null, games: readonly AnyGame[]): RoomMatch | null {
  const game = games.find(({ id }) => id === roomMatch?.game);
  if (!roomMatch || !game || roomMatch.stateVersion >= game.version) return roomMatch;

  const { match, stateVersion } = roomMatch;
  const state = game.migrate ? game.migrate(match.state, stateVersion) : match.state;
  return { ...roomMatch, stateVersion: game.version, match: { ...match, state } };
}

/** Brings matches that an earlier release saved up to this one's games. */
export function upgradeRoom(room: Room, games: readonly AnyGame[]): Room {
  const running = upgradeMatch(room.running, games);
  const finished = upgradeMatch(room.finished, games);
  return running === room.running && finished === room.finished
    ? room
    : { ...room, running, finished };
}

type Versions = readonly Pick<AnyGame, 'id' | 'version'>[];

/** Why these games will not do for one that was saved at this version; null if they will. */
export function lackOf(games: Versions, id: string, savedVersion = 0): string | null {
  const game = games.find((known) => known.id === id);
  if (!game) return `This daemon does not have the game ${id}.`;
  return game.version < savedVersion ? `That match needs a newer version of ${id}.` : null;
}

export function lackFor(games: Versions, roomMatch: RoomMatch | null): string | null {
  return roomMatch && lackOf(games, roomMatch.game, roomMatch.stateVersion);
}

/** Why these games will not do for the room's matches, chosen game or playlist; null if they will. */
export function missingGameOf(room: Room, games: Versions): string | null {
  const { running, finished, game, night } = room;
  let lack = lackFor(games, running) ?? lackFor(games, finished);
  if (game !== null) lack ??= lackOf(games, game);
  for (const id of night?.games.slice(night.played.length) ?? []) lack ??= lackOf(games, id);
  return lack;
}
