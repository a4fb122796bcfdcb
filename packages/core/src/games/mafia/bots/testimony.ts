import type { Seat } from '../../../step.ts';
import type { Role } from '../roles/index.ts';
import type { View } from '../view.ts';
import type { Line } from './hearing.ts';
import { isBorneOut } from './record.ts';

export interface Opinion {
  readonly target: Seat;
  readonly isGuilty: boolean;
}

export interface Testimonial extends Opinion {
  readonly seat: Seat;
  /** A person gave a reason for it, which the record bears out or at least does not belie. */
  readonly backing?: 'reason' | 'fact';
}

/** What has been said so far. Saying a thing twice does not make it count twice. */
export interface Testimony {
  readonly claims: ReadonlyMap<Seat, Role>;
  /** Offered as a detective's findings. */
  readonly reports: readonly Testimonial[];
  readonly opinions: readonly Testimonial[];
  /** The people who have argued for themselves. */
  readonly pleaders: ReadonlySet<Seat>;
}

/** A person who has claimed to be the detective often gives the finding in a line of its own. */
const FLAT_FINDING =
  /^(?!.*\b(think|maybe|prob\w*|guess)\b).*\b(mafia|town|clean|clear|innocent)\b/i;

export function testimonyOf(view: View, lines: readonly Line[]): Testimony {
  const claims = new Map<Seat, Role>();
  const reports = new Map<number, Testimonial>();
  const opinions = new Map<number, Testimonial>();
  const pleaders = new Set<Seat>();

  for (const line of lines) {
    const { from: seat, claim, isBot } = line;
    const isFollowUp = !isBot && claims.get(seat) === 'detective' && FLAT_FINDING.test(line.text);
    const isReport = claim === 'detective' || line.isFinding || isFollowUp;
    // Passing for a citizen is what every role does, so it takes back no other claim.
    if (claim && claim !== 'citizen') claims.set(seat, claim);
    if (isReport) claims.set(seat, 'detective');
    if (!isBot && line.hasReason && (line.isPlea || claim)) pleaders.add(seat);

    for (const { target, kind } of line.stances) {
      const key = seat * view.players.length + target;
      if (kind === 'retract') {
        opinions.delete(key);
        reports.delete(key);
      } else {
        const said = { seat, target, isGuilty: kind === 'accuse', backing: backingOf(view, line) };
        (isReport ? reports : opinions).set(key, said);
      }
    }
  }
  return { claims, pleaders, reports: [...reports.values()], opinions: [...opinions.values()] };
}

function backingOf(view: View, line: Line): Testimonial['backing'] {
  if (line.isBot) return undefined;
  const isTrue = isBorneOut(view, line);
  if (isTrue) return 'fact';
  return isTrue === null && line.hasReason ? 'reason' : undefined;
}

export function claimantsOf({ claims }: Testimony, role: Role): Seat[] {
  return [...claims].filter(([, claimed]) => claimed === role).map(([seat]) => seat);
}
