import { isRefusal, type AnyGame } from '@parlor/core';
import { GAMES } from '@parlor/core/games';
import { loadGames } from '@parlor/core/outside';
import { importGame } from '@parlor/node/import-game';

/** The built-in games, and then those of `--game`. */
export async function offeredGames(sources: readonly string[]): Promise<readonly AnyGame[]> {
  const games = await loadGames(GAMES, sources, importGame);
  if (isRefusal(games)) throw new Error(games.message);
  return games;
}
