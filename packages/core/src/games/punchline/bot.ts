import type { BotLevel, Rng, Seat, Seen } from '../../sdk/index.ts';
import {
  unwrittenBy,
  type PunchlineAction,
  type PunchlineState,
  type PunchlineView,
} from './state.ts';

/** For a prompt that comes with no lines, or with fewer than there are bots. */
const STOCK_LINES = [
  'A goose with a plan',
  'Soup, but louder',
  'My lawyer says no comment',
  'Three raccoons in a coat',
  'Whatever Gerald did',
  'An alarming amount of cheese',
  'Interpretive dance',
  'A strongly worded email',
  'Bees. It is always bees',
  'Just a little nap',
  'The world’s saddest kazoo',
  'Socks with sandals',
  'A suspiciously cheap horse',
  'Turning it off and on again',
  'Grandma’s secret tunnel',
  'One enormous crouton',
  'A motivational walrus',
  'Free parking',
  'Glitter, for ever',
  'Tuesday, again',
  'A llama in middle management',
  'Emotional support lasagne',
  'The other kind of bat',
  'An unskippable advert',
  'Forty clowns and one ticket',
  'Lukewarm applause',
  'A haunted spreadsheet',
  'Jazz hands',
  'The last biscuit',
  'A very confident pigeon',
];

/** How often a bot uses the line that was written for its prompt. */
const APTNESS: Readonly<Record<BotLevel, number>> = { easy: 0.3, normal: 0.85, expert: 1 };
/** How much of a bot's vote is whim, beside a point for a line that is not a stock one. */
const WHIM: Readonly<Record<BotLevel, number>> = { easy: 10, normal: 2, expert: 1.2 };

/** Each author of a contest is told a different line. */
export function hint(state: PunchlineState, seat: Seat): string | null {
  const [contest] = state.phase.kind === 'writing' ? unwrittenBy(state, seat) : [];
  if (!contest) return null;
  const { entries, card } = contest;
  const place = entries.findIndex(({ author }) => author === seat);
  const start = entries[0]?.author ?? 0;
  return place < card.lines.length
    ? (card.lines[(start + place) % card.lines.length] ?? null)
    : null;
}

export function bot(
  { view, level, hint: apt }: Seen<PunchlineView>,
  rng: Rng,
): PunchlineAction | null {
  const { phase } = view;
  if (phase.kind === 'writing' && phase.prompt !== null) {
    const isApt = apt !== null && rng.fraction() < APTNESS[level];
    return { type: 'write', text: isApt ? apt : stockLine(view, rng) };
  }
  if (phase.kind !== 'voting' || !phase.mayVote || phase.vote !== null) return null;

  const worths = phase.lines.map((text, line) =>
    line === phase.own
      ? -Infinity
      : Number(!STOCK_LINES.includes(text)) + WHIM[level] * rng.fraction(),
  );
  return { type: 'vote', line: worths.indexOf(Math.max(...worths)) };
}

/** The seats share the stock out, so that two bots never offer one line. */
function stockLine({ seat, names, verdicts }: PunchlineView, rng: Rng): string {
  const own = STOCK_LINES.filter((_, index) => index % names.length === seat);
  const shown = verdicts.flatMap(({ entries }) => entries.map(({ text }) => text));
  const fresh = own.filter((line) => !shown.includes(line));
  return rng.pick(fresh.length > 0 ? fresh : own);
}

/** A vote takes long enough for the lines to be read, and for spectators to vote too. */
export function thinking(_view: PunchlineView, _level: BotLevel, rng: Rng): number {
  return 3500 + rng.int(3000);
}
