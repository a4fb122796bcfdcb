import type { Game } from '../../sdk/index.ts';
import { bot, thinking } from './bot.ts';
import { awards, banner, debrief, describe, prompt, votesOf } from './presentation.ts';
import { apply, setup, status } from './rules.ts';
import { scene } from './scene.ts';
import { remark } from './talk.ts';
import {
  ACTION,
  MAX_PLAYERS,
  MIN_PLAYERS,
  OPTIONS,
  teamSizes,
  traitorCount,
  view,
  moderatorView,
} from './state.ts';
import type {
  ExpeditionAction,
  ExpeditionOptions,
  ExpeditionState,
  ExpeditionView,
} from './state.ts';

export const expedition: Game<
  ExpeditionState,
  ExpeditionAction,
  ExpeditionView,
  ExpeditionOptions
> = {
  id: 'expedition',
  title: 'Expedition',
  version: 1,
  blurb: 'Pick teams with no traitor in them. Nobody is ever out.',
  rules: [
    'The traitors know each other. The Guide is loyal and knows them too; the other explorers know nothing.',
    'The leader names a team, and all vote on it. A tie rejects it, and the next player leads. Five rejections in a row, and the traitors win.',
    'The team acts in secret: the loyal must help, and a traitor may sabotage. One sabotage fails it, but with seven or more players the fourth (marked *) takes two.',
    'Three failures, and the traitors win. After three successes their Hunter names one player: if that is the Guide, the traitors win after all.',
  ],
  options: OPTIONS,
  action: ACTION,

  table: () => ({ minSeats: MIN_PLAYERS, maxSeats: MAX_PLAYERS, idealSeats: 7, start: 'host' }),
  preview: (_, players) =>
    `${players} players: ${traitorCount(players)} traitors, and teams of ${teamSizes(players).join(' ')}`,
  minutes: (_, players) => 8 + players,

  setup,
  apply,
  status,
  view,
  moderatorView,
  secrets: ({ roles, saboteurs }) => ({ roles, saboteurs }),

  prompt,
  banner,
  scene,
  describe,
  record: votesOf,
  debrief,
  awards,

  bot,
  remark,
  thinking,
};
