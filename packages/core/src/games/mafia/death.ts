import { announce, confide, type Seat } from '../../step.ts';
import { ROLES } from './roles/index.ts';
import { FIRST_DAY, playerAt, withPlayer, type Death, type State } from './state.ts';
import { stepTo, type MafiaStep } from './steps.ts';
import { rolesText } from './teams.ts';

const FATES = { killed: 'was killed', executed: 'was executed', left: 'counts as dead' };

export function bury(state: State, seat: Seat, cause: Death['cause']): MafiaStep {
  const { name, role, will } = playerAt(state, seat);
  const news = [announce(`${name} ${FATES[cause]}`, 'bad')];
  if (state.options.reveal) news.push(announce(`${name}'s role: ${ROLES[role].name}`));
  if (will) news.push({ ...announce(`${name}'s will: ${will}`), from: seat });
  if (state.options.deadSeeAll && cause !== 'left') news.push(confide(seat, rolesText(state)));

  const death = { cause, day: state.day, atNight: state.phase.kind === 'night' };
  return stepTo(withPlayer(state, seat, { death }), ...news);
}

/** `killed on night 1`, `left on day 2`. */
export function deathText({ cause, day, atNight }: Death): string {
  if (day === FIRST_DAY) return `${cause} on the first day`;
  return `${cause} on ${atNight ? 'night' : 'day'} ${day}`;
}
