import type { ListedGame } from '@parlor/client';
import type { Table } from '@parlor/core';
import type { ReactNode } from 'react';
import { groupFill } from './colours.ts';

export function seatsText({ minSeats, maxSeats }: Table): string {
  return minSeats === maxSeats ? `${minSeats} players` : `${minSeats}–${maxSeats} players`;
}

/** A game's initial on a tile of its colour. */
export function GameBadge({ game }: { game: ListedGame }): ReactNode {
  const [initial] = game.title;
  return (
    <span className="game-badge" style={groupFill(game.position)} aria-hidden>
      {initial}
    </span>
  );
}

interface GameListProps {
  readonly games: readonly ListedGame[];
  readonly onPick: (game: ListedGame) => void;
}

export function GameList({ games, onPick }: GameListProps): ReactNode {
  return (
    <div className="game-list">
      {games.map((game) => (
        <button
          key={game.id}
          type="button"
          className="game-box"
          style={groupFill(game.position)}
          onClick={() => onPick(game)}
        >
          <GameBadge game={game} />
          <span>
            <strong>{game.title}</strong> <small>{seatsText(game.table)}</small>
            <span className="blurb">{game.blurb}</span>
          </span>
        </button>
      ))}
    </div>
  );
}
