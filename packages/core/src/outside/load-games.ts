import type { AnyGame } from '../game.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { manifestOf } from '../room/manifest.ts';
import { RulesFault } from '../rules-fault.ts';
import { checkedGame } from './checked-game.ts';
import { complaintOf, gameShape } from './shapes.ts';

export type Module = Readonly<Record<string, unknown>>;

/** The `listed` games, and after them the default export of each source. */
export async function loadGames(
  listed: readonly AnyGame[],
  sources: readonly string[],
  load: (source: string) => Promise<Module | Refusal>,
): Promise<readonly AnyGame[] | Refusal> {
  const games = [...listed];
  for (const source of sources) {
    const module = await load(source);
    const game = isRefusal(module) ? module : gameIn(module, games);
    if (isRefusal(game)) return cannotLoad(source, game);
    games.push(game);
  }
  return games;
}

export function cannotLoad(source: string, { code, message }: Refusal): Refusal {
  return refuse(code, `The game ${source} cannot be loaded. ${message}`);
}

/** A module's default export, if that is a game which can stand beside the `others`. */
export function gameIn(
  { default: exported }: Module,
  others: readonly AnyGame[],
): AnyGame | Refusal {
  if (typeof exported !== 'object' || exported === null) {
    return refuse(
      'bad-game',
      'Its default export must be a Game, as in "export default { id, … }".',
    );
  }
  const complaint = complaintOf(gameShape, exported);
  if (complaint) return refuse('bad-game', `Its default export is not a Game: ${complaint}.`);

  const game = checkedGame(exported as AnyGame);
  const holder = others.find(({ id }) => id === game.id);
  if (holder) return refuse('taken-id', `Its id "${game.id}" is already taken by ${holder.title}.`);
  return manifestFault(game) ?? game;
}

/** Every client is sent the manifest of every game, so a fault there would harm them all. */
function manifestFault(game: AnyGame): Refusal | null {
  try {
    manifestOf(game);
    return null;
  } catch (error) {
    if (error instanceof RulesFault) return refuse('bad-game', `${error.message}.`);
    throw error;
  }
}
