import type { Seat } from '../../../step.ts';
import type { Poll } from '../state.ts';
import type { View } from '../view.ts';
import type { Line } from './hearing.ts';

/** A public vote for or against a player. */
export interface Deed {
  readonly day: number;
  readonly seat: Seat;
  readonly target: Seat;
  readonly isAgainst: boolean;
}

const OF_A_VOTE = /\bvoted\b/i;
const OF_MERCY = /\b(spare|save|no|acquit|innocent)\b/i;
const OF_SILENCE = /\b(quiet|silent|passed|nothing)\b/i;

/** Every vote so far, oldest first, those of the open poll included. */
export function deedsOf({ polls, phase, day }: View): Deed[] {
  const isOpen = phase.kind === 'accusation' || phase.kind === 'trial';
  return (isOpen ? [...polls, { ...phase, day }] : polls).flatMap(deedsIn);
}

function deedsIn(poll: Poll): Deed[] {
  const { day } = poll;
  if (poll.kind === 'trial') {
    return poll.votes.map(({ seat, isGuilty }) => {
      return { day, seat, target: poll.accused, isAgainst: isGuilty };
    });
  }
  return poll.votes.flatMap(({ seat, target }) =>
    target === null ? [] : [{ day, seat, target, isAgainst: true }],
  );
}

/** Checks `cy voted to spare eve` and `bob is quiet`. Null for whatever cannot be checked. */
export function isBorneOut(view: View, { text, named, from }: Line): boolean | null {
  const [subject, ...others] = new Set(named);
  if (subject === undefined) return null;
  if (OF_SILENCE.test(text)) {
    return view.statements.some((each) => each.seat === subject && each.text === null) || null;
  }
  if (!OF_A_VOTE.test(text)) return null;

  const parties = [subject, ...others, ...(/\b(me|i)\b/i.test(text) ? [from] : [])];
  if (parties.length < 2) return null;
  const votes = deedsOf(view).filter(
    ({ seat, target }) => parties.includes(seat) && parties.includes(target),
  );
  if (votes.length === 0) return /\b(with|same|like|too|never|not)\b/i.test(text) ? null : false;
  return votes.some(({ isAgainst }) => isAgainst !== OF_MERCY.test(text)) || null;
}
