import type { Rng } from '../../random/index.ts';
import { refuse, type Refusal } from '../../refusal.ts';
import { announce, confide, type Context, type Notice, type Seat } from '../../step.ts';
import { bury } from './death.ts';
import { isKilled } from './roles/attack.ts';
import { NIGHT_ORDER, ROLES } from './roles/index.ts';
import type { Aim, Ability, AbilityId, Night, NightPick, NightContext } from './roles/index.ts';
import { living, nameOf, seatsOf, type Nightfall, type Player, type State } from './state.ts';
import { andThen, enter, logged, stepTo, tellModerator, type MafiaStep } from './steps.ts';
import { allSeeing, confidantsOf } from './teams.ts';

export function beginNight(state: State, context: Context): MafiaStep {
  const day = state.day + 1;
  const night = enter(
    { ...state, day },
    { kind: 'night', picks: [] },
    state.options.nightSeconds,
    context,
  );
  return logged(stepTo(night, announce(`Night ${day} begins`, 'heading')), 'Night began');
}

function contextOf(state: State): NightContext {
  return {
    living: living(state).map(({ seat, role }) => ({ seat, card: ROLES[role] })),
    earlierNights: state.nights,
    repeatHeal: state.options.repeatHeal,
  };
}

/** What a living player does tonight, and whom they may pick for it. */
export function taskOf(
  state: State,
  { seat, role }: Player,
): { ability: Ability; targets: Seat[] } {
  const context = contextOf(state);
  const self = { seat, card: ROLES[role] };
  const ability = self.card.deed(self, context);
  return {
    ability,
    targets: seatsOf(context.living.filter((actor) => ability.allows(actor, self, context))),
  };
}

export function pick(
  state: State,
  phase: Nightfall,
  player: Player,
  target: Seat | null,
): MafiaStep | Refusal {
  const { ability, targets } = taskOf(state, player);
  if (target === null && !ability.refrain) return refuse('bad-target', 'Pick a name.');
  if (target !== null && !targets.includes(target)) {
    return refuse('bad-target', 'You cannot pick that player.');
  }

  const { seat, name } = player;
  const picks = [...phase.picks, { seat, deed: ability.id, target }];
  const choice = `chose to ${ability.id} ${target === null ? 'nobody' : nameOf(state, target)}`;
  const touched = seatsOf([...confidantsOf(state, player), ...allSeeing(state)]);
  const notices = touched.map((listener) =>
    confide(listener, `${listener === seat ? 'You' : name} ${choice}`),
  );
  notices.push(tellModerator(`${name} ${choice}`));
  const step = stepTo({ ...state, phase: { ...phase, picks } }, ...notices);

  // A second entry would tell the log's reader that this player had named the one who left.
  const isRepeat = state.askedAgain.includes(seat);
  return { ...(isRepeat ? step : logged(step, 'Night pick made', seat)), touched };
}

/** A night in which nothing has come of the picks yet. Who was quickest makes no difference. */
export function unresolved(picks: readonly NightPick[]): Night {
  return {
    picks: picks.toSorted((one, other) => one.seat - other.seat),
    blocked: [],
    framed: [],
    healed: [],
    guards: [],
    attacks: [],
    findings: [],
  };
}

function aimsFor({ picks, blocked }: Night, id: AbilityId): Aim[] {
  return picks.flatMap(({ seat, deed, target }) =>
    deed === id && target !== null && !blocked.includes(seat) ? [{ seat, target }] : [],
  );
}

function resolveNight(picks: readonly NightPick[], context: NightContext, rng: Rng): Night {
  return NIGHT_ORDER.reduce(
    (night, ability) => ability.resolve(night, aimsFor(night, ability.id), context, rng),
    unresolved(picks),
  );
}

/** Resolves the night, buries its dead, and tells each survivor what they alone learned. */
export function dawn(state: State, { picks }: Nightfall, { rng }: Context): MafiaStep {
  const night = resolveNight(picks, contextOf(state), rng);
  // Seat order, so that the order of the news does not say who killed whom.
  const killed = seatsOf(state.players).filter((seat) => isKilled(night, seat));

  const morning = { ...state, nights: [...state.nights, night], dawn: { day: state.day, killed } };
  const news = [announce(`Day ${state.day} begins`, 'heading')];
  if (killed.length === 0) news.push(announce('Nobody died', 'good'));

  const burials = killed.reduce(
    (step, seat) => andThen(step, (current) => bury(current, seat, 'killed')),
    logged(stepTo(morning, ...news), 'Day began'),
  );
  return andThen(burials, (current) => stepTo(current, ...privateNews(current, night)));
}

function privateNews(state: State, night: Night): Notice[] {
  const findings = night.findings.map(({ seat, target, role }) =>
    confide(seat, `${nameOf(state, target)}'s role: ${ROLES[role].name}`),
  );
  const blocks = night.blocked
    .filter((seat) => !isKilled(night, seat))
    .map((seat) => confide(seat, 'You were blocked last night', 'bad'));
  return [...findings, ...blocks];
}
