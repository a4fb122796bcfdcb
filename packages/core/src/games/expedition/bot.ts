import type { BotLevel, Rng, Seat, Seen } from '../../sdk/index.ts';
import { looksSafe, type Belief } from './belief.ts';
import {
  GOAL,
  hasFailed,
  journeysOf,
  MAX_REJECTIONS,
  rejectionsOf,
  sabotagesToFail,
  sideOf,
} from './state.ts';
import type { ExpeditionAction as Action, ExpeditionView as View, Self } from './state.ts';
import { beliefOf, linesOf, remarksNow } from './talk.ts';

/** How often the Guide acts on what it knows. The rest is its cover. */
const CANDOUR = 0.5;
/** How often a traitor votes as an explorer would. */
const COVER: Readonly<Record<BotLevel, number>> = { easy: 0, normal: 0.45, expert: 0.75 };
/** How much of the Hunter's guess is chance, beside a point for each knowing vote. */
const HUNCH: Readonly<Record<BotLevel, number>> = { easy: 30, normal: 12, expert: 1 };
const CLAIMING_GUIDE = 10;

interface Thinker {
  readonly seen: Seen<View>;
  readonly view: View;
  readonly me: Self;
  readonly level: BotLevel;
  /** That of an explorer in this seat, whatever the bot's role. */
  readonly belief: Belief;
  readonly rng: Rng;
}

export function bot(seen: Seen<View>, rng: Rng): Action | null {
  const { view, level } = seen;
  const { me, phase, leader, awaited } = view;
  if (!me) return null;
  const think = (): Thinker => ({ seen, view, me, level, rng, belief: beliefOf(seen, me.seat) });

  if (phase.kind === 'naming')
    return me.seat === leader ? { type: 'name', member: nextMember(think()) } : null;
  if (phase.kind === 'hunt')
    return me.role === 'Hunter' ? { type: 'hunt', target: quarry(think()) } : null;
  if (!awaited.includes(me.seat)) return null;
  if (phase.kind === 'voting') return { type: 'vote', isFor: approves(think()) };
  return { type: 'act', sabotages: sideOf(me.role) === 'traitors' && sabotages(think()) };
}

function neededNow({ names, expedition }: View): number {
  return sabotagesToFail(names.length, expedition);
}

function isCandid({ me, rng }: Thinker): boolean {
  return me.role === 'Guide' && rng.fraction() < CANDOUR;
}

/** Two traitors with no Hunter to fall back on have to hide twice as well. */
function coverOf({ view, me, level }: Thinker): number {
  return !view.options.guide && me.traitors.length === 2
    ? 1 - (1 - COVER[level]) ** 2
    : COVER[level];
}

/** A leader goes along. A traitor takes just enough of its own, and the Guide often takes none. */
function nextMember(thinker: Thinker): Seat {
  const { view, me, belief, rng } = thinker;
  const { team, names } = view;
  if (!team.includes(me.seat)) return me.seat;

  const free = rng.shuffle([...names.keys()].filter((seat) => !team.includes(seat)));
  const isTraitor = sideOf(me.role) === 'traitors';
  const wantsTraitor = isTraitor && countIn(team, me.traitors) < neededNow(view);
  const wanted =
    isTraitor || isCandid(thinker)
      ? free.filter((seat) => me.traitors.includes(seat) === wantsTraitor)
      : free;
  return (
    belief.safestTeam(team, wanted.length > 0 ? wanted : free, team.length + 1).at(-1) ?? me.seat
  );
}

function approves(thinker: Thinker): boolean {
  const { view, me, level, rng } = thinker;
  if (rejectionsOf(view) === MAX_REJECTIONS - 1 || view.leader === me.seat) return true;
  const hasObjected = remarksNow(thinker.seen).some(
    ({ from, to }) => from === me.seat && to === null,
  );
  if (hasObjected && !looksSafe(view, me.seat, thinker.belief, level)) return false;

  const isDoomed = countIn(view.team, me.traitors) >= neededNow(view);
  if (isCandid(thinker)) return !isDoomed;
  const isDecisive = journeysOf(view).filter(hasFailed).length === GOAL - 1 && isDoomed;
  if (sideOf(me.role) === 'traitors' && (isDecisive || rng.fraction() >= coverOf(thinker)))
    return isDoomed;
  return looksSafe(view, me.seat, thinker.belief, level);
}

/** Experts leave it to the first of them in the team, since two sabotages would expose two. */
function sabotages({ view, me, level, rng }: Thinker): boolean {
  if (level === 'easy') return true;
  const aboard = view.team.filter((seat) => me.traitors.includes(seat));
  if (aboard.length < neededNow(view)) return false;

  const failures = journeysOf(view).filter(hasFailed).length;
  const successes = view.expedition - 1 - failures;
  if (Math.max(failures, successes) === GOAL - 1) return true;
  if (view.expedition === 1 && rng.fraction() < 0.5) return false;
  if (level === 'expert') return aboard.indexOf(me.seat) < neededNow(view);
  return aboard.length === neededNow(view) || rng.fraction() < 0.7;
}

/** The loyal player whose votes, teams and accusations most often fitted the truth. */
function quarry({ seen, view, me, level, rng }: Thinker): Seat {
  const loyal = [...view.names.keys()].filter((seat) => !me.traitors.includes(seat));
  const knowing = loyal.map((seat) =>
    view.proposals.reduce(
      (sum, { leader, team, votes, expedition }) => {
        const isClean = countIn(team, me.traitors) < sabotagesToFail(votes.length, expedition);
        return sum + (votes[seat] === isClean ? 1 : 0) - (leader === seat && !isClean ? 1 : 0);
      },
      indiscretion(seen, me, seat) + rng.fraction() * HUNCH[level],
    ),
  );
  return loyal[knowing.indexOf(Math.max(...knowing))] ?? me.seat;
}

/** Bots say only what the record shows, so it is people who give themselves away. */
function indiscretion(seen: Seen<View>, { traitors }: Self, seat: Seat): number {
  const lines = linesOf(seen).filter(({ from, isBot }) => from === seat && !isBot);
  const accused = new Set(
    lines.flatMap(({ stances }) =>
      stances.flatMap(({ kind, target }) => (kind === 'accuse' ? target : [])),
    ),
  );
  const right = countIn([...accused], traitors);
  return (
    2 * (2 * right - accused.size) +
    (lines.some(({ claim }) => claim === 'Guide') ? CLAIMING_GUIDE : 0)
  );
}

/** The same for every role, and long enough for a word before the vote. */
export function thinking({ phase }: View, _level: BotLevel, rng: Rng): number {
  if (phase.kind === 'naming') return 1200 + rng.int(1200);
  return phase.kind === 'acting' ? 1500 + rng.int(2500) : 5000 + rng.int(6000);
}

function countIn(team: readonly Seat[], traitors: readonly Seat[]): number {
  return team.filter((seat) => traitors.includes(seat)).length;
}
