import type { ListedGame } from '@parlor/client';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import {
  beside,
  bigText,
  BLANK,
  centred,
  centredText,
  dim,
  joined,
  tinted,
} from '../../drawing/index.ts';
import type { Colour, Picture } from '../../drawing/index.ts';
import { gameList } from '../../panes/game-list.ts';
import type { Size } from '../../terminal/terminal.ts';
import { Canvas } from '../../widgets/canvas.tsx';
import type { PaneSize } from '../../widgets/pane.tsx';

const CARD: PaneSize = { columns: 62, rows: 13, isSnug: true };
const LETTER_COLOURS: readonly Colour[] = ['red', 'yellow', 'green', 'cyan', 'blue', 'magenta'];

function logo({ columns, rows }: Size): Picture {
  const isLarge = columns >= CARD.columns && rows >= 21;
  const letters = LETTER_COLOURS.map((colour, index) =>
    bigText('PARLOR'.charAt(index), { colour }, isLarge ? 'large' : 'small'),
  );
  const tagline = [tinted('red', '†'), dim('game night in the terminal'), tinted('magenta', '★')];
  return [
    ...centred(beside(letters, 2), columns),
    BLANK,
    ...centredText(joined(tagline, '  '), columns),
    BLANK,
  ];
}

interface FrontProps {
  readonly size: Size;
  readonly games: readonly ListedGame[];
  readonly children: (card: PaneSize) => ReactNode;
}

/** The logo over one card, in the middle of the screen, and the games under them. */
export function Front({ size, games, children }: FrontProps): ReactNode {
  const { columns } = size;
  const heading = logo(size);
  const card = { ...CARD, columns: Math.min(CARD.columns, columns) };
  const spare = size.rows - heading.length - CARD.rows;
  // The games may come after the first frame, and must move nothing as they do.
  const above = Math.round(spare / 3);
  const list = gameList(games, { columns, rows: spare - above });
  return (
    <Box flexDirection="column" paddingTop={above}>
      <Canvas size={{ columns, rows: heading.length }} picture={heading} />
      <Box height={CARD.rows} paddingLeft={Math.floor((columns - card.columns) / 2)}>
        {children(card)}
      </Box>
      <Canvas size={{ columns, rows: list.length }} picture={list} />
    </Box>
  );
}
