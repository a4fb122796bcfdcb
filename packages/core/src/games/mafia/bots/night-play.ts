import type { Seat } from '../../../step.ts';
import type { AbilityId, Role } from '../roles/index.ts';
import { playerAt } from '../state.ts';
import { favourite, isAlly, isLastChance, suspicionOf, type Mind } from './mind.ts';

/** How much it matters to both sides that the holder of a role lives. */
const IMPORTANCE: Partial<Record<Role, number>> = { detective: 1, nurse: 0.7, mayor: 0.5 };
const OTHER_IMPORTANCE = 0.25;

export function nightPick(mind: Mind, ability: AbilityId, targets: readonly Seat[]): Seat | null {
  const best = (score: (seat: Seat) => number): Seat | null => favourite(mind, targets, score);
  switch (ability) {
    case 'kill':
      return agreedVictim(mind) ?? best((seat) => threatOf(mind, seat));
    case 'heal':
    case 'guard':
      return best((seat) => worthOf(mind, seat));
    case 'check':
      return best((seat) => (wasChecked(mind, seat) ? -1 : suspicionOf(mind, seat)));
    case 'shoot':
      return sureShot(mind, targets);
    case 'frame':
    case 'block':
    case 'suspect':
      return best((seat) => (isAlly(mind, seat) ? -1 : suspicionOf(mind, seat)));
  }
}

/** Going along with the team avoids a tie, and lets a human lead. */
function agreedVictim({ view }: Mind): Seat | null {
  return view.tally[0]?.seat ?? null;
}

function importanceOf({ view, testimony }: Mind, seat: Seat): number {
  const role = playerAt(view, seat).role ?? testimony.claims.get(seat);
  return role ? (IMPORTANCE[role] ?? OTHER_IMPORTANCE) : 0;
}

/** The mafia kill the trusted and the important, and leave the town its scapegoats. */
function threatOf(mind: Mind, seat: Seat): number {
  // Whoever survived last night's attack is being protected.
  const lastVictim = mind.me.memories.at(-1);
  if (lastVictim?.deed === 'kill' && lastVictim.target === seat) return -1;
  // Killing a rival claimant would prove them right.
  if (mind.isExpert && isRival(mind, seat)) return -0.5;
  return 1 - suspicionOf(mind, seat) + importanceOf(mind, seat);
}

function isRival({ me, testimony: { claims } }: Mind, seat: Seat): boolean {
  const claim = claims.get(seat);
  return claim !== undefined && [me.seat, ...me.allies].some((ally) => claims.get(ally) === claim);
}

function worthOf(mind: Mind, seat: Seat): number {
  const isSelf = seat === mind.me.seat;
  if (isSelf) return mind.testimony.claims.has(seat) ? 1.2 : 0.5 + mind.rng.fraction() / 2;
  return (1 - suspicionOf(mind, seat)) * (1 + importanceOf(mind, seat));
}

function wasChecked({ me }: Mind, seat: Seat): boolean {
  return me.memories.some(({ target, found }) => target === seat && found !== null);
}

function sureShot(mind: Mind, targets: readonly Seat[]): Seat | null {
  const seat = favourite(mind, targets, (target) => suspicionOf(mind, target));
  const bar = isLastChance(mind) ? 0.5 : 0.6;
  return seat !== null && suspicionOf(mind, seat) > bar ? seat : null;
}
