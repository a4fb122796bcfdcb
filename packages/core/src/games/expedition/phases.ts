// How each phase ends, and which one follows it.
import { announce, followedBy, listed } from '../../sdk/index.ts';
import type { Context, Notice, Seat, Step } from '../../sdk/index.ts';
import { endingText, journeyText, tallyText, votersText } from './narration.ts';
import {
  awaitedIn,
  GOAL,
  hasFailed,
  isApproved,
  journeysOf,
  MAX_REJECTIONS,
  namesAt,
  rejectionsOf,
  sabotagesToFail,
  sideOf,
  teamSizeNow,
  traitorsOf,
} from './state.ts';
import type { Ending, ExpeditionOptions, ExpeditionState as State, Phase } from './state.ts';

type Timed = Exclude<Phase, Ending>['kind'];

export function secondsFor(kind: Timed, options: ExpeditionOptions): number {
  const { teamSeconds, voteSeconds, actSeconds, huntSeconds, revealSeconds } = options;
  const limits = {
    naming: teamSeconds,
    voting: voteSeconds,
    acting: actSeconds,
    hunt: huntSeconds,
  };
  return kind === 'tally' || kind === 'report' ? revealSeconds : limits[kind];
}

export function quietly(state: State): Step<State> {
  return { state, notices: [], events: [] };
}

/** Nobody waits for a seat that has left: it does at once what a timeout would do for it. */
export function endPhaseIfReady(state: State, context: Context): Step<State> {
  return isReady(state) ? endPhase(state, context) : quietly(state);
}

function isReady(state: State): boolean {
  const { phase, team, left, leader, roles } = state;
  if (phase.kind === 'naming') return team.length === teamSizeNow(state) || left.includes(leader);
  if (phase.kind === 'hunt') return left.includes(roles.indexOf('Hunter'));
  return (phase.kind === 'voting' || phase.kind === 'acting') && awaitedIn(state).length === 0;
}

export function endPhase(state: State, context: Context): Step<State> {
  switch (state.phase.kind) {
    case 'naming':
      return startVote(state, context);
    case 'voting':
      return tally(state, context);
    case 'tally':
      return afterTally(state, context);
    case 'acting':
      return report(state, context);
    case 'report':
      return afterReport(state, context);
    case 'hunt':
      return endHunt(
        state,
        context.rng.pick(
          [...state.roles.keys()].filter((seat) => sideOf(state.roles[seat]) === 'loyal'),
        ),
      );
    case 'over':
      return quietly(state);
  }
}

function begin(
  kind: Timed,
  state: State,
  news: Omit<Step<State>, 'state'>,
  context: Context,
): Step<State> {
  const phase = { kind, endsAt: context.now + secondsFor(kind, state.options) * 1000 };
  return followedBy(
    news,
    endPhaseIfReady({ ...state, phase, answers: state.names.map(() => null) }, context),
  );
}

export function startNaming(state: State, context: Context): Step<State> {
  const { names, expedition, leader } = state;
  const notices = [
    announce(`Expedition ${expedition} needs ${teamSizeNow(state)} members`, 'heading'),
    ...(sabotagesToFail(names.length, expedition) > 1
      ? [announce('It takes two sabotages to fail this one')]
      : []),
    announce(`${names[leader]} is the leader`, 'detail'),
  ];
  return begin('naming', { ...state, team: [] }, { notices, events: [] }, context);
}

/** An unfinished team is filled up with the leader and those who sit after them. */
function startVote(before: State, context: Context): Step<State> {
  const { names, leader } = before;
  const inTurn = names.map((_, offset) => (leader + offset) % names.length);
  const team = [...new Set([...before.team, ...inTurn])]
    .slice(0, teamSizeNow(before))
    .sort((one, other) => one - other);
  const notices = [announce(`${names[leader]} names ${listed(namesAt(before, team))}`)];
  return begin(
    'voting',
    { ...before, team },
    { notices, events: [{ action: 'Team named', seat: leader }] },
    context,
  );
}

/** A missing vote approves, so that an absent player cannot hand the match to the traitors. */
function tally(before: State, context: Context): Step<State> {
  const { expedition, leader, team, answers } = before;
  const proposal = {
    expedition,
    leader,
    team,
    votes: answers.map((isFor) => isFor ?? true),
    sabotages: null,
  };
  const state = { ...before, proposals: [...before.proposals, proposal] };
  const notices = [
    announce(tallyText(proposal), isApproved(proposal) ? 'good' : 'bad'),
    announce(votersText(state, proposal), 'detail'),
    ...(rejectionsOf(state) === MAX_REJECTIONS - 1 && !isApproved(proposal)
      ? [announce('One more rejection, and the traitors win', 'bad')]
      : []),
  ];
  return begin(
    'tally',
    state,
    { notices, events: [{ action: 'Votes counted', seat: null }] },
    context,
  );
}

function afterTally(state: State, context: Context): Step<State> {
  const proposal = state.proposals.at(-1);
  if (proposal && isApproved(proposal)) {
    return begin(
      'acting',
      state,
      { notices: [announce('The team sets out', 'detail')], events: [] },
      context,
    );
  }
  if (rejectionsOf(state) === MAX_REJECTIONS)
    return end(state, { winner: 'traitors', cause: 'rejections', hunted: null });
  return startNaming(withNextLeader(state), context);
}

function report(before: State, context: Context): Step<State> {
  const saboteurs = before.team.filter((seat) => before.answers[seat] === true);
  const proposals = before.proposals.map((one, index, all) =>
    index === all.length - 1 ? { ...one, sabotages: saboteurs.length } : one,
  );
  const notices = proposals.slice(-1).map((journey): Notice => ({
    ...announce(journeyText(journey), hasFailed(journey) ? 'bad' : 'good'),
    code: 'reveal',
  }));
  const state = { ...before, proposals, saboteurs: [...before.saboteurs, saboteurs] };
  return begin(
    'report',
    state,
    { notices, events: [{ action: 'Expedition ended', seat: null }] },
    context,
  );
}

function afterReport(state: State, context: Context): Step<State> {
  const journeys = journeysOf(state);
  const failures = journeys.filter(hasFailed).length;
  if (failures === GOAL) return end(state, { winner: 'traitors', cause: 'failures', hunted: null });
  if (journeys.length - failures < GOAL) {
    return startNaming({ ...withNextLeader(state), expedition: state.expedition + 1 }, context);
  }
  if (!state.options.guide)
    return end(state, { winner: 'loyal', cause: 'successes', hunted: null });

  const notices = [
    announce('The hunt', 'heading'),
    announce('The traitors can still win, if their Hunter names the Guide'),
  ];
  return begin('hunt', { ...state, team: [] }, { notices, events: [] }, context);
}

function withNextLeader(state: State): State {
  return { ...state, leader: (state.leader + 1) % state.names.length };
}

export function endHunt(state: State, hunted: Seat): Step<State> {
  return end(state, {
    winner: state.roles[hunted] === 'Guide' ? 'traitors' : 'loyal',
    cause: 'successes',
    hunted,
  });
}

function end(before: State, ending: Omit<Ending, 'kind'>): Step<State> {
  const phase: Ending = { kind: 'over', ...ending };
  const traitors = listed(namesAt(before, traitorsOf(before.roles)));
  const notices = [announce(endingText(before, phase)), announce(`The traitors were ${traitors}`)];
  return { state: { ...before, phase, team: [] }, notices, events: [] };
}
