import type { Award } from '../../game.ts';
import { counted } from '../../text/index.ts';
import type { BlufferView } from './view.ts';

export function awards({ players, reveals }: BlufferView): Award[] {
  const lies = reveals.flatMap((reveal) => reveal.lies);
  return players.flatMap((_, seat) => {
    const own = lies.filter(({ authors }) => authors.includes(seat));
    const fooled = own.flatMap(({ victims }) => victims).length;
    const found = reveals.filter(({ finders }) => finders.includes(seat)).length;
    const lied = `had lies picked ${counted(fooled, 'time')}`;
    const knew = `found ${found} of ${counted(reveals.length, 'truth')}`;
    return [
      { title: 'Best liar', seat, reason: lied, merit: fooled },
      { title: 'Know-it-all', seat, reason: knew, merit: found },
    ].filter(({ merit }) => merit > 0);
  });
}
