import type { Voice } from '../../game.ts';
import { refuse, type Refusal } from '../../refusal.ts';
import type { Seat } from '../../step.ts';
import { isMafia } from './roles/index.ts';
import { living, playerAt, seatsOf, type State } from './state.ts';
import { livingMafia } from './teams.ts';

export function voiceOf(state: State, speaker: Seat): Voice | Refusal {
  const { players, phase, options } = state;
  const { death, role } = playerAt(state, speaker);
  const whispersAmong = (seats: readonly Seat[]): Seat[] =>
    options.whispers ? seats.filter((seat) => seat !== speaker) : [];

  if (phase.kind === 'over') return { to: 'everyone', whispers: whispersAmong(seatsOf(players)) };
  if (death) {
    const seats = seatsOf(players.filter((player) => player.death && player.presence !== 'gone'));
    return { to: { seats }, channel: 'dead', whispers: [] };
  }
  if (phase.kind !== 'night') {
    return { to: 'everyone', whispers: whispersAmong(seatsOf(living(state))) };
  }
  if (!isMafia(role)) return refuse('silenced', 'The town is asleep. You can talk again at dawn.');
  return {
    to: { seats: seatsOf(livingMafia(state)) },
    channel: 'mafia',
    isSecret: true,
    whispers: [],
  };
}
