import type { Seat } from '../../../step.ts';
import type { Reason } from '../../../talk/index.ts';
import { nameOf, playerAt } from '../state.ts';
import { isAlive, type Mind } from './mind.ts';
import { FACTS } from './phrases.ts';
import { deedsOf } from './record.ts';
import { claimantsOf, type Testimonial } from './testimony.ts';

interface Fact {
  readonly kind: keyof typeof FACTS;
  readonly other?: Seat;
  readonly day?: number;
}

function asReason({ view }: Mind, fact: Fact | undefined): Reason | null {
  if (!fact) return null;
  const other = fact.other === undefined ? '' : nameOf(view, fact.other);
  return { phrases: FACTS[fact.kind], fillings: { other, day: fact.day ?? '' } };
}

/** Those who claim this player's role as well, if that makes too many. */
export function rivalsOf({ view, testimony }: Mind, seat: Seat): Seat[] {
  const claim = testimony.claims.get(seat);
  const claimants = claim ? claimantsOf(testimony, claim) : [];
  const isContested = claim && claimants.length > (view.cast[claim] ?? 0);
  return isContested ? claimants.filter((other) => other !== seat) : [];
}

/** The weightiest public fact against a player. */
export function reasonAgainst(mind: Mind, suspect: Seat): Reason | null {
  const { view, me, testimony } = mind;
  const isVictim = (seat: Seat): boolean => playerAt(view, seat).death?.cause === 'killed';
  const accusersIn = (said: readonly Testimonial[]): Seat[] =>
    said.flatMap(({ seat, target, isGuilty }) =>
      target === suspect && isGuilty && seat !== me.seat ? [seat] : [],
    );
  const by = (kind: Fact['kind'], seats: Seat[]): Fact[] => seats.map((other) => ({ kind, other }));

  const votes = deedsOf(view)
    .filter(({ seat }) => seat === suspect)
    .flatMap(({ target: other, isAgainst, day }): Fact[] => {
      if (other === me.seat) return isAgainst ? [{ kind: 'againstMe', day }] : [];
      if (isAgainst) return isVictim(other) ? [{ kind: 'hounded', other, day }] : [];
      return isAlive(mind, other) || isVictim(other) ? [] : [{ kind: 'lenient', other, day }];
    });
  const pass = view.statements.findLast(({ seat, text }) => seat === suspect && text === null);
  const hasAccusedMe = testimony.opinions.some(
    ({ seat, target, isGuilty }) => seat === suspect && target === me.seat && isGuilty,
  );

  const rivals = rivalsOf(mind, suspect);

  const [fact]: Fact[] = [
    ...by('reported', accusersIn(testimony.reports)),
    ...(rivals.includes(me.seat) ? [{ kind: 'myRival' } as const] : by('contested', rivals)),
    ...votes.reverse(),
    ...by('grudge', accusersIn(testimony.opinions).filter(isVictim)),
    ...(hasAccusedMe ? [{ kind: 'accusedMe' } as const] : []),
    ...(pass ? [{ kind: 'passed', day: pass.day } as const] : []),
    ...by('doubted', accusersIn(testimony.opinions)),
  ];
  return asReason(mind, fact);
}

/** The weightiest public fact in a player's favour. */
export function reasonFor(mind: Mind, friend: Seat, suspect: Seat | null): Reason | null {
  const { view, me, testimony } = mind;
  const report = testimony.reports.find(
    ({ seat, target, isGuilty }) => target === friend && !isGuilty && seat !== me.seat,
  );
  if (report) return asReason(mind, { kind: 'vouchedFor', other: report.seat });
  if (testimony.claims.has(friend) && rivalsOf(mind, friend).length === 0) {
    return asReason(mind, { kind: 'unrivalled' });
  }
  const vote = deedsOf(view).findLast(
    ({ seat, target, isAgainst }) => seat === friend && target === suspect && isAgainst,
  );
  return asReason(mind, vote && { kind: 'sameTarget', other: vote.target, day: vote.day });
}
