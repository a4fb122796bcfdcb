import type { Seat } from '../../../step.ts';
import { accuses, lineOf, PHRASES } from '../../../talk/index.ts';
import type { Leaning, Outlook, Speaker } from '../../../talk/index.ts';
import { isMafia, type Role } from '../roles/index.ts';
import { nameOf } from '../state.ts';
import { hasClaimedDetective } from './claims.ts';
import { averageSuspicion, preferredSuspect, statedSuspect } from './day-play.ts';
import { accusedOf, saidToday, type Line } from './hearing.ts';
import { isAlive, isAlly, strangers, suspicionOf, type Mind } from './mind.ts';
import { MAFIA_PHRASES } from './phrases.ts';
import { reasonAgainst, reasonFor, rivalsOf } from './reasons.ts';
import { deedsOf, isBorneOut } from './record.ts';
import { replyOnRecord } from './record-talk.ts';
import { claimLine, counterClaimOf, defenceOf, reportLine, roleText } from './role-talk.ts';
import { claimantsOf } from './testimony.ts';

/** How far from the average a player's odds must be before a bot will say so. */
const SUSPICIOUS = 1.25;
const TRUSTED = 0.7;
/** A bot keeps the suspect that it has named until another is this much likelier. */
const CHANGE_OF_MIND = 1.3;

/** What a bot lets the table know of its mind. */
export function outlookOf(mind: Mind, speaker: Speaker): Outlook<Role> {
  const { view, me } = mind;
  const suspect = suspectOf(mind);
  return {
    suspect,
    leaning: (seat) => (seat === suspect ? 'guilty' : leaningOn(mind, seat)),
    reason: (seat, leaning) =>
      ownFinding(mind, seat) ??
      (leaning === 'guilty' ? reasonAgainst(mind, seat) : reasonFor(mind, seat, suspect)),
    hasOpposed: (seat) =>
      saidToday(view, mind.talk).some((line) => line.from === me.seat && accuses(line, seat)) ||
      deedsOf(view).some(
        (deed) =>
          deed.seat === me.seat && deed.target === seat && deed.isAgainst && deed.day === view.day,
      ),
    isBorneOut: (line) => isBorneOut(view, line),
    hasGrounds: (seat, target) =>
      rivalsOf(mind, seat).includes(target) ||
      mind.testimony.reports.some((each) => each.seat === seat && each.target === target),
    ownReply: (line) =>
      counterClaimOf(mind, speaker) ??
      replyOnRecord(mind, speaker, line) ??
      replyOnRoles(mind, speaker, line),
  };
}

function ownFinding({ me, testimony }: Mind, target: Seat): { phrases: readonly string[] } | null {
  const isOwn = testimony.reports.some((each) => each.seat === me.seat && each.target === target);
  return isOwn ? { phrases: MAFIA_PHRASES.ownFinding } : null;
}

function suspectOf(mind: Mind): Seat | null {
  const stated = statedSuspect(mind);
  const fresh = preferredSuspect(mind, strangers(mind));
  // Before anybody has done anything, only what has been said can point anywhere.
  if (stated === null)
    return mind.view.day === 0 && fresh !== null && leaningOn(mind, fresh) !== 'guilty'
      ? null
      : fresh;
  const isOutweighed =
    fresh !== null && suspicionOf(mind, fresh) > CHANGE_OF_MIND * suspicionOf(mind, stated);
  return isOutweighed && !ownFinding(mind, stated) ? fresh : stated;
}

function leaningOn(mind: Mind, seat: Seat): Leaning {
  const { me, testimony } = mind;
  const report = testimony.reports.find((each) => each.seat === me.seat && each.target === seat);
  if (report) return report.isGuilty ? 'guilty' : 'innocent';

  const odds = suspicionOf(mind, seat) / averageSuspicion(mind);
  if (odds > SUSPICIOUS) return isAlly(mind, seat) ? 'unsure' : 'guilty';
  return odds < TRUSTED ? 'innocent' : 'unsure';
}

/** A dead player whom a line asks, or wants executed. */
function goneIn(mind: Mind, line: Line): Seat | undefined {
  const accused =
    line.isFinding || line.claim ? [] : line.named.filter((seat) => accuses(line, seat));
  const asked = line.question && line.to !== null ? [line.to] : [];
  const isAboutTheLiving = line.stances.some(({ target }) => isAlive(mind, target));
  return isAboutTheLiving ? undefined : [...asked, ...accused].find((seat) => !isAlive(mind, seat));
}

function replyOnRoles(mind: Mind, speaker: Speaker, line: Line): string | null {
  const { question, claim, from } = line;
  if (line.isBot) return null;
  const gone = goneIn(mind, line);
  if (gone !== undefined) return lineOf(speaker.say(MAFIA_PHRASES.gone, gone));

  if (question?.kind === 'help') return lineOf(speaker.say(MAFIA_PHRASES.help, from));
  if (question?.kind === 'role') return roleAnswer(mind, speaker, line);
  if (question?.kind === 'result') {
    return hasClaimedDetective(mind)
      ? reportLine(mind, speaker, 'all')
      : lineOf(speaker.say(MAFIA_PHRASES.noFindings, from));
  }
  return claim && claim !== 'citizen' && line.stances.length === 0
    ? viewOfClaim(mind, speaker, from, claim)
    : null;
}

/** Until it has claimed a role, every bot gives the same answer. */
function roleAnswer(mind: Mind, speaker: Speaker, { question, from, to }: Line): string | null {
  const { view, me, testimony } = mind;
  const own = testimony.claims.get(me.seat);
  const asked = question?.role;
  if (asked && !isMafia(asked) && to !== me.seat && own !== asked) {
    const [claimant = null] = claimantsOf(testimony, asked);
    const phrases = claimant === null ? MAFIA_PHRASES.noClaimant : MAFIA_PHRASES.claimant;
    return lineOf(speaker.say(phrases, claimant, { role: roleText(view, asked) }));
  }

  const denial = asked && isMafia(asked) ? speaker.say(PHRASES.deny, from) : null;
  if (own) return lineOf(denial, claimLine(mind, speaker, own));
  if (accusedOf(view) === me.seat) return defenceOf(mind, speaker);
  return lineOf(denial ?? speaker.say(MAFIA_PHRASES.keepsRole, from));
}

function viewOfClaim(mind: Mind, speaker: Speaker, from: Seat, role: Role): string | null {
  const { view } = mind;
  if (isMafia(role)) return lineOf(speaker.say(MAFIA_PHRASES.confession, from));
  if (!view.cast[role]) return lineOf(speaker.say(MAFIA_PHRASES.noSuchRole, from));

  const [rival] = rivalsOf(mind, from);
  if (rival === undefined) return lineOf(speaker.say(MAFIA_PHRASES.takesClaim, from));
  const other = rival === mind.me.seat ? 'I' : nameOf(view, rival);
  return lineOf(speaker.say(MAFIA_PHRASES.doubtsClaim, from, { other }));
}
