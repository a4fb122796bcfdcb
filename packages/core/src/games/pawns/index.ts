import type { Game } from '../../game.ts';
import { awards } from './awards.ts';
import { bot, thinking } from './bot.ts';
import { setup, status } from './challenge.ts';
import { debrief } from './debrief.ts';
import { OPTIONS, type PawnsOptions } from './options.ts';
import { banner, describe, prompt, scores } from './presentation.ts';
import { scene } from './scene.ts';
import { ACTION, type PawnsAction, type PawnsState } from './state.ts';
import { apply } from './turn.ts';
import { view, type PawnsView } from './view.ts';

export { positionText } from './wording.ts';
export { BOARD_SIZE, GOAL_COLUMN, isSameSquare, legalSteps, neighbour } from './board.ts';
export type { Colour, Direction, Square } from './board.ts';
export { WINS_NEEDED } from './state.ts';
export type { Roll, Turn } from './state.ts';
export type { PawnsView } from './view.ts';

export const pawns: Game<PawnsState, PawnsAction, PawnsView, PawnsOptions> = {
  id: 'pawns',
  title: 'Pawn race',
  version: 1,
  blurb: 'Roll, dodge and block your way across the board. Best of five.',
  rules: [
    'Two pawns start on opposite sides of a 5×5 board. White moves first and races to the left edge; Black races to the right edge.',
    'On your turn, roll 0, 1 or 2 and take up to that many steps: up, down, left or right. You may turn or stop early. No pawn steps onto or over the other, so standing in the way costs your rival a step.',
    'The first to win three matches takes the challenge. A turn that runs out of time is played for you; three in a row forfeit the challenge, as does leaving.',
  ],
  options: OPTIONS,
  action: ACTION,

  table: () => ({ minSeats: 2, maxSeats: 2, idealSeats: 2, start: { countdownSeconds: 0 } }),
  minutes: () => 4,

  setup,
  apply,
  status,
  view,
  secrets: () => ({}),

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
