import type { Rng } from '../../../random/index.ts';
import type { Seat } from '../../../step.ts';
import type { Kit } from '../../../testing/kit.ts';
import { winnerOf } from '../ending.ts';
import { taskOf } from '../night.ts';
import type { Options } from '../options.ts';
import type { NightPick } from '../roles/index.ts';
import { playerAt, seatsOf, type State } from '../state.ts';
import { viewOf } from '../view.ts';

export const kit: Kit<State, Options> = {
  optionSets: [
    { preset: 'intrigue', reveal: true, trial: false },
    { preset: 'chaos', parity: true, revote: false, repeatHeal: false, whispers: false },
    { club: true },
    { club: true, deadSeeAll: true, preset: 'chaos' },
  ],

  disguise(state, viewer, rng) {
    const redealt = redeal(state, viewer, rng);
    return rewriteWills(repick(winnerOf(redealt) ? state : redealt, viewer, rng), viewer);
  },
};

/** Shuffles every role that the viewer does not know, among the living and the dead alike. */
function redeal(state: State, viewer: Seat | null, rng: Rng): State {
  const unknown = seatsOf(viewOf(state, viewer).players.filter(({ role }) => role === null));
  const roles = rng.shuffle(unknown.map((seat) => playerAt(state, seat).role));
  const players = state.players.map((player) => ({
    ...player,
    role: roles[unknown.indexOf(player.seat)] ?? player.role,
  }));
  return { ...state, players };
}

function rewriteWills(state: State, viewer: Seat | null): State {
  if (!state.options.wills) return state;
  const players = state.players.map((player) =>
    player.death || player.seat === viewer ? player : { ...player, will: 'Avenge me' },
  );
  return { ...state, players };
}

/** Draws afresh every pick of tonight that the viewer cannot see. */
function repick(state: State, viewer: Seat | null, rng: Rng): State {
  const { phase } = state;
  const seen = viewOf(state, viewer).phase;
  if (phase.kind !== 'night' || seen.kind !== 'night') return state;

  const picks = phase.picks.map((pick): NightPick => {
    if (seen.picks.includes(pick)) return pick;
    const { ability, targets } = taskOf(state, playerAt(state, pick.seat));
    return { seat: pick.seat, deed: ability.id, target: rng.pick(targets) };
  });
  return { ...state, phase: { ...phase, picks } };
}
