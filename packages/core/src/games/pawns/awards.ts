import type { Award } from '../../game.ts';
import { rivalOf, winsOf, WINS_NEEDED } from './state.ts';
import type { PawnsView } from './view.ts';

export function awards({ phase, finished, names }: PawnsView): Award[] {
  if (phase.kind !== 'over' || phase.forfeit) return [];
  const seat = phase.winner;
  const rival = rivalOf(seat);
  const lost = winsOf(finished, rival);
  const reason = `beat ${names[rival]} ${WINS_NEEDED}-${lost}`;
  if (lost === 0) return [{ title: 'Clean sweep', seat, reason, merit: 1 }];

  const deficits = finished.map((_, races) => {
    const soFar = finished.slice(0, races);
    return winsOf(soFar, rival) - winsOf(soFar, seat);
  });
  const merit = Math.max(...deficits);
  if (merit === 0) return [];
  return [{ title: 'Best comeback', seat, reason: `${reason} from ${merit} down`, merit }];
}
