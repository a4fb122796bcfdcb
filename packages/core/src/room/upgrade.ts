import type { AnyGame } from '../game.ts';
import type { Room, Sitting } from './room.ts';

function upgradeSitting(sitting: Sitting | null, games: readonly AnyGame[]): Sitting | null {
  const game = games.find(({ id }) => id === sitting?.game);
  if (!sitting || !game || sitting.stateVersion >= game.version) return sitting;

  const { match, stateVersion } = sitting;
  const state = game.migrate ? game.migrate(match.state, stateVersion) : match.state;
  return { ...sitting, stateVersion: game.version, match: { ...match, state } };
}

/** Brings matches that an earlier release saved up to this one's games. */
export function upgradeRoom(room: Room, games: readonly AnyGame[]): Room {
  const running = upgradeSitting(room.running, games);
  const finished = upgradeSitting(room.finished, games);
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

export function lackFor(games: Versions, sitting: Sitting | null): string | null {
  return sitting && lackOf(games, sitting.game, sitting.stateVersion);
}

/** Why these games will not do for the room's matches, chosen game or playlist; null if they will. */
export function missingGameOf(room: Room, games: Versions): string | null {
  const { running, finished, game, night } = room;
  let lack = lackFor(games, running) ?? lackFor(games, finished);
  if (game !== null) lack ??= lackOf(games, game);
  for (const id of night?.games.slice(night.played.length) ?? []) lack ??= lackOf(games, id);
  return lack;
}
