import type { ListedGame } from '@parlor/client';
import { MAX_PLAYLIST_LENGTH, refuse } from '@parlor/core';
import { useState, type ReactNode } from 'react';
import { useSession } from '../session.ts';
import { useAttempts } from '../widgets/feedback.tsx';
import { GameShelf } from '../widgets/game-shelf.tsx';
import { Icon } from '../widgets/icon.tsx';
import { Sheet, useSheets } from '../widgets/sheet.tsx';

export function Games(): ReactNode {
  const { connection, snapshot } = useSession();
  const { close } = useSheets();
  const { feedback, attempt } = useAttempts();
  return (
    <Sheet title="Choose a game" feedback={feedback}>
      <GameShelf
        games={snapshot.games}
        onPick={({ id }) => attempt(connection.send({ type: 'chooseGame', game: id }), close)}
      />
    </Sheet>
  );
}

/** Puts a playlist together. */
export function NightPlanner(): ReactNode {
  const { connection, snapshot } = useSession();
  const { close } = useSheets();
  const { feedback, attempt } = useAttempts();
  const [playlist, setPlaylist] = useState<readonly ListedGame[]>([]);

  function add(game: ListedGame): void {
    if (playlist.length < MAX_PLAYLIST_LENGTH) setPlaylist([...playlist, game]);
    else attempt(refuse('too-long', `A night has at most ${MAX_PLAYLIST_LENGTH} games.`));
  }

  function begin(): void {
    attempt(connection.send({ type: 'planNight', games: playlist.map(({ id }) => id) }), close);
  }

  const footer = (
    <>
      <div className="playlist">
        {playlist.map(({ title }, index) => (
          <button
            key={index}
            type="button"
            aria-label={`Take ${title} off`}
            onClick={() => setPlaylist(playlist.toSpliced(index, 1))}
          >
            {title} <Icon name="close" />
          </button>
        ))}
      </div>
      <button
        type="button"
        className="button primary"
        disabled={playlist.length === 0}
        onClick={begin}
      >
        Begin the night
      </button>
    </>
  );
  return (
    <Sheet title="Plan a night" feedback={feedback} footer={footer}>
      <p>Tap games to add them. Places earn points, and the night ends on a podium.</p>
      <GameShelf games={snapshot.games} onPick={add} />
    </Sheet>
  );
}
