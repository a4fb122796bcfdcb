import { confide, type Context, type Seat } from '../../step.ts';
import { bury } from './death.ts';
import { finish, winnerOf } from './ending.ts';
import { taskOf } from './night.ts';
import { awaited, closeIfSettled, cutShort, endDay } from './phases.ts';
import { playerAt, withPlayer, type Phase, type Player, type State } from './state.ts';
import { andThen, stepTo, type MafiaStep } from './steps.ts';

/** For the living, leaving is a death. The dead lose nothing by it. */
export function leave(state: State, { seat, death }: Player, context: Context): MafiaStep {
  const departed = withPlayer(state, seat, { presence: 'gone' });
  if (death) return { ...stepTo(departed), touched: [seat] };
  return andThen(bury(departed, seat, 'left'), (current) => carryOn(current, seat, context));
}

function carryOn(before: State, leaver: Seat, context: Context): MafiaStep {
  const state = { ...before, phase: phaseWithout(before, leaver) };
  const winner = winnerOf(state);
  if (winner) return finish(cutShort(state), winner);
  if (hasNobodyToJudge(state.phase, leaver)) return endDay(cutShort(state), null, context);

  const alreadyAwaited = awaited(before);
  const again = awaited(state).filter((seat) => !alreadyAwaited.includes(seat));
  const notices = again.map((seat) => confide(seat, 'Your choice no longer stands: choose again'));
  const step = stepTo({ ...state, askedAgain: [...state.askedAgain, ...again] }, ...notices);
  return andThen(step, (asked) => closeIfSettled(asked, context) ?? stepTo(asked));
}

/** Drops the answers by and for the leaver. */
function phaseWithout(state: State, leaver: Seat): Phase {
  const { phase } = state;
  const stands = (vote: { seat: Seat; target?: Seat | null }): boolean =>
    vote.seat !== leaver && vote.target !== leaver;

  switch (phase.kind) {
    case 'night': {
      // A framer whose last killer has left must now kill.
      const picks = phase.picks
        .filter(stands)
        .filter(({ seat, deed }) => deed === taskOf(state, playerAt(state, seat)).ability.id);
      return { ...phase, picks };
    }
    case 'discussion':
      return { ...phase, ready: phase.ready.filter((seat) => seat !== leaver) };
    case 'accusation': {
      const runoff = phase.runoff?.filter((seat) => seat !== leaver) ?? null;
      return { ...phase, runoff, votes: phase.votes.filter(stands) };
    }
    case 'trial':
      return { ...phase, votes: phase.votes.filter(stands) };
    default:
      return phase;
  }
}

function hasNobodyToJudge(phase: Phase, leaver: Seat): boolean {
  if (phase.kind === 'trial' || phase.kind === 'defence') return phase.accused === leaver;
  return phase.kind === 'accusation' && phase.runoff?.length === 0;
}
