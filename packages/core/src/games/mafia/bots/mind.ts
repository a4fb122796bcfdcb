import type { Seen } from '../../../game.ts';
import type { Rng } from '../../../random/index.ts';
import type { Seat } from '../../../step.ts';
import { mafiaIn, mafiaPrevail } from '../cast.ts';
import { ROLES, type Role, type Side } from '../roles/index.ts';
import { living, playerAt, seatsOf } from '../state.ts';
import type { Self, View } from '../view.ts';
import * as clues from './clues.ts';
import { talkOf, willsOf, type Line } from './hearing.ts';
import { clueOf, oddsOf, type Clue } from './odds.ts';
import { testimonyOf, type Testimony } from './testimony.ts';

/** How much chance blurs a judgement, on the scale of the odds. */
const WHIM = { normal: 0.38, expert: 0.04 };

/** What a bot has worked out. It is made afresh for each decision. */
export interface Mind {
  readonly view: View;
  readonly me: Self;
  readonly side: Side;
  readonly isExpert: boolean;
  /** The seats that are not bots'. */
  readonly people: readonly Seat[];
  readonly talk: readonly Line[];
  readonly testimony: Testimony;
  /**
   * By seat, the chance of being mafia. The mafia know the truth, so they work out instead how
   * things look to the town.
   */
  readonly odds: () => readonly number[];
  readonly rng: Rng;
}

export function mindOf(seen: Seen<View>, me: Self, rng: Rng): Mind {
  const { view } = seen;
  const { side } = ROLES[me.role];
  const talk = talkOf(seen);
  const testimony = testimonyOf(view, [...willsOf(view), ...talk]);

  // Most often a bot is asked only for a remark, has none to make, and needs no odds.
  let weighed: readonly number[] | undefined;
  const odds = (): readonly number[] =>
    (weighed ??= oddsOf(view.players.length, mafiaIn(view.cast), cluesFor(mind)));
  const people = seatsOf(view.players).filter((seat) => seen.talk?.bots.includes(seat) === false);
  const mind = {
    view,
    me,
    side,
    isExpert: seen.level === 'expert',
    people,
    talk,
    testimony,
    odds,
    rng,
  };
  return mind;
}

function cluesFor({ view, me, side, isExpert, testimony }: Mind): Clue[] {
  const known = new Map<Seat, Role>();
  for (const { seat, role } of view.players) {
    if (role && !(side === 'mafia' && ROLES[role].side === 'mafia')) known.set(seat, role);
  }

  // Its own words and votes are no news to a townsperson.
  const isNews = ({ seat }: { seat: Seat }): boolean => side === 'mafia' || seat !== me.seat;
  const opinions = testimony.opinions.filter(isNews);
  // The mafia want to know how things look to an ordinary town.
  const fits = isExpert && side === 'town' ? clues.SHREWD_FITS : clues.PLAIN_FITS;
  const polls = view.polls.filter(({ day }) => isExpert || day >= view.day - 1);
  return [
    ...clues.factClues(view, known),
    ...clues.findingClues(view, me.memories),
    ...(isExpert ? clues.quietNightClues(view, me.memories) : []),
    ...clues.claimClues(view, { ...testimony, reports: testimony.reports.filter(isNews) }, known),
    ...clues.argumentClues(opinions),
    ...clues.pleaClues(testimony),
    clueOf(view.players.length, clues.standsIn(opinions, polls, fits)),
  ];
}

export function suspicionOf({ odds }: Mind, seat: Seat): number {
  return odds()[seat] ?? 0;
}

export function isAlly({ me }: Mind, seat: Seat): boolean {
  return me.allies.includes(seat);
}

export function isAlive({ view }: Mind, seat: Seat): boolean {
  return playerAt(view, seat).death === null;
}

/** The living, apart from the bot and its allies. */
export function strangers(mind: Mind): Seat[] {
  return seatsOf(living(mind.view)).filter((seat) => seat !== mind.me.seat && !isAlly(mind, seat));
}

/** Whether executing a townsperson today, and losing another tonight, could lose the match. */
export function isLastChance({ view }: Mind): boolean {
  const mafia = mafiaIn(view.cast);
  return mafiaPrevail(mafia, living(view).length - mafia - 2, view.rules.parity);
}

/** The seat with the highest score, give or take a whim; null if there is none to choose. */
export function favourite(
  { isExpert, rng }: Mind,
  seats: readonly Seat[],
  score: (seat: Seat) => number,
): Seat | null {
  const whim = isExpert ? WHIM.expert : WHIM.normal;
  const scored = seats.map((seat) => ({ seat, score: score(seat) + whim * rng.fraction() }));
  return scored.sort((one, other) => other.score - one.score)[0]?.seat ?? null;
}
