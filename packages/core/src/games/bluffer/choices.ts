import type { Rng } from '../../random/index.ts';
import { asChoice, distinctAnswers, falsehoods, type Comparison } from './card.ts';
import type { Lying, Picking } from './state.ts';

const SHORTEST_LIST = 3;

/** Each seat's list: the truth, the others' lies and, only where it would be short, some fakes. */
export function dealChoices(
  { card, lies }: Lying,
  rng: Rng,
  comparison: Comparison,
): Pick<Picking, 'choices' | 'lists'> {
  const written = lies.filter((lie) => lie !== null);
  const common = distinctAnswers([card.truth, ...written], [], comparison).map(asChoice);
  const fakes = distinctAnswers(falsehoods(card, card.fakes, comparison), written, comparison).map(
    asChoice,
  );

  const offered = lies.map((own) => {
    const others = common.filter((choice) => own === null || !comparison.isSame(choice, own));
    return [...others, ...fakes.slice(0, Math.max(0, SHORTEST_LIST - others.length))];
  });

  // The lies go in whether or not they are on a list, so that the reveal has them all.
  const choices = rng.shuffle([...new Set([...common, ...offered.flat()])]);
  return { choices, lists: offered.map((list) => choices.filter((one) => list.includes(one))) };
}
