import { verdictOn } from '@parlor/client';
import type { Results } from '@parlor/core/protocol';
import type { ReactNode } from 'react';
import {
  bigText,
  centred,
  centredText,
  firstThatFits,
  fitted,
  inside,
  middled,
  stacked,
  styled,
  type Part,
  type Picture,
  type Scale,
} from '../drawing/index.ts';
import { toneLook } from '../scene/context.ts';
import type { Size } from '../terminal/terminal.ts';
import { Pane } from '../widgets/pane.tsx';
import { amidConfetti, underConfetti } from './confetti.ts';
import { placeRows } from './rankings.ts';

const WIDEST_TABLE = 56;
/** The border, big letters, the headline and the gaps between them. */
const BANNER_ROWS = 9;

/** The least height at which the pane shows its banner and a good part of the standings. */
export function resultsRows({ standings }: Results): number {
  return BANNER_ROWS + Math.min(standings.length, 12);
}

interface ResultsPaneProps {
  readonly size: Size;
  readonly results: Results;
  /** The game's own word on how it ended. */
  readonly epilogue: Part;
  readonly you: string;
}

export function ResultsPane({ size, results, epilogue, you }: ResultsPaneProps): ReactNode {
  const space = inside(size);
  const { words, tone } = verdictOn(you, results);
  const { colour } = toneLook(tone);
  const isWin = tone === 'good';
  const headline = [
    ...centredText(styled({ bold: true, colour }, results.headline), space.columns).slice(0, 2),
    ...(epilogue && !results.isVoid ? [fitted(epilogue, space.columns, 'centre')] : []),
  ];
  const standings = results.isVoid ? [] : results.standings;
  const table = (rows: number): Picture =>
    centred(
      placeRows(standings, you, { columns: Math.min(space.columns, WIDEST_TABLE), rows }),
      space.columns,
    );
  const letters = (scale: Scale): Picture =>
    (isWin ? amidConfetti : centred)(bigText(words, { colour }, scale), space.columns);

  const picture = firstThatFits(
    space,
    () =>
      stacked(letters('large'), headline, table(Math.max(12, space.rows - 7 - headline.length))),
    () => stacked(letters('small'), headline, table(Math.max(7, space.rows - 5 - headline.length))),
    () => [...letters('small'), ...headline, ...table(space.rows - 3 - headline.length)],
    () => [...headline, ...table(space.rows - headline.length)],
  );
  const placed = isWin ? underConfetti(picture, space) : middled(picture, space.rows);
  return <Pane title={words} size={size} colour={colour} picture={placed} />;
}
