// Makes a Swiss tournament of any game for two. It knows that game by the contract alone.
import * as z from 'zod';
import { schemaFault } from '../schema.ts';
import { counted, seconds, type Game, type OptionSpecs } from '../sdk/index.ts';
import { awards, bannerOf, debrief, describeTournament, promptOf } from './presentation.ts';
import { scoresOf, tournamentScene } from './presentation.ts';
import { TournamentRules } from './rules.ts';
import { roundsFor } from './state.ts';
import type { Duel, TournamentAction, TournamentOptions } from './state.ts';
import type { TournamentState, TournamentView } from './state.ts';

const MAX_PLAYERS = 16;

const OPTIONS: OptionSpecs<TournamentOptions> = {
  rounds: {
    kind: 'number',
    min: 1,
    max: 5,
    default: 'auto',
    label: 'Rounds',
    help: 'On auto there are 3, or 4 with more than eight players. Nobody meets a rival twice.',
  },
  breakSeconds: seconds(8, 'Between rounds', 'How long the table is shown after a round.'),
};

export type Tournament<State, Action, View, Options> = Game<
  TournamentState<State, Options>,
  TournamentAction<Action>,
  TournamentView<View>,
  Options & TournamentOptions
>;

export function tournamentOf<State, Action, View, Options>(
  duel: Duel<State, Action, View, Options>,
  about: { readonly id: string; readonly title: string; readonly blurb: string },
): Tournament<State, Action, View, Options> {
  const rules = new TournamentRules(duel);
  return {
    ...about,
    version: duel.version,
    rules: [
      'Everybody plays at once, in pairs. In each round after the first, those with like results meet. With an odd number, one player has a bye, which counts as a win. While you wait, you can watch any board.',
      'The most wins take the tournament, and the margin of scores breaks a tie.',
      ...duel.rules,
    ],
    // TypeScript cannot see that the specs of two sets of options are the specs of both.
    options: { ...OPTIONS, ...duel.options } as OptionSpecs<Options & TournamentOptions>,
    action: z.discriminatedUnion('type', [
      z.object({
        type: z.literal('play'),
        action: z.custom<Action>((action) => schemaFault(duel.action, action) === null),
      }),
      z.object({ type: z.literal('watch'), board: z.int().min(0) }),
    ]),

    table: () => ({ minSeats: 2, maxSeats: MAX_PLAYERS, idealSeats: 6, start: 'host' }),
    preview: (options, players) =>
      `${players} players, ${counted(roundsFor(options, players), 'round')}`,
    minutes: (options, players) => roundsFor(options, players) * (duel.minutes?.(options, 2) ?? 5),

    setup: (deal, context) => rules.setup(deal, context),
    apply: (state, input, context) => rules.apply(state, input, context),
    status: (state) => rules.status(state),
    view: (state, seat) => rules.view(state, seat),
    hint(state, seat) {
      const board = state.boards[rules.boardOf(state, seat)];
      return (board && duel.hint?.(board.state, board.seats.indexOf(seat))) ?? null;
    },
    secrets: ({ boards }) => ({ lastRound: boards.map(({ state }) => duel.secrets(state)) }),

    prompt: (view) => promptOf(duel, view),
    banner: (view) => bannerOf(duel, view),
    scene: (view) => tournamentScene(duel, view),
    describe: (view) => describeTournament(duel, view),
    scores: scoresOf,
    debrief,
    awards,

    bot(seen, rng) {
      const action = seen.view.isPlaying
        ? duel.bot({ ...seen, chat: [], view: seen.view.duel }, rng)
        : null;
      return action === null ? null : { type: 'play', action };
    },
    thinking: duel.thinking && ((view, level, rng) => duel.thinking?.(view.duel, level, rng) ?? 0),
  };
}
