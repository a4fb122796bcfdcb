import { clockText, PAGE_NAMES, type Page } from '@parlor/client';
import type { Banner } from '@parlor/core';
import { describeModerator } from '@parlor/core/room/descriptions';
import type { ReactNode } from 'react';
import { GameBadge } from '../widgets/game-list.tsx';
import { useTimeUntil } from '../widgets/tick.ts';
import { useRoom } from './context.ts';

const HURRY_MS = 10_000;

/** The banner and the clock. */
export function Header({ page }: { page: Page }): ReactNode {
  const { room, shown, chosen, isRunning } = useRoom();
  const played = page === 'lobby' ? chosen?.game : (shown?.game ?? chosen?.game);
  const game = page === 'podium' ? undefined : played;
  const banner = page === 'match' ? shown?.banner : undefined;
  const timer = isRunning ? banner?.timer : room.countdown;

  return (
    <header className="banner">
      {game && <GameBadge game={game} />}
      <div className="banner-words">
        <p>
          {game && `${game.title} · `}
          <bdi>{room.name}</bdi>
        </p>
        <h1 aria-live="polite">{banner?.phase ?? PAGE_NAMES[page]}</h1>
        {room.moderator && <p>{describeModerator(room)}</p>}
      </div>
      {room.clock.pausedAt !== null && <strong className="paused">Paused</strong>}
      {timer && <Clock timer={timer} />}
    </header>
  );
}

function Clock({ timer }: { timer: NonNullable<Banner['timer']> }): ReactNode {
  const left = Math.max(0, timer.endsAt - useTimeUntil(timer.endsAt, useRoom().now));
  const whole = timer.seconds * 1000;
  return (
    <div className="clock" role="timer" data-hurry={left <= Math.min(HURRY_MS, whole / 3)}>
      {clockText(left)}
      <span className="gauge" style={{ '--part': Math.min(1, left / whole) }} />
    </div>
  );
}
