import { blocks, caption, counted, hero, toned } from '../../sdk/index.ts';
import type { Award, Banner, Block, Choice, PlayerItem, Prompt } from '../../sdk/index.ts';
import type { Scene, Seat, Section } from '../../sdk/index.ts';
import { diceText } from './rules.ts';
import { bidText, countsFor, raises, sumOf } from './state.ts';
import type { DiceAction, DiceView, Showdown } from './state.ts';

/** After a call, the count and then its loser appear at these parts of the reveal's time. */
const COUNT_AT = 0.25;
const LOSER_AT = 0.4;

export function prompt(view: DiceView): Prompt<DiceAction> | null {
  const { phase, seat, bids, counts, names, asked } = view;
  if (phase.kind !== 'bidding' || phase.seat !== seat) return null;

  const last = bids.at(-1);
  const total = sumOf(counts);
  const choices = raises(last, total, phase.jump).map((bid): Choice<DiceAction> => ({
    key: `${bid.count}x${bid.face}`,
    label: `Bid ${bidText(bid)}`,
    hotkey: String(bid.face),
    confirm: true,
    action: { type: 'bid', ...bid },
  }));
  if (last) {
    choices.push({
      key: 'call',
      label: 'Call',
      hotkey: 'c',
      confirm: true,
      action: { type: 'call' },
    });
  }
  if (raises(last, total, phase.jump + 1).length > 0) {
    const action = { type: 'jump', by: phase.jump + 1 } as const;
    choices.push({ key: 'more', label: 'More dice', hotkey: '+', action });
  }
  if (phase.jump > 0) {
    const action = { type: 'jump', by: phase.jump - 1 } as const;
    choices.push({ key: 'fewer', label: 'Fewer dice', hotkey: '-', action });
  }

  const question = last
    ? `${names[last.seat]} bids ${bidText(last)}. Raise, or call?`
    : `Open the bidding on ${diceText(total)}.`;
  return { id: String(asked), question, choices };
}

export function banner(view: DiceView): Banner {
  const { phase, options, names, showdowns, counts, seat } = view;
  if (phase.kind === 'over') {
    const epilogue = toned('muted', `after ${counted(showdowns.length, 'round')}`);
    return { phase: 'Match over', timer: null, waiting: null, epilogue };
  }

  const note = `${diceText(sumOf(counts))} in play${options.wildOnes ? ' · ones are wild' : ''}`;
  if (phase.kind === 'reveal') {
    const timer = { endsAt: phase.endsAt, seconds: options.revealSeconds };
    return { phase: `Round ${showdowns.length} · Call`, timer, waiting: 'The dice are on show' };
  }
  return {
    phase: `Round ${showdowns.length + 1} · Bidding`,
    timer: { endsAt: phase.endsAt, seconds: options.turnSeconds },
    waiting: phase.seat === seat ? null : `Waiting for ${names[phase.seat]}`,
    note,
  };
}

export function scene(view: DiceView): Scene {
  const { phase, bids, hand, options, showdowns } = view;
  const showdown = showdowns.at(-1);
  if (phase.kind !== 'bidding') return showdown ? reveal(view, showdown) : [table(view)];

  const last = bids.at(-1);
  const dice = hand.map((die) => ({
    label: String(die),
    ...(last && countsFor(die, last.face, options) && { isLit: true, tone: 'good' as const }),
  }));
  return blocks(
    last ? hero(bidText(last), { tone: 'accent' }) : hero('New roll', { tone: 'muted' }),
    caption(last ? [{ seat: last.seat }, ` bids ${bidText(last)}`] : 'No bid yet', {
      place: 'under',
    }),
    table(view),
    dice.length > 0 && {
      type: 'tokens',
      kind: 'rolls',
      tokens: dice,
      priority: 'high',
      isSecret: true,
      cover: 'Your dice are hidden',
    },
  );
}

/** Who has how many dice, and what each has bid last. */
function table({ counts, bids, phase }: DiceView): Block {
  const players = counts.map((count, seat): PlayerItem => {
    if (count === 0) return { seat, state: 'out', status: toned('muted', 'out') };
    const badges = [{ text: diceText(count) }];
    if (phase.kind === 'bidding' && phase.seat === seat) {
      return { seat, badges, state: 'spotlight', status: toned('strong', 'to play'), brief: '◂' };
    }
    const bid = bids.findLast((made) => made.seat === seat);
    return {
      seat,
      badges,
      ...(bid && { status: bidText(bid), brief: `${bid.count}×${bid.face}` }),
    };
  });
  return { type: 'players', players, priority: 'high' };
}

function reveal({ phase, options }: DiceView, showdown: Showdown): Scene {
  const { hands, bid, caller, found, loser } = showdown;
  const at = (part: number): { showAt?: number } =>
    phase.kind === 'reveal'
      ? { showAt: phase.endsAt - (1 - part) * options.revealSeconds * 1000 }
      : {};

  const players = hands.flatMap((hand, seat): PlayerItem[] => {
    const dice = hand.map((die) =>
      toned(countsFor(die, bid.face, options) ? 'good' : 'muted', String(die)),
    );
    const status = dice.flatMap((die, index) => (index > 0 ? [' ', die] : [die]));
    return hand.length > 0 ? [{ seat, status, brief: dice }] : [];
  });
  const isTrue = found >= bid.count;
  const fate = hands[loser]?.length === 1 ? ' is out' : ' loses a die';
  return [
    caption([{ seat: caller }, ' calls ', { seat: bid.seat }, `'s ${bidText(bid)}`], {
      priority: 'high',
    }),
    { type: 'players', players, priority: 'high' },
    hero(bidText({ ...bid, count: found }), {
      tone: isTrue ? 'good' : 'bad',
      priority: 'high',
      ...at(COUNT_AT),
    }),
    caption([isTrue ? 'The bid stands: ' : 'A bluff: ', { seat: loser }, fate], {
      place: 'under',
      priority: 'high',
      ...at(LOSER_AT),
    }),
  ];
}

export function describe({ names, counts, hand, bids, phase }: DiceView): string[] {
  const isBidding = phase.kind === 'bidding';
  return [
    ...(isBidding && hand.length > 0 ? [`Your dice: ${hand.join(' ')}`] : []),
    ...counts.map((count, seat) => `${names[seat]}: ${count > 0 ? diceText(count) : 'out'}`),
    ...(isBidding ? bids.map((bid) => `${names[bid.seat]} bids ${bidText(bid)}`) : []),
  ];
}

export function scores({ counts }: DiceView): { seat: Seat; score: string }[] {
  return [...counts.entries()]
    .sort(([, one], [, other]) => other - one)
    .map(([seat, count]) => ({ seat, score: count > 0 ? diceText(count) : 'out' }));
}

export function debrief({ names, showdowns }: DiceView): Section[] {
  return showdowns.map(({ hands, bid, caller, found, loser }, round) => ({
    title: `Round ${round + 1}: ${names[loser]} lost a die`,
    lines: [
      `${names[caller]} called ${names[bid.seat]}'s ${bidText(bid)}, and found ${found}`,
      ...hands.flatMap((hand, seat) =>
        hand.length > 0 ? `${names[seat]}: ${hand.join(' ')}` : [],
      ),
    ],
  }));
}

export function awards({ names, showdowns }: DiceView): Award[] {
  const won = showdowns.map(({ bid, caller, loser }) => ({ bidder: bid.seat, caller, loser }));
  return names.flatMap((_, seat) => {
    const caught = won.filter(({ caller, loser }) => caller === seat && loser !== seat).length;
    const stood = won.filter(({ bidder, loser }) => bidder === seat && loser !== seat).length;
    return [
      { title: 'Lie detector', seat, reason: `caught ${counted(caught, 'bluff')}`, merit: caught },
      {
        title: 'Poker face',
        seat,
        reason: `was wrongly called ${counted(stood, 'time')}`,
        merit: stood,
      },
    ].filter(({ merit }) => merit > 1);
  });
}
