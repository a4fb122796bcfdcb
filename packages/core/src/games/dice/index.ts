import type { Game } from '../../sdk/index.ts';
import { bot, thinking } from './bot.ts';
import { awards, banner, debrief, describe, prompt, scene, scores } from './presentation.ts';
import { apply, diceText, setup, status } from './rules.ts';
import { ACTION, MAX_PLAYERS, OPTIONS, startingDice, view } from './state.ts';
import type { DiceAction, DiceOptions, DiceState, DiceView } from './state.ts';

export const dice: Game<DiceState, DiceAction, DiceView, DiceOptions> = {
  id: 'dice',
  title: "Liar's dice",
  version: 1,
  blurb: 'Bid on dice that you cannot see, or call the bluff.',
  rules: [
    'Everyone rolls their dice in secret. A bid, such as 4 fives, says that at least that many of all the dice at the table show that face. Ones are wild.',
    'In turn, raise the bid to more dice, or to as many of a higher face; or else call it.',
    'On a call all dice are shown. Whoever was wrong loses a die and starts the next round. The last player with dice wins.',
  ],
  options: OPTIONS,
  action: ACTION,

  table: () => ({ minSeats: 2, maxSeats: MAX_PLAYERS, idealSeats: 4, start: 'host' }),
  preview: (options, players) =>
    `${players} players have ${diceText(startingDice(options, players))} each`,
  // A round takes a die away, and about half a minute.
  minutes: (options, players) => (players * startingDice(options, players)) / 2,

  setup,
  apply,
  status,
  view,
  isDone: ({ out }, seat) => out.includes(seat),
  secrets: ({ showdowns }) => ({ hands: showdowns.map(({ hands }) => hands) }),

  prompt,
  banner,
  scene,
  describe,
  scores,
  debrief,
  awards,

  bot,
  thinking,
};
