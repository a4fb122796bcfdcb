import type { ListedGame } from '@parlor/client';
import { MAX_PLAYLIST_LENGTH, refuse } from '@parlor/core';
import { useState, type ReactNode } from 'react';
import { BLANK, bold, dim, filled, joined, wrapped } from '../../drawing/index.ts';
import { useAttempts } from '../../widgets/attempt.ts';
import { ListPane, listSpace, type Item } from '../../widgets/list-pane.tsx';
import { gameItems, withRules } from '../game-items.ts';
import { useSession } from '../session.ts';
import type { DialogProps } from './dialog.ts';

/** Puts a playlist together. */
export function NightPlanner({ size, situation, open }: DialogProps): ReactNode {
  const { connection } = useSession();
  const { feedback, attempt } = useAttempts();
  const [playlist, setPlaylist] = useState<readonly ListedGame[]>([]);
  const close = (): void => open(null);

  function add(game: ListedGame): void {
    if (playlist.length < MAX_PLAYLIST_LENGTH) setPlaylist([...playlist, game]);
    else attempt(refuse('too-long', `A night has at most ${MAX_PLAYLIST_LENGTH} games.`));
  }

  function begin(): void {
    if (playlist.length === 0) return attempt(refuse('empty', 'Add a game first.'));
    attempt(connection.send({ type: 'planNight', games: playlist.map(({ id }) => id) }), close);
  }

  const items: Item[] = [
    ...gameItems(situation.games, add, (game) => ({ group: 'Add a game', ...withRules(game) })),
    { id: 'begin', label: 'Begin the night', run: begin },
    { id: 'undo', label: 'Take the last one off', run: () => setPlaylist(playlist.slice(0, -1)) },
  ];
  const summary =
    playlist.length > 0
      ? joined(
          playlist.map(({ title }) => bold(title)),
          dim(' → '),
        )
      : dim('Places earn points across the games, and the night ends on a podium.');
  const lines = wrapped(summary, listSpace(size).columns);
  const intro = [...filled(lines, Math.max(2, lines.length)), BLANK];
  return (
    <ListPane
      title="Plan a night"
      size={size}
      intro={intro}
      items={items}
      feedback={feedback}
      onBack={close}
    />
  );
}
