import type { Award } from '../../game.ts';
import { BALL_COUNT } from './card.ts';
import type { BingoView } from './view.ts';

/** Being the last one left wins a match, but no award. */
export function awards({ reveal, winners, drawn }: BingoView): Award[] {
  return (reveal?.hands ?? [])
    .filter(({ seat, lineAt }) => winners.includes(seat) && lineAt <= drawn.length)
    .map(({ seat, lineAt }) => ({
      title: 'Luckiest card',
      seat,
      reason: `had a line after ${lineAt} balls`,
      merit: BALL_COUNT - lineAt,
    }));
}
