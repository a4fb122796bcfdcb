import { seconds } from '../../sdk/index.ts';
import { tournamentOf } from '../../tournament/index.ts';
import { pawns } from '../pawns/index.ts';

/** Everyone waits for a round's slowest board, so a turn is shorter than in a lone race. */
const turnSeconds = seconds(15, 'Each turn', 'After this the turn is played automatically.');

export const pawncup = tournamentOf(
  { ...pawns, options: { ...pawns.options, turnSeconds } },
  {
    id: 'pawncup',
    title: 'Pawn cup',
    blurb: 'A pawn-race tournament: everybody races at once.',
  },
);
