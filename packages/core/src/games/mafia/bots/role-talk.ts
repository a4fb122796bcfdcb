import { lineOf, type Speaker } from '../../../talk/index.ts';
import { ROLES, type Role } from '../roles/index.ts';
import { nameOf } from '../state.ts';
import type { View } from '../view.ts';
import { alibiOf, hasClaimedDetective, mustCounterClaim, reportOf, usurpedRole } from './claims.ts';
import { isAlive, type Mind } from './mind.ts';
import { MAFIA_PHRASES } from './phrases.ts';

/** Keeps a report within the length of a statement. */
const MOST_FINDINGS_TOLD = 5;

/** `the nurse`, or `a citizen` where there are several. */
export function roleText({ cast }: View, role: Role): string {
  return `${cast[role] === 1 ? 'the' : 'a'} ${ROLES[role].name.toLowerCase()}`;
}

export function claimLine({ view, me, testimony }: Mind, speaker: Speaker, role: Role): string {
  const isRepeat = testimony.claims.get(me.seat) === role;
  const phrases = isRepeat ? MAFIA_PHRASES.reminder : MAFIA_PHRASES.claim;
  return speaker.say(phrases, null, { role: roleText(view, role) });
}

/** As `news`, it repeats an earlier finding only to name a catch who is still at large. */
export function reportLine(mind: Mind, speaker: Speaker, extent: 'news' | 'all'): string | null {
  const told = mind.testimony.reports.filter(({ seat }) => seat === mind.me.seat);
  const findings = reportOf(mind)
    .filter(({ target, isGuilty }) => {
      const isNew = told.every((earlier) => earlier.target !== target);
      return extent === 'all' || isNew || (isGuilty && isAlive(mind, target));
    })
    .slice(-MOST_FINDINGS_TOLD);

  return lineOf(
    claimLine(mind, speaker, 'detective'),
    ...findings.map(({ target, isGuilty }) =>
      speaker.say(isGuilty ? MAFIA_PHRASES.caught : MAFIA_PHRASES.cleared, target),
    ),
  );
}

/** The role that a bot on trial says it has, and what it has found. */
export function defenceOf(mind: Mind, speaker: Speaker): string | null {
  const isDetective = mind.me.role === 'detective' || hasClaimedDetective(mind);
  return isDetective || mustCounterClaim(mind)
    ? reportLine(mind, speaker, 'news')
    : claimLine(mind, speaker, alibiOf(mind));
}

export function counterClaimOf(mind: Mind, speaker: Speaker): string | null {
  if (mustCounterClaim(mind)) return reportLine(mind, speaker, 'news');
  const usurped = usurpedRole(mind);
  return usurped && lineOf(claimLine(mind, speaker, usurped));
}

/** Every bot writes its will afresh each night, and this is how it knows tonight's. */
export function willHeading(view: View, seat: number): string {
  return `Night ${view.day}, signed ${nameOf(view, seat)}:`;
}

export function willOf(mind: Mind, suspect: number | null): string {
  const { view, me, testimony } = mind;
  const own = testimony.reports.filter(({ seat }) => seat === me.seat);
  const findings = (me.role === 'detective' ? reportOf(mind) : own)
    .slice(-MOST_FINDINGS_TOLD)
    .map(({ target, isGuilty }) => `${nameOf(view, target)} is ${isGuilty ? 'mafia' : 'clean'}`);

  const hunch = suspect === null ? 'good luck' : `I suspect ${nameOf(view, suspect)}`;
  const words = findings.length > 0 ? ['I am the detective', ...findings].join(', ') : hunch;
  return `${willHeading(view, me.seat)} ${words}.`;
}
