import {
  announce,
  confide,
  counted,
  followedBy,
  listed,
  ranked,
  refuse,
  tell,
} from '../../sdk/index.ts';
import type {
  Context,
  Deal,
  Input,
  Notice,
  Outcome,
  Refusal,
  Seat,
  Step,
} from '../../sdk/index.ts';
import {
  awaitedIn,
  GOAL,
  hasFailed,
  isApproved,
  journeysOf,
  MAX_REJECTIONS,
  namesAt,
} from './state.ts';
import {
  rejectionsOf,
  sabotagesToFail,
  sideOf,
  teamSizeNow,
  traitorCount,
  traitorsOf,
} from './state.ts';
import type {
  Chronicle,
  Ending,
  ExpeditionAction,
  ExpeditionOptions,
  Proposal,
  Role,
} from './state.ts';
import type { ExpeditionState as State, Phase } from './state.ts';

type Timed = Exclude<Phase, Ending>['kind'];

const NOT_ASKED = refuse('not-asked', 'That is not asked of you now.');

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

export function setup(
  { names, options }: Deal<ExpeditionOptions, null>,
  context: Context,
): Step<State> {
  const traitors = traitorCount(names.length);
  const cast = names.map((_, index): Role => (index < traitors ? 'Traitor' : 'Explorer'));
  const roles = context.rng.shuffle(
    options.guide ? cast.with(0, 'Hunter').with(-1, 'Guide') : cast,
  );
  const state: State = {
    names,
    options,
    roles,
    phase: { kind: 'naming', endsAt: context.now },
    expedition: 1,
    leader: context.rng.int(names.length),
    team: [],
    proposals: [],
    left: [],
    answers: [],
    saboteurs: [],
  };
  const notices = roles.flatMap((role, seat) => briefing(state, role, seat));
  return followedBy(
    { notices, events: [{ action: 'Roles dealt', seat: null }] },
    startNaming(state, context),
  );
}

function briefing(state: State, role: Role, seat: Seat): Notice[] {
  const own = confide(seat, `Your Role: ${role}`);
  if (role === 'Explorer') return [own];
  const known = listed(
    namesAt(
      state,
      traitorsOf(state.roles).filter((other) => other !== seat),
    ),
  );
  return [
    own,
    confide(seat, role === 'Guide' ? `The traitors: ${known}` : `Other traitors: ${known}`),
  ];
}

export function apply(
  state: State,
  input: Input<ExpeditionAction>,
  context: Context,
): Step<State> | Refusal {
  if (input.type === 'timeout') return endPhase(state, context);
  const { seat } = input;
  if (input.type === 'leave') {
    const news = { notices: [], events: [{ action: 'Player forfeited', seat }] };
    return followedBy(news, endPhaseIfReady({ ...state, left: [...state.left, seat] }, context));
  }

  const { action } = input;
  switch (action.type) {
    case 'name':
      return name(state, seat, action.member, context);
    case 'restart':
      return isNaming(state, seat) ? quietly({ ...state, team: [] }) : NOT_ASKED;
    case 'vote':
      return vote(state, seat, action.isFor, context);
    case 'act':
      return act(state, seat, action.sabotages, context);
    case 'hunt':
      return hunt(state, seat, action.target);
  }
}

function isNaming({ phase, leader }: State, seat: Seat): boolean {
  return phase.kind === 'naming' && seat === leader;
}

function quietly(state: State): Step<State> {
  return { state, notices: [], events: [] };
}

function name(state: State, seat: Seat, member: Seat, context: Context): Step<State> | Refusal {
  if (!isNaming(state, seat)) return NOT_ASKED;
  if (member >= state.names.length || state.team.includes(member)) {
    return refuse('bad-member', 'Name a player who is not in the team yet.');
  }
  return endPhaseIfReady({ ...state, team: [...state.team, member] }, context);
}

function vote(state: State, seat: Seat, isFor: boolean, context: Context): Step<State> | Refusal {
  if (state.phase.kind !== 'voting' || !awaitedIn(state).includes(seat)) return NOT_ASKED;
  const news = {
    notices: [tell(seat, isFor ? 'You approve the team' : 'You reject the team', 'detail')],
    events: [{ action: 'Vote cast', seat }],
  };
  return followedBy(
    news,
    endPhaseIfReady({ ...state, answers: state.answers.with(seat, isFor) }, context),
  );
}

function act(
  state: State,
  seat: Seat,
  sabotages: boolean,
  context: Context,
): Step<State> | Refusal {
  if (state.phase.kind !== 'acting' || !awaitedIn(state).includes(seat)) return NOT_ASKED;
  if (sabotages && sideOf(state.roles[seat]) === 'loyal')
    return refuse('loyal', 'The loyal must help.');
  const news = {
    notices: [
      confide(
        seat,
        sabotages ? 'You sabotage the expedition' : 'You help the expedition',
        'detail',
      ),
    ],
    events: [{ action: 'Member acted', seat }],
  };
  return followedBy(
    news,
    endPhaseIfReady({ ...state, answers: state.answers.with(seat, sabotages) }, context),
  );
}

function hunt(state: State, seat: Seat, target: Seat): Step<State> | Refusal {
  const { phase, roles } = state;
  if (phase.kind !== 'hunt' || roles[seat] !== 'Hunter') return NOT_ASKED;
  if (target >= roles.length || sideOf(roles[target]) === 'traitors')
    return refuse('bad-target', 'Name one of the loyal.');
  return endHunt(state, target);
}

/** Nobody waits for a seat that has left: it does at once what a timeout would do for it. */
function endPhaseIfReady(state: State, context: Context): Step<State> {
  return isReady(state) ? endPhase(state, context) : quietly(state);
}

function isReady(state: State): boolean {
  const { phase, team, left, leader, roles } = state;
  if (phase.kind === 'naming') return team.length === teamSizeNow(state) || left.includes(leader);
  if (phase.kind === 'hunt') return left.includes(roles.indexOf('Hunter'));
  return (phase.kind === 'voting' || phase.kind === 'acting') && awaitedIn(state).length === 0;
}

function endPhase(state: State, context: Context): Step<State> {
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

function startNaming(state: State, context: Context): Step<State> {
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

function endHunt(state: State, hunted: Seat): Step<State> {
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

export function status({ phase, roles, left }: State): { deadline: number } | Outcome {
  if (phase.kind !== 'over') return { deadline: phase.endsAt };
  const results = roles.map((role, seat) => {
    const side = sideOf(role);
    const won = side === phase.winner && !left.includes(seat);
    return {
      seat,
      side,
      won,
      merit: Number(won),
      value: Number(won),
      score: `${won ? 'won' : 'lost'} (${role})`,
    };
  });
  return { headline: headlineOf(phase), standings: ranked(results) };
}

export function headlineOf({ winner }: Ending): string {
  return winner === 'loyal' ? 'Explorers win' : 'Traitors win';
}

export function endingText({ names }: Chronicle, { cause, winner, hunted }: Ending): string {
  if (cause === 'rejections') return 'Five teams in a row were rejected';
  if (cause === 'failures') return 'Three expeditions failed';
  if (hunted === null) return 'Three expeditions succeeded';
  return `The Hunter named ${names[hunted]}, who ${winner === 'traitors' ? 'was' : 'was not'} the Guide`;
}

export function tallyText(proposal: Proposal): string {
  const ayes = proposal.votes.filter(Boolean).length;
  const noes = proposal.votes.length - ayes;
  return `The team is ${isApproved(proposal) ? 'approved' : 'rejected'}: ${ayes} for, ${noes} against`;
}

export function votersText({ names }: Chronicle, { votes }: Proposal): string {
  const voters = (isFor: boolean): string =>
    names.filter((_, seat) => votes[seat] === isFor).join(', ') || 'nobody';
  return `For: ${voters(true)}. Against: ${voters(false)}`;
}

export function journeyText(journey: Proposal): string {
  const { expedition, sabotages } = journey;
  const count = sabotages ? counted(sabotages, 'sabotage') : 'no sabotage';
  return `Expedition ${expedition} ${hasFailed(journey) ? 'failed' : 'succeeded'}, with ${count}`;
}
