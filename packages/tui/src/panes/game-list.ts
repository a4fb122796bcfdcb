import type { ListedGame } from '@parlor/client';
import { MAX_MEMBERS } from '@parlor/core';
import {
  beside,
  centred,
  chunked,
  clipped,
  dim,
  firstThatFits,
  fitted,
  flowed,
  framed,
  inside,
  row,
  styled,
  wrapped,
} from '../drawing/index.ts';
import type { Picture, Row } from '../drawing/index.ts';
import type { Size } from '../terminal/terminal.ts';
import { gameColour } from './game-heading.ts';

const NARROWEST_BOX = 22;
const WIDEST_BOX = 34;

/** `5-12 players`. */
export function seatsText(game: ListedGame): string {
  const { minSeats, maxSeats } = game.table;
  if (minSeats === maxSeats) return `${minSeats} players`;
  return maxSeats >= MAX_MEMBERS ? `${minSeats}+ players` : `${minSeats}-${maxSeats} players`;
}

/** Every game in a box of its own, or in fewer and fewer words as the space shrinks. */
export function gameList(games: readonly ListedGame[], space: Size): Picture {
  if (games.length === 0) return [];
  return firstThatFits(
    space,
    () => boxes(games, space.columns),
    () =>
      centred(
        games.flatMap((game) => entry(game, space.columns)),
        space.columns,
      ),
    () =>
      centred(
        games.map((game) => clipped(headline(game), space.columns)),
        space.columns,
      ),
    () => titles(games, space),
    () => [],
  );
}

function titles(games: readonly ListedGame[], { columns, rows }: Size): Picture {
  const names = games.map(titleOf);
  const lines = firstThatFits(
    { columns, rows },
    () => flowed(names, dim(' · '), columns),
    () => flowed(names, '  ', columns),
    () => flowed(names, ' ', columns),
  );
  return lines.map((line) => fitted(line, columns, 'centre'));
}

function titleOf(game: ListedGame): Row {
  return styled({ colour: gameColour(game), bold: true }, game.title);
}

function entry(game: ListedGame, columns: number): Picture {
  return wrapped(headline(game), columns, 2);
}

function headline(game: ListedGame): Row {
  return row(titleOf(game), dim(`: ${game.blurb}`));
}

function boxes(games: readonly ListedGame[], columns: number): Picture {
  const bands = Math.ceil(games.length / Math.floor(columns / NARROWEST_BOX));
  const across = Math.ceil(games.length / bands);
  const width = Math.min(WIDEST_BOX, Math.floor(columns / across));
  const blurbOf = (game: ListedGame): Picture =>
    wrapped(game.blurb, inside({ columns: width, rows: 0 }).columns);
  const size = { columns: width, rows: Math.max(...games.map((game) => blurbOf(game).length)) + 2 };
  const box = (game: ListedGame): Picture =>
    framed(blurbOf(game), size, { title: titleOf(game), note: dim(seatsText(game)) });
  return chunked(games.map(box), across).flatMap((band) => centred(beside(band, 0), columns));
}
