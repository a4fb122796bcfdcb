import type { AnyGame } from '../game.ts';

/** The game as it plays a match that began under this version of its rules. */
export function gameAtVersion(game: AnyGame, version: number): AnyGame {
  let played = game;
  for (let earlier = game.version - 1; earlier >= version; earlier--) {
    played = { ...played, ...game.earlierRules?.[earlier] };
  }
  return played;
}

/** Whether a match of this version is sure to play again as it did. */
export function keepsRulesOf(game: AnyGame, version: number): boolean {
  return version === game.version || game.earlierRules?.[version] !== undefined;
}
