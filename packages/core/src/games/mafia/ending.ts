import { ranked, type Outcome } from '../../standings.ts';
import { announce } from '../../step.ts';
import { mafiaPrevail } from './cast.ts';
import { ROLES, type Side } from './roles/index.ts';
import { living, type Player, type State } from './state.ts';
import { stepTo, type MafiaStep } from './steps.ts';
import { livingMafia, rolesText } from './teams.ts';

/** Three days and three nights. */
const QUIET_HALF_DAYS_TO_DRAW = 6;

const HEADLINES = { town: 'Town wins', mafia: 'Mafia wins', jester: 'Jester wins' };
const RESULT_VALUES = { won: 1, drew: 0.5, lost: 0 };

export function headlineOf(winner: Side | null): string {
  return winner ? HEADLINES[winner] : 'Draw';
}

export function winnerOf(state: State): Side | null {
  const martyr = state.players.find(
    ({ role, death }) => ROLES[role].winsIfExecuted && death?.cause === 'executed',
  );
  if (martyr) return ROLES[martyr.role].side;

  const mafia = livingMafia(state).length;
  if (mafia === 0) return 'town';
  return mafiaPrevail(mafia, living(state).length - mafia, state.options.parity) ? 'mafia' : null;
}

/** Counts nights and days alike: night 1 is 1, day 1 is 2. */
function halfDay(day: number, atNight: boolean): number {
  return day * 2 - (atNight ? 1 : 0);
}

/** Asked as a night or a day ends. */
export function isStalemate({ players, day, phase }: State): boolean {
  const deaths = players.map(({ death }) => (death ? halfDay(death.day, death.atNight) : 0));
  return halfDay(day, phase.kind === 'night') - Math.max(...deaths) >= QUIET_HALF_DAYS_TO_DRAW;
}

export function finish(state: State, winner: Side | null): MafiaStep {
  return stepTo(
    { ...state, phase: { kind: 'over', winner } },
    announce(headlineOf(winner), 'heading'),
    announce(rolesText(state)),
  );
}

function resultOf({ role, death }: Player, winner: Side | null): keyof typeof RESULT_VALUES {
  if (death?.cause === 'left') return 'lost';
  if (winner === null) return 'drew';
  return ROLES[role].side === winner ? 'won' : 'lost';
}

export function outcomeOf({ players }: State, winner: Side | null): Outcome {
  const results = players.map((player) => {
    const { name, side } = ROLES[player.role];
    const result = resultOf(player, winner);
    const value = RESULT_VALUES[result];
    const score = `${result} (${name})`;
    return { seat: player.seat, score, value, merit: value, won: result === 'won', side };
  });
  return { headline: headlineOf(winner), standings: ranked(results) };
}
