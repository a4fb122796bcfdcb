import type { Kit } from '../../../sdk/index.ts';

/** Like the pawn race, it has no secret but the rolls to come. */
export const kit: Kit = { optionSets: [{ rounds: 1, swapColours: true }] };
