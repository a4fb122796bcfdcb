import type { Seat } from '../sdk/index.ts';
import type { Result } from './state.ts';

export interface Pairing {
  readonly pairs: readonly (readonly [Seat, Seat])[];
  readonly bye: Seat | null;
}

/**
 * A Swiss round: each meets the nearest in `order` whom they have not met, and the bye goes to the
 * lowest who has had none. Only where leavings make that impossible is anything repeated.
 */
export function pairingOf(order: readonly Seat[], results: readonly Result[]): Pairing {
  const haveMet = (one: Seat, other: Seat | null): boolean =>
    results.some(({ seat, rival }) => seat === one && rival === other);

  function paired([first, ...rest]: readonly Seat[]): Pairing['pairs'] | null {
    if (first === undefined) return [];
    for (const rival of rest.filter((other) => !haveMet(first, other))) {
      const others = paired(rest.filter((other) => other !== rival));
      if (others) return [[first, rival], ...others];
    }
    return null;
  }

  const byes =
    order.length % 2 === 0 ? [null] : order.toReversed().filter((seat) => !haveMet(seat, null));
  for (const bye of byes) {
    const pairs = paired(order.filter((seat) => seat !== bye));
    if (pairs) return { pairs, bye };
  }
  return pairingOf(order, results.slice(1));
}
