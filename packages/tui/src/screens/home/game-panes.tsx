import type { ListedGame } from '@parlor/client';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { inside } from '../../drawing/index.ts';
import { gamePage } from '../../panes/game-heading.ts';
import { leaderboardRows } from '../../panes/leaderboard.ts';
import type { Size } from '../../terminal/terminal.ts';
import { Pane } from '../../widgets/pane.tsx';
import { useLeaderboard } from './facts.ts';

const LEADERBOARD_ROWS = 14;

export function GamePane({ size, game }: { size: Size; game: ListedGame }): ReactNode {
  return <Pane title={game.title} size={size} picture={gamePage(game, inside(size))} />;
}

/** What a game is, and who is best at it. */
export function GamePanes({
  size,
  game,
  you,
}: {
  size: Size;
  game: ListedGame;
  you: string;
}): ReactNode {
  const reply = useLeaderboard(game.id);
  const lower = {
    columns: size.columns,
    rows: Math.min(LEADERBOARD_ROWS, Math.floor(size.rows / 2)),
  };
  const upper = { columns: size.columns, rows: size.rows - lower.rows };

  return (
    <Box flexDirection="column">
      <GamePane size={upper} game={game} />
      <Pane
        title={`Leaderboard · ${game.title}`}
        size={lower}
        picture={leaderboardRows(reply, inside(lower), you)}
      />
    </Box>
  );
}
