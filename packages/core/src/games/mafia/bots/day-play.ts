import type { Seat } from '../../../step.ts';
import type { Stance } from '../../../talk/index.ts';
import type { Action } from '../action.ts';
import { living } from '../state.ts';
import { countBallots } from '../tally.ts';
import { saidInThisPhase, saidToday } from './hearing.ts';
import {
  favourite,
  isAlive,
  isAlly,
  isLastChance,
  strangers,
  suspicionOf,
  type Mind,
} from './mind.ts';
import { rivalsOf } from './reasons.ts';
import { deedsOf } from './record.ts';
import type { Testimonial } from './testimony.ts';

/** A split vote executes nobody, so a bot leans toward the votes already cast. */
const BANDWAGON = { town: 0.5, mafia: 1.5 };
const MOST_BOTS_ON_A_HUNCH = 2;
const COMMITMENT = { normal: 0.12, expert: 0.05 };

/** Whom a bot would like to see executed, of these. */
export function preferredSuspect(mind: Mind, seats: readonly Seat[]): Seat | null {
  const { view, side, rng } = mind;
  if (side === 'jester') return favourite(mind, seats, () => rng.fraction());

  const voters = living(view).length;
  const support = (seat: Seat): number =>
    (view.tally.find((count) => count.seat === seat)?.votes ?? 0) / voters;
  const stated = statedSuspect(mind);
  const eligible = seats.filter((seat) => !isSpared(mind, seat) && !wouldPileOn(mind, seat));
  return favourite(mind, eligible, (seat) => {
    const commitment = commitmentTo(mind, seat, stated);
    return suspicionOf(mind, seat) + BANDWAGON[side] * support(seat) + commitment;
  });
}

/** On the first day, bots alone do not put a person out of the match on a hunch. */
function wouldPileOn(mind: Mind, suspect: Seat): boolean {
  const { view, me, people, testimony } = mind;
  if (view.day > 1 || !people.includes(suspect)) return false;
  const isCharge = ({ target, isGuilty }: Testimonial): boolean => target === suspect && isGuilty;
  const isFound = me.memories.some(({ target, found }) => target === suspect && found !== null);
  if (isFound || testimony.reports.some(isCharge) || rivalsOf(mind, suspect).length > 0)
    return false;

  const votes = deedsOf(view).filter(({ target, isAgainst }) => target === suspect && isAgainst);
  const accusers = new Set(
    [...testimony.opinions.filter(isCharge), ...votes].map(({ seat }) => seat),
  );
  if (accusers.has(me.seat) || people.some((seat) => accusers.has(seat))) return false;
  return accusers.size >= MOST_BOTS_ON_A_HUNCH;
}

/** A bot must be seen to act on its findings, and likes to vote as it spoke. */
function commitmentTo(mind: Mind, seat: Seat, stated: Seat | null): number {
  const { me, testimony } = mind;
  const isOwnCharge = (said: Testimonial): boolean =>
    said.seat === me.seat && said.target === seat && said.isGuilty;
  if (testimony.reports.some(isOwnCharge)) return 1;
  if (seat !== stated) return 0;
  return mind.isExpert ? COMMITMENT.expert : COMMITMENT.normal;
}

/** Whom the bot has last accused today. */
export function statedSuspect(mind: Mind): Seat | null {
  const own = mind.talk.filter(({ from }) => from === mind.me.seat);
  const stances = saidToday(mind.view, own).flatMap((line) => line.stances);
  const charge = stances.findLast(({ kind, target }) => kind === 'accuse' && isAlive(mind, target));
  const isStanding = stances.findLast(({ target }) => target === charge?.target) === charge;
  return charge && isStanding ? charge.target : null;
}

/** What the bot has last told a person of somebody in this phase. Its vote follows its word. */
function promiseOf({ view, me, talk }: Mind, isOf: (seat: Seat) => boolean): Stance | undefined {
  const lines = saidInThisPhase(view, talk);
  const first = lines.findIndex(({ isBot }) => !isBot);
  return (first === -1 ? [] : lines.slice(first))
    .flatMap(({ from, stances }) => (from === me.seat ? stances : []))
    .findLast(({ target }) => isOf(target));
}

/** Where votes may be changed, a bot moves its own when it has been talked round. */
export function changedVote(mind: Mind): Action | null {
  const { view, me } = mind;
  const { phase } = view;
  if (phase.kind === 'trial') {
    const promise = promiseOf(mind, (seat) => seat === phase.accused);
    const isGuilty = promise?.kind === 'accuse';
    const own = phase.votes.find(({ seat }) => seat === me.seat);
    return promise && own?.isGuilty !== isGuilty ? { type: 'judge', isGuilty } : null;
  }
  if (phase.kind !== 'accusation' || me.mayChange?.kind !== 'accuse') return null;

  const target = statedSuspect(mind);
  const own = phase.votes.find(({ seat }) => seat === me.seat);
  if (target === null || own?.target === target || !me.mayChange.targets.includes(target))
    return null;
  return promiseOf(mind, (seat) => seat === target) ? { type: 'accuse', target } : null;
}

export function averageSuspicion(mind: Mind): number {
  const others = strangers(mind);
  return others.reduce((sum, seat) => sum + suspicionOf(mind, seat), 0) / others.length;
}

function isSpared(mind: Mind, seat: Seat): boolean {
  if (mind.side !== 'mafia') return suspicionOf(mind, seat) === 0 || isKnownJester(mind, seat);
  return isAlly(mind, seat);
}

function isKnownJester({ me }: Mind, seat: Seat): boolean {
  return me.memories.some(({ target, found }) => target === seat && found === 'jester');
}

export function findsGuilty(mind: Mind, accused: Seat): boolean {
  const promise = promiseOf(mind, (seat) => seat === accused);
  if (promise) return promise.kind === 'accuse';
  if (mind.side === 'jester') return mind.rng.int(2) === 0;
  if (mind.side === 'mafia') {
    return !isAlly(mind, accused) || isDoomed(mind);
  }

  const average = averageSuspicion(mind);
  // Only an expert readily thinks better of its own accusation.
  const isCommitted = !mind.isExpert && hasVotedFor(mind, accused);
  const bar = isLastChance(mind) || isCommitted ? 0.6 : 0.85;
  const whim = mind.isExpert ? 1 : 0.5 + mind.rng.fraction();
  return !isSpared(mind, accused) && suspicionOf(mind, accused) >= average * bar * whim;
}

function hasVotedFor({ view, me }: Mind, accused: Seat): boolean {
  const poll = view.polls.at(-1);
  if (poll?.kind !== 'accusation') return false;
  return poll.votes.some(({ seat, target }) => seat === me.seat && target === accused);
}

/** Whether the trial is lost however the rest vote. */
function isDoomed({ view, isExpert }: Mind): boolean {
  if (!isExpert || view.phase.kind !== 'trial') return false;
  const { yes, no } = countBallots(view.phase.votes);
  return yes > no + view.awaited.length;
}

/** A mayor is safer unknown, until the vote or the proof of innocence is needed. */
export function shouldTakeOffice(mind: Mind): boolean {
  const { me, testimony, view } = mind;
  const accusers = [...testimony.reports, ...testimony.opinions].filter(
    ({ target, isGuilty }) => target === me.seat && isGuilty,
  );
  return accusers.length > 1 || isLastChance(mind) || view.day > 2;
}
