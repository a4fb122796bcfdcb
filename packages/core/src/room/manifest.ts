import type { AnyGame } from '../game.ts';
import { withDefaults } from '../options.ts';
import type { Manifest } from '../protocol/index.ts';

/** Every welcome lists every game, so no game's code may run, and perhaps fail, in one. */
const MANIFESTS = new WeakMap<AnyGame, Manifest>();

/** What clients are told of a game. It is worked out once. */
export function manifestOf(game: AnyGame): Manifest {
  const known = MANIFESTS.get(game);
  if (known) return known;

  const { id, title, blurb, rules, options, gameNight } = game;
  const table = game.table(withDefaults(options));
  const nightTable = gameNight && game.table(withDefaults(options, gameNight));
  const manifest = { id, title, blurb, rules, options, table, ...(nightTable && { nightTable }) };
  MANIFESTS.set(game, manifest);
  return manifest;
}
