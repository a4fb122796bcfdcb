import type { Kit } from '../../../sdk/index.ts';
import { FACES, type DiceOptions, type DiceState } from '../state.ts';

export const kit: Kit<DiceState, DiceOptions> = {
  optionSets: [{ wildOnes: false, dice: 1 }],

  /** Rolls everybody else's dice again. */
  disguise: (state, viewer, rng) => ({
    ...state,
    hands: state.hands.map((hand, seat) =>
      seat === viewer ? hand : hand.map(() => rng.pick(FACES)),
    ),
  }),
};
