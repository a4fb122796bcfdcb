import type { Game } from '../../game.ts';
import { ACTION, type Action } from './action.ts';
import { apply } from './apply.ts';
import { awards } from './awards.ts';
import { bot, remark, thinking } from './bots/index.ts';
import { preview } from './cast.ts';
import { deal } from './deal.ts';
import { debrief, recordOf } from './debrief.ts';
import { bannerOf, describe } from './describe.ts';
import { outcomeOf } from './ending.ts';
import { conflictIn, OPTIONS, type Options } from './options.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from './presets.ts';
import { promptOf, willOf } from './prompt.ts';
import { sceneOf } from './scene.ts';
import { secretsOf } from './secrets.ts';
import type { State } from './state.ts';
import { timerOf } from './steps.ts';
import { moderatorViewOf, viewOf, type View } from './view.ts';
import { voiceOf } from './voice.ts';

export { castText } from './cast.ts';
export { deathText } from './death.ts';
export { headlineOf } from './ending.ts';
export { choiceKeyOf } from './prompt.ts';
export { ROLES } from './roles/index.ts';
export type { Night, Role, Side } from './roles/index.ts';
export type { Dawn, Phase, Verdict, Vote } from './state.ts';
export { countBallots } from './tally.ts';
export type { Memory, PlayerView, View as MafiaView } from './view.ts';

export const mafia: Game<State, Action, View, Options> = {
  id: 'mafia',
  title: 'Mafia',
  version: 1,
  blurb: 'Someone at this table is lying. Find the mafia before they outnumber the town.',
  rules: [
    'Everyone is dealt a secret role. The mafia know each other; the town does not know them.',
    'At night everyone picks a name. The mafia choose a victim, the nurse heals someone, the ' +
      "detective learns someone's role, and citizens note a suspect.",
    'By day each player makes a statement, and then votes. More than half of the votes cast puts ' +
      'a player on trial, where more Yes than No executes them.',
    'The town wins when no mafia live. The mafia win when they outnumber everyone else. Three ' +
      'days and nights without a death is a draw.',
    "The dead may watch and talk among themselves, and they share their side's win.",
    'The host can deal further roles from the settings; each tells its holder what it does.',
  ],
  options: OPTIONS,
  action: ACTION,

  table: () => ({ minSeats: MIN_PLAYERS, maxSeats: MAX_PLAYERS, idealSeats: 7, start: 'host' }),
  preview,
  conflict: conflictIn,
  // A day and a night take about four minutes, and two players.
  minutes: (_, players) => 2 * players,

  setup: deal,
  apply,
  status: (state) =>
    state.phase.kind === 'over'
      ? outcomeOf(state, state.phase.winner)
      : { deadline: timerOf(state).endsAt },
  view: viewOf,
  moderatorView: moderatorViewOf,
  voice: voiceOf,
  isDone: ({ players }, seat) => Boolean(players[seat]?.death),
  secrets: secretsOf,

  prompt: promptOf,
  banner: bannerOf,
  scene: sceneOf,
  describe,
  record: recordOf,
  will: willOf,
  debrief,
  awards,

  bot,
  remark,
  thinking,
};
