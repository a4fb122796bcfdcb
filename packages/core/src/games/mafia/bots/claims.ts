import { mafiaIn } from '../cast.ts';
import { isMafia, type Role } from '../roles/index.ts';
import { preferredSuspect } from './day-play.ts';
import { isAlive, isAlly, isLastChance, strangers, type Mind } from './mind.ts';
import { claimantsOf, type Opinion } from './testimony.ts';

/** How often a bot that is not the detective says so unprovoked, on a day when it could. */
const BLUFF_RATE = { normal: 0.1, expert: 0.3, jester: 0.2 };
const ALIBIS: readonly Role[] = ['nurse', 'bodyguard', 'blocker', 'vigilante'];

export function hasClaimedDetective({ me, testimony }: Mind): boolean {
  return testimony.claims.get(me.seat) === 'detective';
}

/** Whether the bot should speak as the detective today, truly or not. */
export function shouldReport(mind: Mind): boolean {
  if (hasClaimedDetective(mind) || mustCounterClaim(mind)) return true;
  return mind.me.role === 'detective' ? isWorthRevealing(mind) : feelsLikeBluffing(mind);
}

/** A detective exposes an impostor; a mafioso whom a detective has named calls them one. */
export function mustCounterClaim(mind: Mind): boolean {
  const { me, side, view, testimony } = mind;
  if (hasClaimedDetective(mind)) return false;
  if (me.role === 'detective') {
    return claimantsOf(testimony, 'detective').length >= (view.cast.detective ?? 0);
  }
  // A normal bot has the nerve only every other day. Chance would not do, as it is asked so often.
  const hasNerve = mind.isExpert || (me.seat + view.day) % 2 === 0;
  return side === 'mafia' && hasNerve && canBluff(mind) && isExposed(mind);
}

function isExposed({ me, testimony }: Mind): boolean {
  return testimony.reports.some(({ target, isGuilty }) => target === me.seat && isGuilty);
}

/** Revealing draws the mafia's knife, so it takes a catch, a useful list, or a last chance. */
function isWorthRevealing(mind: Mind): boolean {
  const news = findingsOf(mind).filter(({ target }) => isAlive(mind, target));
  if (news.some(({ isGuilty }) => isGuilty)) return true;
  return news.length > 1 || (news.length > 0 && mind.isExpert && isLastChance(mind));
}

function canBluff(mind: Mind): boolean {
  const { view, me, testimony } = mind;
  const allyHasClaimed = claimantsOf(testimony, 'detective').some((seat) => isAlly(mind, seat));
  return view.cast.detective !== undefined && !allyHasClaimed && !testimony.claims.has(me.seat);
}

function feelsLikeBluffing(mind: Mind): boolean {
  const { side, isExpert, rng } = mind;
  if (side === 'town' || !canBluff(mind)) return false;
  if (side === 'jester') return rng.fraction() < BLUFF_RATE.jester;
  if (!isExpert) return rng.fraction() < BLUFF_RATE.normal;
  return isLastChance(mind) && rng.fraction() < BLUFF_RATE.expert;
}

function findingsOf({ me }: Mind): Opinion[] {
  return me.memories.flatMap(({ target, found }) =>
    found ? [{ target, isGuilty: isMafia(found) }] : [],
  );
}

/** A detective's findings, or an impostor's: what it said before, and one more for each night. */
export function reportOf(mind: Mind): Opinion[] {
  const { me, view, testimony } = mind;
  if (me.role === 'detective') return findingsOf(mind);

  const told = testimony.reports.filter(({ seat }) => seat === me.seat);
  return told.length < view.day ? [...told, ...inventedFinding(mind, told)] : told;
}

/** An impostor denounces its rival first, and then keeps one scapegoat at a time. */
function inventedFinding(mind: Mind, told: readonly Opinion[]): Opinion[] {
  const fresh = strangers(mind).filter((seat) => told.every(({ target }) => target !== seat));
  const rival = claimantsOf(mind.testimony, 'detective').find((seat) => fresh.includes(seat));
  const target = rival ?? preferredSuspect(mind, fresh);
  if (target === null) return [];

  const caught = told.filter(({ isGuilty }) => isGuilty);
  const hasScapegoat = caught.some((earlier) => isAlive(mind, earlier.target));
  const isCredible = caught.length < mafiaIn(mind.view.cast);
  if (rival !== undefined && !isCredible) return [];
  return [{ target, isGuilty: rival !== undefined || (isCredible && !hasScapegoat) }];
}

/** The role that a bot on trial says it has. An expert takes one that the town fears to lose. */
export function alibiOf({ me, side, view, testimony, isExpert, rng }: Mind): Role {
  if (side === 'town') return me.role;
  const unclaimed = ALIBIS.filter(
    (role) => (view.cast[role] ?? 0) > claimantsOf(testimony, role).length,
  );
  const isBold = side === 'mafia' && unclaimed.length > 0 && (isExpert || rng.int(2) === 0);
  return testimony.claims.get(me.seat) ?? (isBold ? rng.pick(unclaimed) : 'citizen');
}

/** A townsperson's own role, when more players claim it than there can be. */
export function usurpedRole({ me, side, view, testimony }: Mind): Role | null {
  if (side !== 'town' || me.role === 'citizen' || testimony.claims.has(me.seat)) return null;
  return claimantsOf(testimony, me.role).length >= (view.cast[me.role] ?? 0) ? me.role : null;
}
