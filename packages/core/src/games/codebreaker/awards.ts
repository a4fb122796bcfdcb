import type { Award } from '../../game.ts';
import { guessCount } from './outcome.ts';
import type { CodebreakerView } from './view.ts';

/** Merit is digits for each guess, so that codes of different lengths compare. */
export function awards(view: CodebreakerView): Award[] {
  if (view.phase !== 'over') return [];
  const digits = view.code.length;
  return view.players.flatMap(({ guesses, result }, seat) => {
    if (result !== 'cracked') return [];
    const reason = `cracked ${digits} digits in ${guessCount(guesses.length)}`;
    return [{ title: 'Fastest crack', seat, reason, merit: digits / guesses.length }];
  });
}
