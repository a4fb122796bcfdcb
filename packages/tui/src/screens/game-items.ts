import type { ListedGame } from '@parlor/client';
import { gamePage } from '../panes/game-heading.ts';
import { seatsText } from '../panes/game-list.ts';
import type { Item } from '../widgets/list-pane.tsx';

/** A list item for each game. `about` adds what is said of the marked one. */
export function gameItems(
  games: readonly ListedGame[],
  pick: (game: ListedGame) => void,
  about: (game: ListedGame) => Pick<Item, 'group' | 'help' | 'preview'>,
): Item[] {
  return games.map((game) => ({
    id: game.id,
    label: game.title,
    value: seatsText(game),
    run: () => pick(game),
    ...about(game),
  }));
}

export function withRules(game: ListedGame): Pick<Item, 'preview'> {
  return { preview: (space) => gamePage(game, space) };
}
