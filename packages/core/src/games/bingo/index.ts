import type { Game } from '../../game.ts';
import { MAX_MEMBERS } from '../../limits.ts';
import { awards } from './awards.ts';
import { bot, thinking } from './bot.ts';
import { debrief } from './debrief.ts';
import { OPTIONS, type BingoOptions } from './options.ts';
import { banner, describe, prompt } from './presentation.ts';
import { apply, setup, status } from './rules.ts';
import { scene } from './scene.ts';
import { ACTION, type BingoAction, type BingoState } from './state.ts';
import { view, type BingoView } from './view.ts';

export { BALL_COUNT, ballName, CARD_SIZE, FREE, isMarked, LETTERS, markedLine } from './card.ts';
export type { Card } from './card.ts';
export { cheatingRule } from './rules.ts';
export type { Hand, Reveal } from './state.ts';
export { isPlaying, type BingoView } from './view.ts';

/** About how many balls it takes until one of a few cards has a line. */
const USUAL_BALLS = 30;

export const bingo: Game<BingoState, BingoAction, BingoView, BingoOptions> = {
  id: 'bingo',
  title: 'Bingo',
  version: 1,
  blurb: 'Eyes down: mark your card, and be first to shout.',
  rules: [
    'You get a card of 24 numbers around a free space. The dealer draws a ball every few seconds. Mark the drawn numbers on your card, late if you like.',
    'With five marked in a row, a column or a diagonal, declare Bingo. The drawing stops, and whoever else declares before the next ball was due shares the win.',
    'Marking a number that has not been drawn, or declaring without a line, is cheating and puts you out of the match. The last player left wins.',
  ],
  options: OPTIONS,
  action: ACTION,

  table: ({ startSeconds }) => ({
    minSeats: 2,
    maxSeats: MAX_MEMBERS,
    idealSeats: 4,
    start: { countdownSeconds: startSeconds },
  }),
  minutes: ({ drawSeconds }) => (USUAL_BALLS * drawSeconds) / 60 + 1,

  setup,
  apply,
  status,
  view,
  isDone: ({ fates }, seat) => fates[seat] !== 'playing',
  secrets: ({ balls, hands }) => ({ balls, cards: hands.map(({ card }) => card) }),

  prompt,
  banner,
  scene,
  describe,
  debrief,
  awards,
  bot,
  thinking,
};
