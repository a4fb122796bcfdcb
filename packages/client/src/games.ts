import type { Manifest } from '@parlor/core/protocol';

/** A game as a daemon lists it. */
export interface ListedGame extends Manifest {
  /** From 0. A screen can take the game's colour from it, so that neighbours never share one. */
  readonly position: number;
}

export function listGames(manifests: readonly Manifest[]): ListedGame[] {
  return manifests.map((manifest, position) => ({ ...manifest, position }));
}

export function findListed(
  games: readonly ListedGame[],
  id: string | null | undefined,
): ListedGame | undefined {
  return games.find((game) => game.id === id?.toLowerCase());
}

export function titleOf(games: readonly ListedGame[], id: string): string {
  return findListed(games, id)?.title ?? id;
}
