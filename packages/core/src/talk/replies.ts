import type { Seat } from '../step.ts';
import { PHRASES } from './phrases.ts';
import type { Question } from './questions.ts';
import type { Heard } from './reading.ts';
import { lineOf, type Fillings, type Phrases, type Speaker } from './speaker.ts';
import { accuses } from './turns.ts';

export type Leaning = 'guilty' | 'innocent' | 'unsure';

/** Something true of the public record. In its phrases, `{name}` is the player whom it is about. */
export interface Reason {
  readonly phrases: Phrases;
  readonly fillings?: Fillings;
}

/** What a bot is willing to say that it thinks. A game works it out, and `replyTo` words it. */
export interface Outlook<Role> {
  readonly suspect: Seat | null;
  leaning(seat: Seat): Leaning;
  /** Why it would think this of them, or null for a mere hunch. */
  reason(seat: Seat, leaning: 'guilty' | 'innocent'): Reason | null;
  /** Whether it has spoken or voted against them lately. */
  hasOpposed(seat: Seat): boolean;
  /** Whether the record bears out the reason that a line gives; null if it cannot tell. */
  isBorneOut(line: Heard<Role>): boolean | null;
  /** Whether the speaker's grounds against this player are known already, as a finding's are. */
  hasGrounds?(speaker: Seat, target: Seat): boolean;
  /** The game's own reply, for what only it can answer, such as a question about a role. */
  ownReply(line: Heard<Role>): string | null;
}

const STANCES = {
  guilty: { ofOther: PHRASES.accuse, ofHearer: PHRASES.accuseYou },
  innocent: { ofOther: PHRASES.defend, ofHearer: PHRASES.defendYou },
  unsure: { ofOther: PHRASES.unsure, ofHearer: PHRASES.unsureOfYou },
};
const CALLS_IT_A_BOT = /\b(ro)?bots?\b/i;

/** A reason in words. The hearer is `you` in it. */
export function reasonText(speaker: Speaker, reason: Reason, seat: Seat): string {
  const you: Fillings = seat === speaker.hearer ? { name: 'you' } : {};
  return speaker.say(reason.phrases, seat, { ...reason.fillings, ...you });
}

/** An opinion of a player, and the reason for it. */
export function opinionOf<Role>(
  speaker: Speaker,
  outlook: Outlook<Role>,
  seat: Seat | null,
  leaning: Leaning = seat === null ? 'unsure' : outlook.leaning(seat),
): string | null {
  if (seat === null) return lineOf(speaker.say(PHRASES.noSuspect));
  const { ofHearer, ofOther } = STANCES[leaning];
  const opinion = speaker.say(seat === speaker.hearer ? ofHearer : ofOther, seat);
  if (leaning === 'unsure') return lineOf(opinion);

  const fallback = leaning === 'guilty' ? PHRASES.hunch : PHRASES.nothingAgainst;
  const reason: Reason = outlook.reason(seat, leaning) ?? { phrases: fallback };
  return lineOf(opinion, reasonText(speaker, reason, seat));
}

/** A reply to the line that `lineToAnswer` gave. */
export function replyTo<Role>(
  line: Heard<Role>,
  speaker: Speaker,
  outlook: Outlook<Role>,
): string | null {
  const say = (phrases: Phrases): string => speaker.say(phrases, line.from);
  speaker.hearer = line.from;
  if (line.isBot) return outlook.ownReply(line) ?? lineOf(say(PHRASES.deny));

  const reply =
    outlook.ownReply(line) ??
    (line.question && answer(line, line.question, speaker, outlook)) ??
    reaction(line, speaker, outlook);
  return reply ?? bestGuess(line, speaker, outlook);
}

/** For a line that it cannot read, it goes by who is named. */
function bestGuess<Role>(
  line: Heard<Role>,
  speaker: Speaker,
  outlook: Outlook<Role>,
): string | null {
  const say = (phrases: Phrases): string => speaker.say(phrases, line.from);
  if (CALLS_IT_A_BOT.test(line.text)) return lineOf(say(PHRASES.beingABot));
  const other = line.named.find((seat) => seat !== speaker.seat && seat !== line.to);
  if (other !== undefined) return opinionOf(speaker, outlook, other);

  const isSpokenOf = line.to !== speaker.seat && line.named.includes(speaker.seat);
  return lineOf(say(isSpokenOf ? PHRASES.mentioned : PHRASES.lost), say(PHRASES.offer));
}

function answer<Role>(
  line: Heard<Role>,
  { kind, about }: Question<Role>,
  speaker: Speaker,
  outlook: Outlook<Role>,
): string | null {
  const { suspect } = outlook;
  const say = (phrases: Phrases): string => speaker.say(phrases, line.from);
  const topSuspect = (): string | null => opinionOf(speaker, outlook, suspect, 'guilty');
  if (accuses(line, speaker.seat)) return lineOf(say(PHRASES.deny), topSuspect());
  if (about === speaker.seat)
    return lineOf(say(kind === 'why' ? PHRASES.wondering : PHRASES.ofMyself));
  if (kind === 'who' || (kind === 'why' && about === null)) return topSuspect();
  if (about === null || (kind !== 'why' && kind !== 'opinion')) return null;

  if (kind === 'why' && outlook.hasOpposed(about))
    return opinionOf(speaker, outlook, about, 'guilty');
  const isMistaken = kind === 'why' && about === line.from && outlook.leaning(about) !== 'guilty';
  if (isMistaken) return lineOf(say(PHRASES.notAccusing), topSuspect());
  return opinionOf(speaker, outlook, about);
}

function reaction<Role>(
  line: Heard<Role>,
  speaker: Speaker,
  outlook: Outlook<Role>,
): string | null {
  const say = (phrases: Phrases): string => speaker.say(phrases, line.from);
  const own = line.stances.find(({ target }) => target === speaker.seat);
  if (own?.kind === 'accuse') return lineOf(say(PHRASES.deny), rebuttalOf(line, speaker, outlook));
  if (own) return lineOf(say(PHRASES.grateful));

  const stance =
    line.stances.find(({ kind }) => kind === 'accuse') ??
    line.stances.find(({ kind }) => kind === 'defend');
  if (stance) return verdictOn(line, stance.target, speaker, outlook);
  if (line.stances.length > 0) return lineOf(say(PHRASES.retracted));
  if (line.isPlea || line.claim !== null) {
    const isDoubted = outlook.leaning(line.from) === 'guilty';
    const hearing = line.hasReason ? PHRASES.moved : PHRASES.heard;
    return lineOf(
      say(isDoubted ? PHRASES.unmoved : hearing),
      speaker.ask(PHRASES.askSuspect, line.from),
    );
  }

  if (line.gesture === 'hello') return lineOf(say(PHRASES.hello));
  if (line.gesture === 'thanks') return lineOf(say(PHRASES.welcome));
  if (line.gesture === 'skip') return lineOf(say(PHRASES.noSkipping));
  if (line.hasReason && line.named.includes(speaker.seat)) return lineOf(say(PHRASES.standBy));
  if (!line.question && (line.gesture || line.hasReason || line.named.length === 0)) {
    return lineOf(say(PHRASES.heard));
  }
  const isBareName = line.text.trim().split(/\s+/).length === 1;
  return isBareName ? lineOf(say(PHRASES.present)) : null;
}

function rebuttalOf<Role>(line: Heard<Role>, speaker: Speaker, outlook: Outlook<Role>): string {
  const { from } = line;
  if (outlook.isBorneOut(line) === false) return speaker.say(PHRASES.untrue, from);
  if (line.isFinding || outlook.hasGrounds?.(from, speaker.seat)) {
    return speaker.say(PHRASES.wordAgainstWord, from);
  }
  return line.hasReason ? speaker.say(PHRASES.standBy, from) : speaker.ask(PHRASES.askReason, from);
}

/** What it makes of a person's stance on a third player. The outlook has weighed the line already. */
function verdictOn<Role>(
  line: Heard<Role>,
  target: Seat,
  speaker: Speaker,
  outlook: Outlook<Role>,
): string | null {
  const say = (phrases: Phrases): string => speaker.say(phrases, line.from);
  const isBorneOut = outlook.isBorneOut(line);
  if (isBorneOut === false) return lineOf(say(PHRASES.untrue));

  const urged = accuses(line, target) ? 'guilty' : 'innocent';
  const leaning = outlook.leaning(target);
  if (leaning === urged) {
    const stance = speaker.say(urged === 'guilty' ? PHRASES.accuse : PHRASES.defend, target);
    return lineOf(say(isBorneOut || line.isFinding ? PHRASES.moved : PHRASES.concur), stance);
  }
  if (leaning !== 'unsure')
    return lineOf(say(PHRASES.unmoved), opinionOf(speaker, outlook, target));
  const doubt = speaker.say(PHRASES.unsure, target);
  const isExplained =
    line.hasReason || urged === 'innocent' || outlook.hasGrounds?.(line.from, target);
  return lineOf(
    isExplained ? say(PHRASES.heard) : null,
    doubt,
    isExplained ? null : speaker.ask(PHRASES.askReason, line.from),
  );
}
