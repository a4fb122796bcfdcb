import { announce, counted, followedBy, listed, ranked, refuse, tell } from '../../sdk/index.ts';
import type { Context, Deal, Input, Notice, Outcome, PromptCard } from '../../sdk/index.ts';
import type { Refusal, Seat, Step } from '../../sdk/index.ts';
import { isLastRound, mayVote, pointsOf, POT, SWEEP_BONUS, unwrittenBy } from './state.ts';
import type { Contest, JudgedEntry, PunchlineAction, PunchlineOptions } from './state.ts';
import type { PunchlineState as State, Verdict, Voting } from './state.ts';

const NO_SUCH_LINE = refuse('unknown-line', 'There is no such line.');
const NOT_VOTING = refuse('not-voting', 'There is nothing to vote on now.');
const VOTED = refuse('already-voted', 'You have already voted.');

export function setup(
  { names, options, supply }: Deal<PunchlineOptions, readonly PromptCard[]>,
  context: Context,
): Step<State> {
  const state = { names, options, deck: supply, round: 0, contests: [], verdicts: [], left: [] };
  return newRound({ ...state, phase: { kind: 'over' } }, context);
}

export function apply(
  state: State,
  input: Input<PunchlineAction>,
  context: Context,
): Step<State> | Refusal {
  if (input.type === 'timeout') return nextPhase(state, context);
  const { seat } = input;
  if (input.type === 'leave') {
    const left = [...state.left, seat];
    const news = { notices: [], events: [{ action: 'Player forfeited', seat }] };
    return followedBy(news, moveOnIfReady({ ...state, left }, context));
  }
  const { action } = input;
  return action.type === 'write'
    ? write(state, seat, action.text, context)
    : vote(state, seat, action.line, context);
}

/** A spectator's vote. Nothing waits for it, and nobody sees it before the reveal. */
export function cheer(state: State, voter: string, action: PunchlineAction): Step<State> | Refusal {
  const { phase, options, contests } = state;
  if (phase.kind !== 'voting' || action.type !== 'vote' || !options.audience) return NOT_VOTING;
  if (hasCheered(state, voter)) return VOTED;
  if (!contests[0]?.entries[action.line]) return NO_SUCH_LINE;

  const cheers = { ...phase.cheers, [voter]: action.line };
  return { state: { ...state, phase: { ...phase, cheers } }, notices: [], events: [], touched: [] };
}

export function hasCheered({ phase }: State, voter: string): boolean {
  return phase.kind === 'voting' && Object.hasOwn(phase.cheers, voter);
}

export function status(state: State): { deadline: number } | Outcome {
  const { phase, names, left } = state;
  if (phase.kind !== 'over') return { deadline: phase.endsAt };

  const merits = pointsOf(state).map((points, seat) => ({
    points,
    merit: left.includes(seat) ? -1 : points,
  }));
  const best = Math.max(...merits.map(({ merit }) => merit));
  const standings = ranked(
    merits.map(({ points, merit }, seat) => ({
      seat,
      merit,
      value: points,
      score: `${points}pts`,
      won: merit === best && points > 0,
    })),
  );
  const winners = standings.filter(({ won }) => won).map(({ seat }) => names[seat] ?? '');
  return {
    headline: `${listed(winners) || 'Nobody'} ${winners.length > 1 ? 'win' : 'wins'}`,
    standings,
  };
}

function presentIn({ names, left }: State): Seat[] {
  return [...names.keys()].filter((seat) => !left.includes(seat));
}

/** Each prompt goes to two neighbours in a ring that is drawn afresh, so each player gets two. */
function newRound(before: State, { now, rng }: Context): Step<State> {
  const { deck, options } = before;
  const round = before.round + 1;
  const ring = rng.shuffle(presentIn(before));
  const groups = isLastRound(round)
    ? [ring]
    : ring.map((seat, index) => [seat, ring.at(index - 1) ?? seat]);

  const contests = groups.flatMap((group, index): Contest[] => {
    const card = deck[index % deck.length];
    return card
      ? [{ card, entries: rng.shuffle(group).map((author) => ({ author, text: null })) }]
      : [];
  });
  const state: State = {
    ...before,
    round,
    deck: [...deck.slice(groups.length), ...deck.slice(0, groups.length)],
    contests: rng.shuffle(contests),
    phase: { kind: 'writing', endsAt: now + options.writeSeconds * 1000 },
  };
  const stakes = ['Write a line for each of your two prompts', 'Points count double'][round - 1];
  const notices = [
    announce(isLastRound(round) ? 'Last round' : `Round ${round}`, 'heading'),
    announce(stakes ?? 'Everyone has the same prompt, and points count triple'),
  ];
  return { state, notices, events: [{ action: 'Round started', seat: null }] };
}

function write(before: State, seat: Seat, text: string, context: Context): Step<State> | Refusal {
  const [contest] = before.phase.kind === 'writing' ? unwrittenBy(before, seat) : [];
  if (!contest) return refuse('not-writing', 'You have no line to write now.');

  const entries = contest.entries.map((entry) =>
    entry.author === seat ? { ...entry, text } : entry,
  );
  const contests = before.contests.with(before.contests.indexOf(contest), { ...contest, entries });
  const news = {
    notices: [tell(seat, `Your line: ${text}`)],
    events: [{ action: 'Line written', seat }],
  };
  return followedBy(news, moveOnIfReady({ ...before, contests }, context));
}

function vote(before: State, seat: Seat, line: number, context: Context): Step<State> | Refusal {
  const { phase, contests } = before;
  if (phase.kind !== 'voting') return NOT_VOTING;
  const entry = contests[0]?.entries[line];
  if (!entry) return NO_SUCH_LINE;
  if (phase.votes[seat] !== null) return VOTED;
  if (entry.author === seat || !mayVote(before, seat)) {
    return refuse('own-line', 'The others judge your line.');
  }

  const state = { ...before, phase: { ...phase, votes: phase.votes.with(seat, line) } };
  const news = {
    notices: [tell(seat, `You voted for "${entry.text}"`, 'detail')],
    events: [{ action: 'Vote cast', seat }],
  };
  return followedBy(news, moveOnIfReady(state, context));
}

/** A phase ends early once nobody is awaited, and the match once too few are left to judge a pair. */
function moveOnIfReady(state: State, context: Context): Step<State> {
  const { phase } = state;
  const present = presentIn(state);
  if (present.length < 3) {
    return {
      state: { ...state, phase: { kind: 'over' } },
      notices: [announce('Too few players are left')],
      events: [],
    };
  }

  const isAwaited = (seat: Seat): boolean =>
    phase.kind === 'voting'
      ? mayVote(state, seat) && phase.votes[seat] === null
      : unwrittenBy(state, seat).length > 0;
  if (phase.kind === 'reveal' || present.some(isAwaited)) return { state, notices: [], events: [] };
  return nextPhase(state, context);
}

function nextPhase(state: State, context: Context): Step<State> {
  return state.phase.kind === 'voting'
    ? settle(state, state.phase, context)
    : nextContest(state, context);
}

/** A contest without a line is passed over, and one with a single line needs no vote. */
function nextContest(before: State, context: Context): Step<State> {
  const [contest, ...later] = before.contests.filter(({ entries }) =>
    entries.some(({ text }) => text !== null),
  );
  if (!contest) {
    if (!isLastRound(before.round)) return newRound(before, context);
    return { state: { ...before, contests: [], phase: { kind: 'over' } }, notices: [], events: [] };
  }

  const written = contest.entries.filter(({ text }) => text !== null);
  const endsAt = context.now + before.options.voteSeconds * 1000;
  const phase: Voting = { kind: 'voting', endsAt, votes: before.names.map(() => null), cheers: {} };
  const prompt = announce(contest.card.text, 'heading');
  if (written.length === 1) {
    const state = { ...before, contests: [contest, ...later] };
    return followedBy({ notices: [prompt], events: [] }, settle(state, phase, context));
  }

  const state = { ...before, contests: [{ ...contest, entries: written }, ...later], phase };
  return {
    state,
    notices: [prompt, ...written.map(({ text }) => announce(`"${text}"`, 'detail'))],
    events: [],
  };
}

function settle(before: State, voting: Voting, { now }: Context): Step<State> {
  const { round, names, options } = before;
  const [contest, ...later] = before.contests;
  const entries = judged(contest?.entries ?? [], voting, round);
  const verdict: Verdict = { round, prompt: contest?.card.text ?? '', entries };

  // The last round has many lines to show.
  const seconds = options.revealSeconds * (isLastRound(round) ? 2 : 1);
  const notices = entries.map((entry): Notice => ({
    ...announce(entryText(names, entry)),
    code: 'reveal',
  }));
  return {
    state: {
      ...before,
      contests: later,
      verdicts: [...before.verdicts, verdict],
      phase: { kind: 'reveal', endsAt: now + seconds * 1000 },
    },
    notices,
    events: [{ action: 'Lines judged', seat: null }],
  };
}

/** The pot, times the round's number, is shared by the votes. A line with no rival takes it all. */
function judged(
  entries: Contest['entries'],
  { votes, cheers }: Voting,
  round: number,
): JudgedEntry[] {
  const all = [...votes.filter((one) => one !== null), ...Object.values(cheers)];
  const isAlone = entries.filter(({ text }) => text !== null).length === 1;

  return entries
    .map((entry, line): JudgedEntry => {
      const count = all.filter((one) => one === line).length;
      const voters = [...votes.keys()].filter((seat) => votes[seat] === line);
      const share = isAlone ? Number(entry.text !== null) : count / Math.max(1, all.length);
      const isSweep = count > 0 && count === all.length;
      const points = Math.round(round * (POT * share + (isSweep ? SWEEP_BONUS : 0)));
      return { ...entry, voters, cheers: count - voters.length, points, isSweep };
    })
    .sort((one, other) => one.points - other.points);
}

export function entryText(names: readonly string[], entry: JudgedEntry): string {
  const { author, text, voters, cheers, points, isSweep } = entry;
  if (text === null) return `${names[author]} wrote nothing`;
  const votes = isSweep ? 'a clean sweep' : counted(voters.length + cheers, 'vote');
  return `"${text}" by ${names[author]}: ${votes}, +${points}pts`;
}
