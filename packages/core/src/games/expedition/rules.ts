import { confide, followedBy, ranked, refuse, tell } from '../../sdk/index.ts';
import type { Context, Deal, Input, Outcome, Refusal, Seat, Step } from '../../sdk/index.ts';
import { briefing, headlineOf } from './narration.ts';
import { endHunt, endPhase, endPhaseIfReady, quietly, startNaming } from './phases.ts';
import { awaitedIn, sideOf, traitorCount } from './state.ts';
import type {
  ExpeditionAction,
  ExpeditionOptions,
  ExpeditionState as State,
  Role,
} from './state.ts';

const NOT_ASKED = refuse('not-asked', 'That is not asked of you now.');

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
