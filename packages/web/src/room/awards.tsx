import type { GameNight } from '@parlor/core/protocol';
import { awardsOf, winnersOf } from '@parlor/core/room/night-descriptions';
import type { ReactNode } from 'react';
import { Icon } from '../widgets/icon.tsx';

export function Awards({ night }: { night: GameNight }): ReactNode {
  const awards = awardsOf(night);
  if (awards.length === 0) return null;
  return (
    <ul className="awards" aria-label="Awards">
      {awards.map((award) => (
        <li key={award.title}>
          <Icon name="trophy" />
          <span>
            <strong>{award.title}:</strong> <bdi>{winnersOf(award)}</bdi>
            <small className="soft">{award.reason}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}
