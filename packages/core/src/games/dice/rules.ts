import { announce, confide, counted, followedBy, ranked, refuse } from '../../sdk/index.ts';
import type { Context, Deal, Input, Outcome, Refusal, Seat, Step } from '../../sdk/index.ts';
import { bidText, FACES, leastCount, matchesIn, startingDice, sumOf } from './state.ts';
import type { Bid, Bidding, DiceAction, DiceOptions, DiceState as State } from './state.ts';
import type { MadeBid } from './state.ts';

export function diceText(count: number): string {
  return counted(count, 'die', 'dice');
}

export function setup({ names, options }: Deal<DiceOptions, null>, context: Context): Step<State> {
  const hand = Array.from({ length: startingDice(options, names.length) }, () => FACES[0]);
  const state: State = {
    names,
    options,
    hands: names.map(() => hand),
    bids: [],
    showdowns: [],
    out: [],
    asked: 0,
    phase: { kind: 'over' },
  };
  const wild = options.wildOnes ? 'Ones are wild' : 'Ones are not wild';
  const notices = [announce(`Bid on all the dice at the table, or call the last bid. ${wild}`)];
  return followedBy(
    { notices, events: [] },
    newRound(state, context.rng.int(names.length), context),
  );
}

export function apply(
  state: State,
  input: Input<DiceAction>,
  context: Context,
): Step<State> | Refusal {
  const { phase } = state;
  if (input.type === 'leave') return leave(state, input.seat, context);
  if (phase.kind !== 'bidding') {
    if (input.type === 'act') return refuse('not-bidding', 'The dice are on show.');
    return newRound(state, state.showdowns.at(-1)?.loser ?? 0, context);
  }
  if (input.type === 'timeout') return timeOut(state, phase, context);
  if (input.seat !== phase.seat) {
    return refuse('not-your-turn', `It is ${state.names[phase.seat]}'s turn.`);
  }

  const { action } = input;
  const last = state.bids.at(-1);
  switch (action.type) {
    case 'bid':
      return faultIn(state, action) ?? bid(state, { ...action, seat: phase.seat }, context);
    case 'call':
      return last
        ? call(state, last, phase.seat, context)
        : refuse('no-bid', 'There is no bid to call.');
    case 'jump': {
      const next = { ...state, asked: state.asked + 1, phase: { ...phase, jump: action.by } };
      return { state: next, notices: [], events: [], touched: [phase.seat] };
    }
  }
}

export function status({ phase, names, hands, out }: State): { deadline: number } | Outcome {
  if (phase.kind !== 'over') return { deadline: phase.endsAt };

  const results = names.map((_, seat) => {
    const dice = hands[seat]?.length ?? 0;
    const merit = dice > 0 ? names.length : out.indexOf(seat);
    const score = dice > 0 ? `won (${diceText(dice)})` : 'out';
    return { seat, won: dice > 0, merit, value: dice, score };
  });
  const winner = hands.findIndex(({ length }) => length > 0);
  return { headline: `${names[winner]} wins`, standings: ranked(results) };
}

function totalOf({ hands }: State): number {
  return sumOf(hands.map(({ length }) => length));
}

/** This seat if it has dice, or else the next that has. */
function playerFrom({ hands }: State, seat: Seat): Seat {
  const order = hands.map((_, step) => (seat + step) % hands.length);
  return order.find((next) => hands[next]?.length) ?? seat;
}

function turnOf(state: State, seat: Seat, { now }: Context): State {
  const endsAt = now + state.options.turnSeconds * 1000;
  const phase: Bidding = { kind: 'bidding', seat: playerFrom(state, seat), endsAt, jump: 0 };
  return { ...state, asked: state.asked + 1, phase };
}

/** Everyone rolls afresh, unless only one player is left. */
function newRound(before: State, starter: Seat, context: Context): Step<State> {
  if (before.out.length >= before.names.length - 1) {
    return { state: { ...before, bids: [], phase: { kind: 'over' } }, notices: [], events: [] };
  }

  const hands = before.hands.map((hand) =>
    hand.map(() => context.rng.pick(FACES)).sort((one, other) => one - other),
  );
  const state = turnOf({ ...before, hands, bids: [] }, starter, context);
  const notices = [
    announce(`Round ${state.showdowns.length + 1}: ${diceText(totalOf(state))} in play`, 'heading'),
    ...hands.flatMap((hand, seat) =>
      hand.length > 0 ? [confide(seat, `Your dice: ${hand.join(' ')}`, 'detail')] : [],
    ),
  ];
  return { state, notices, events: [{ action: 'Dice rolled', seat: null }] };
}

function faultIn(state: State, { count, face }: Bid): Refusal | undefined {
  if (count > totalOf(state)) {
    return refuse('too-high', `There are only ${diceText(totalOf(state))} in play.`);
  }
  if (count >= leastCount(face, state.bids.at(-1))) return undefined;
  return refuse('too-low', 'Bid more dice, or as many of a higher face.');
}

function bid(state: State, { seat, count, face }: MadeBid, context: Context): Step<State> {
  const made = { seat, count, face };
  return {
    state: turnOf({ ...state, bids: [...state.bids, made] }, seat + 1, context),
    notices: [announce(`${state.names[seat]} bids ${bidText(made)}`)],
    events: [{ action: 'Bid made', seat }],
  };
}

function call(state: State, last: MadeBid, caller: Seat, { now }: Context): Step<State> {
  const { names, hands, options } = state;
  const found = matchesIn(hands.flat(), last.face, options);
  const loser = found >= last.count ? caller : last.seat;
  const left = hands[loser]?.slice(1) ?? [];

  const shown = hands.flatMap((hand, seat) =>
    hand.length > 0 ? [announce(`${names[seat]} had ${hand.join(' ')}`, 'detail')] : [],
  );
  const fate = left.length > 0 ? `loses a die, and has ${left.length}` : 'is out';
  const were = found === 1 ? 'was' : 'were';
  const verdict = `There ${were} ${bidText({ ...last, count: found })}: ${names[loser]} ${fate}`;
  return {
    state: {
      ...state,
      hands: hands.with(loser, left),
      showdowns: [...state.showdowns, { hands, bid: last, caller, found, loser }],
      out: left.length > 0 ? state.out : [...state.out, loser],
      phase: { kind: 'reveal', endsAt: now + options.revealSeconds * 1000 },
    },
    notices: [
      announce(`${names[caller]} calls ${names[last.seat]}'s ${bidText(last)}`),
      ...shown,
      // The code keeps it out of the chat until the scene has told it.
      { ...announce(verdict), code: 'reveal' },
    ],
    events: [{ action: 'Bid called', seat: caller }],
  };
}

function timeOut(state: State, { seat }: Bidding, context: Context): Step<State> {
  const last = state.bids.at(-1);
  const news = {
    notices: [announce(`${state.names[seat]} ran out of time`)],
    events: [{ action: 'Turn timed out', seat }],
  };
  if (last) return followedBy(news, call(state, last, seat, context));
  return followedBy(news, bid(state, { seat, count: 1, face: 2 }, context));
}

/** The bids were made on dice that have gone, so the round starts again. */
function leave(before: State, seat: Seat, context: Context): Step<State> {
  const { phase, hands, names, out } = before;
  if (out.includes(seat)) return { state: before, notices: [], events: [] };
  if (out.length === names.length - 1) return newRound(before, seat, context);

  const state = { ...before, hands: hands.with(seat, []), out: [...out, seat] };
  const news = {
    notices: [announce(`${names[seat]} has left, and takes their dice along`)],
    events: [{ action: 'Player forfeited', seat }],
  };
  if (phase.kind === 'bidding') return followedBy(news, newRound(state, phase.seat, context));
  return { ...news, state };
}
