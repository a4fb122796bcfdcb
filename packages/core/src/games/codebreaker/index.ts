import type { Game } from '../../game.ts';
import { awards } from './awards.ts';
import { bot } from './bot.ts';
import { debrief } from './debrief.ts';
import { MAX_SEATS, OPTIONS, type CodebreakerOptions } from './options.ts';
import { banner, describe, prompt } from './presentation.ts';
import { apply, setup, status, voice } from './rules.ts';
import { scene } from './scene.ts';
import { ACTION, digitsGuessed, type CodebreakerAction, type CodebreakerState } from './state.ts';
import { view, type CodebreakerView } from './view.ts';

export { DIGITS, judge, MAX_GUESSES, type Guess } from './code.ts';
export { scoreText } from './outcome.ts';
export type { CodebreakerAction, Result } from './state.ts';
export type { ChoosingView, CodebreakerView, GuessingView, OverView } from './view.ts';

export const codebreaker: Game<
  CodebreakerState,
  CodebreakerAction,
  CodebreakerView,
  CodebreakerOptions
> = {
  id: 'codebreaker',
  title: 'Codebreaker',
  version: 1,
  blurb: 'Crack the secret code in fewer guesses than anyone else.',
  rules: [
    'The dealer draws a code of 3 to 8 different digits, which may start with 0. Everyone works on the same code, at their own pace, with ten guesses each.',
    'A wrong guess earns two numbers. Correct Positions counts the digits that are in the right place. Incorrect Positions counts those that are in the code, but elsewhere.',
    'The fewest guesses win. A mistyped guess costs nothing. Forfeiting with f counts as 11 guesses, and so does leaving or letting your clock run out.',
  ],
  options: OPTIONS,
  action: ACTION,
  quickPlay: { seats: 6 },
  gameNight: { seats: MAX_SEATS },

  table: ({ seats, startSeconds }) => ({
    minSeats: 1,
    maxSeats: seats,
    idealSeats: Math.min(seats, 3),
    start: { countdownSeconds: startSeconds },
  }),
  minutes: () => 7,

  setup,
  apply,
  status,
  view,
  voice,
  isDone: ({ players }, seat) => Boolean(players[seat]?.result),
  secrets: ({ code, players }) => ({ code, guesses: players.map(digitsGuessed) }),

  prompt,
  banner,
  scene,
  describe,
  debrief,
  awards,
  bot,
};
