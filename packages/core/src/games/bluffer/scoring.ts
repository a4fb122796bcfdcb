import { ranked, type Outcome } from '../../standings.ts';
import { listed } from '../../text/index.ts';
import { asChoice, type Comparison } from './card.ts';
import { namesOf, seatsWhere, type Picking, type Player, type Reveal } from './state.ts';

export const POINTS_FOR_TRUTH = 10;
export const POINTS_FOR_FOOLING = 5;

export function pointsText(points: number): string {
  return `${points}pts`;
}

export function revealOf(
  { card, choices, lies: written, picks }: Picking,
  { isSame }: Comparison,
): Reveal {
  const truth = asChoice(card.truth);
  const finders = seatsWhere(picks, (pick) => pick === truth);
  const lies = choices
    .filter((choice) => choice !== truth)
    .map((text) => ({
      text,
      authors: seatsWhere(written, (lie) => lie !== null && isSame(lie, text)),
      victims: seatsWhere(picks, (pick) => pick === text),
    }))
    .filter(({ authors, victims }) => authors.length + victims.length > 0)
    .sort((one, other) => one.victims.length - other.victims.length);

  const gains = picks.map((_, seat) => {
    const own = lies.filter(({ authors }) => authors.includes(seat));
    const fooled = own.flatMap(({ victims }) => victims).length;
    return (finders.includes(seat) ? POINTS_FOR_TRUTH : 0) + fooled * POINTS_FOR_FOOLING;
  });
  return { question: card.question, lies, truth: card.truth, finders, gains };
}

export function outcomeOf(players: readonly Player[]): Outcome {
  const best = Math.max(...players.map(({ points }) => points));
  const winners = seatsWhere(players, ({ points }) => points === best && points > 0);
  const standings = ranked(
    players.map(({ points }, seat) => ({
      seat,
      merit: points,
      value: points,
      score: pointsText(points),
      won: winners.includes(seat),
    })),
  );
  return { headline: headlineOf(namesOf(players, winners)), standings };
}

function headlineOf(winners: readonly string[]): string {
  if (winners.length === 0) return 'Nobody scored';
  return `${listed(winners)} ${winners.length === 1 ? 'wins' : 'share the win'}`;
}
