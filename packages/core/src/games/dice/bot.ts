import type { BotLevel, Rng, Seen } from '../../sdk/index.ts';
import { matchesIn, raises, sumOf } from './state.ts';
import type { Bid, DiceAction, DiceView, Face } from './state.ts';

/** How far an easy and a normal bot misjudge a count, in dice, either way. */
const SLOPPINESS = { easy: 2, normal: 0.5 };

/** Each die of a face makes a player this many times as likely to bid it. */
const HONESTY = 2.6;
/** How often the expert opens on a face that it does not care for. */
const BLUFFING = 0.3;
/** A raise that is false is not always called, so it is worth more than its odds. */
const UNCALLED = 0.1;

export function bot({ view, level }: Seen<DiceView>, rng: Rng): DiceAction | null {
  const { phase, seat, bids, counts } = view;
  if (phase.kind !== 'bidding' || phase.seat !== seat) return null;

  const last = bids.at(-1);
  const options = rng.shuffle(raises(last, sumOf(counts), last ? 0 : openingJump(view)));
  const bid =
    level === 'expert' ? byOdds(view, options, rng) : byAverages(view, options, level, rng);
  return bid ? { type: 'bid', ...bid } : { type: 'call' };
}

export function thinking(_view: DiceView, _level: BotLevel, rng: Rng): number {
  return 1200 + rng.int(1300);
}

/** Opening near the average keeps a large table's round short. */
function openingJump({ counts, options }: DiceView): number {
  return Math.max(0, Math.floor(sumOf(counts) / (options.wildOnes ? 4 : 8)) - 1);
}

function chanceOf(face: Face, { options }: DiceView): number {
  return options.wildOnes && face !== 1 ? 1 / 3 : 1 / 6;
}

/** Raises where its own dice and the average of the others' leave the most room, or calls (null). */
function byAverages(
  view: DiceView,
  options: readonly Bid[],
  level: keyof typeof SLOPPINESS,
  rng: Rng,
): Bid | null {
  const unseen = sumOf(view.counts) - view.hand.length;
  const margin = ({ count, face }: Bid): number =>
    matchesIn(view.hand, face, view.options) + unseen * chanceOf(face, view) - count;
  const guess = (bid: Bid): number => margin(bid) + (2 * rng.fraction() - 1) * SLOPPINESS[level];

  const last = view.bids.at(-1);
  const best = bestOf(options, guess);
  if (!last) return best;
  return best && margin(last) < 0 && guess(last) + margin(best) < -1.5 ? null : best;
}

/** Takes the likelier of a call and the safest raise. */
function byOdds(view: DiceView, options: readonly Bid[], rng: Rng): Bid | null {
  const last = view.bids.at(-1);
  if (!last && rng.fraction() < BLUFFING) {
    return (
      options.find((bid) => oddsOf(bid, view) > 0.5) ?? bestOf(options, (bid) => oddsOf(bid, view))
    );
  }
  const best = bestOf(options, (bid) => oddsOf(bid, view));
  if (!last || !best) return best;
  return oddsOf(best, view) + UNCALLED >= 1 - oddsOf(last, view) ? best : null;
}

function bestOf(bids: readonly Bid[], worth: (bid: Bid) => number): Bid | null {
  const worths = bids.map(worth);
  return bids[worths.indexOf(Math.max(...worths))] ?? null;
}

/** The chance that a bid is true, given the bot's own dice and what the others' bids suggest. */
export function oddsOf({ count, face }: Bid, view: DiceView): number {
  const needed = count - matchesIn(view.hand, face, view.options);
  let totals = [1];
  for (const [seat, dice] of view.counts.entries()) {
    if (seat === view.seat) continue;
    const hasBidIt = view.bids.some((bid) => bid.seat === seat && bid.face === face);
    const odds = (chanceOf(face, view) / (1 - chanceOf(face, view))) * (hasBidIt ? HONESTY : 1);
    for (let die = 0; die < dice; die++) totals = withDie(totals, odds / (1 + odds));
  }
  return sumOf(totals.slice(Math.max(0, needed)));
}

/** The chance of each total, after one more die that matches with this chance. */
function withDie(totals: readonly number[], chance: number): number[] {
  return [...totals, 0].map((one, total) => one * (1 - chance) + (totals[total - 1] ?? 0) * chance);
}
