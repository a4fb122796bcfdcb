import type { ListedGame } from '@parlor/client';
import {
  bigText,
  BLANK,
  bold,
  fitted,
  wrapped,
  centred,
  centredText,
  dim,
  firstThatFits,
  stacked,
  styled,
  widest,
} from '../drawing/index.ts';
import type { Colour, Picture, Scale } from '../drawing/index.ts';
import type { Size } from '../terminal/terminal.ts';

/** Longer lines are hard to read. */
export const WIDEST_PAGE = 104;

const GAME_COLOURS: readonly Colour[] = ['red', 'blue', 'magenta', 'yellow', 'green', 'cyan'];

/** By its place in the list, so that neighbours never share one. */
export function gameColour(game: ListedGame): Colour | undefined {
  return GAME_COLOURS[game.position % GAME_COLOURS.length];
}

/** The game's name in the biggest letters that fit. */
export function gameLetters(game: ListedGame, columns: number, scale: Scale): Picture {
  const look = { colour: gameColour(game) };
  const spacedOut = game.title.toUpperCase().split('').join(' ');
  const sizes = [
    bigText(game.title, look, scale),
    bigText(game.title, look),
    [styled({ ...look, bold: true }, spacedOut)],
  ];
  return centred(sizes.find((picture) => widest(picture) <= columns) ?? [], columns);
}

/** The game's name, its blurb and its rules, or as much of them as fits. */
export function gamePage(game: ListedGame, { columns, rows }: Size): Picture {
  const width = Math.min(columns, WIDEST_PAGE);
  const heading = firstThatFits(
    { columns: width, rows },
    () => gameHeading(game, width, rows > 30 ? 'large' : 'small'),
    () => centredText(dim(game.blurb), width),
  );
  return centred(stacked(heading, rulesOf(game, width, rows - heading.length - 1)), columns, width);
}

export function gameHeading(game: ListedGame, columns: number, scale: Scale): Picture {
  return [
    BLANK,
    ...stacked(gameLetters(game, columns, scale), centredText(dim(game.blurb), columns)),
  ];
}

/** As many whole paragraphs of the rules as fit in `rows`. */
export function rulesOf(
  game: Pick<ListedGame, 'title' | 'rules'>,
  columns: number,
  rows = Infinity,
): Picture {
  const paragraphs = game.rules.map((paragraph) => wrapped(paragraph, columns));
  const fitting = paragraphs.filter(
    (_, index) => stacked(...paragraphs.slice(0, index + 1)).length < rows,
  );
  if (fitting.length === 0) return [];
  return [fitted(bold(`How to play ${game.title}`), columns), ...stacked(...fitting)];
}
