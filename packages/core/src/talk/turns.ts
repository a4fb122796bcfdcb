import type { Seat } from '../step.ts';
import type { Heard } from './reading.ts';

export interface Floor<Role> {
  /** The talk that is still worth answering, such as today's. */
  readonly lines: readonly Heard<Role>[];
  readonly seat: Seat;
  /** The bots that may speak now, this one included. */
  readonly bots: readonly Seat[];
  /** Those who can answer no more, so that a bot replies in their place. */
  readonly absent?: readonly Seat[];
  /** A player, such as one on trial, whose every line deserves a reply. */
  readonly spotlight?: Seat | null;
  /** Those of them who are best placed to take a question that is put to nobody, best first. */
  readonly concerned?: (line: Heard<Role>) => readonly Seat[];
}

/** A bot lets another bot's accusation go once the talk has moved on by this many lines. */
const STALE_AFTER = 4;

export function accuses({ stances }: Pick<Heard<unknown>, 'stances'>, seat: Seat): boolean {
  return stances.some(({ target, kind }) => target === seat && kind === 'accuse');
}

function involves(line: Heard<unknown>, seat: Seat): boolean {
  return line.to === seat || line.named.includes(seat) || accuses(line, seat);
}

/**
 * The line that this bot should answer now, if any. It answers a person who names or asks it, and
 * one bot takes what a person says to nobody. It answers another bot only to deny a charge, and
 * only once, so bots cannot keep each other talking.
 */
export function lineToAnswer<Role>(floor: Floor<Role>): Heard<Role> | null {
  const { lines, seat } = floor;
  const isOwnChat = (line: Heard<Role>): boolean => line.from === seat && !line.isQuote;
  const unanswered = lines.slice(lines.findLastIndex(isOwnChat) + 1);

  const byPeople = unanswered.filter(({ isBot, from }) => !isBot && from !== seat);
  const direct = byPeople.filter((line) => involves(line, seat));
  const owed =
    direct.findLast(({ question }) => question) ??
    direct.at(-1) ??
    byPeople.findLast((line) => volunteerFor(line, floor) === seat);
  if (owed) return owed;

  const charge = lines.find((line) => line.isBot && accuses(line, seat));
  return charge && unanswered.slice(-STALE_AFTER).includes(charge) ? charge : null;
}

/** Every bot works out the same one, from what is public. */
function volunteerFor<Role>(line: Heard<Role>, floor: Floor<Role>): Seat | undefined {
  const { lines, bots, concerned, absent = [] } = floor;
  const hasStance = line.stances.length > 0;
  const isAnswered =
    line.to !== null && !absent.includes(line.to) && (!hasStance || bots.includes(line.to));
  const isToTable =
    line.question !== null || line.claim !== null || line.isPlea || line.from === floor.spotlight;
  const isGesture = line.gesture === 'hello' || line.gesture === 'skip';
  if (isAnswered || !(hasStance || isToTable || isGesture || followsBot(line, floor)))
    return undefined;

  const free = bots.filter((bot) => !involves(line, bot));
  const best = concerned?.(line).find((bot) => free.includes(bot));
  return best ?? free[lines.indexOf(line) % free.length];
}

/** A person who replies to a bot's question should not be met with silence. */
function followsBot<Role>(line: Heard<Role>, { lines }: Floor<Role>): boolean {
  const before = lines[lines.indexOf(line) - 1];
  return (
    before !== undefined && before.isBot && before.question !== null && before.to === line.from
  );
}
