import type { OptionValues } from '../options.ts';
import type { Rng } from '../random/index.ts';
import type { Seat } from '../step.ts';
import type { AnyStock } from '../supply.ts';

/**
 * What the conformance suite cannot work out from the contract. A game's module exports it as
 * `kit`; for a built-in game, `games/ID/testing/kit.ts` does.
 */
export interface Kit<State = unknown, Options = OptionValues> {
  /** Played besides the defaults, each at the largest of the tried tables that it allows. */
  readonly optionSets?: readonly (Partial<Options> & OptionValues)[];
  /** What a supplier draws from, in place of the sample questions. */
  readonly stock?: AnyStock;
  /**
   * A state of a running match that differs only in what this seat, or a spectator (null), may not
   * know: other roles, another code, other balls to come. It must be a state that the rules can go
   * on from. Return `state` itself where there is nothing to change. A game without secrets has none.
   */
  disguise?(state: State, viewer: Seat | null, rng: Rng): State;
}
