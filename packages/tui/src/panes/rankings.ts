import type { Place, Rankings } from '@parlor/client';
import {
  dim,
  fitted,
  flowed,
  playerName,
  row,
  spread,
  widest,
  type Picture,
  type Row,
} from '../drawing/index.ts';
import type { Size } from '../terminal/terminal.ts';

/** How many rows they would fill. */
export function rankingRows({ places, isBlank }: Rankings, you: string, columns: number): number {
  return isBlank ? nameRows(places, you, columns).length : places.length;
}

export function rankingsPicture({ places, isBlank }: Rankings, you: string, space: Size): Picture {
  const names = isBlank ? nameRows(places, you, space.columns) : null;
  return names && names.length <= space.rows ? names : placeRows(places, you, space);
}

function nameRows(places: readonly Place[], you: string, columns: number): Picture {
  const names = places.map(({ name }) => playerName(name, name === you));
  return flowed(names, '  ', columns);
}

/** As many places as fit, and always the viewer's own. */
export function placeRows(places: readonly Place[], you: string, { columns, rows }: Size): Picture {
  const count = places.length > rows ? Math.max(1, rows - 1) : rows;
  const yours = places.slice(count).find(({ name }) => name === you);
  const shown = yours ? [...places.slice(0, count - 1), yours] : places.slice(0, count);
  const rankWidth = widest(shown.map(({ rank }) => String(rank)));

  function placeRow({ rank, name, score, won }: Place): Row {
    const star = won === undefined ? [] : [{ text: won ? '★ ' : '  ', colour: 'yellow' as const }];
    const left = row(
      star,
      dim(fitted(String(rank), rankWidth, 'right')),
      '  ',
      playerName(name, name === you),
    );
    return spread(left, score, columns);
  }

  const rest = places.length - shown.length;
  return [...shown.map(placeRow), ...(rest > 0 ? [dim(`… ${rest} more`)] : [])];
}
