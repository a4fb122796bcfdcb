import type { Game, PromptCard } from '../../sdk/index.ts';
import { bot, hint, thinking } from './bot.ts';
import {
  audiencePrompt,
  awards,
  banner,
  debrief,
  describe,
  prompt,
  scene,
  scores,
} from './presentation.ts';
import { apply, cheer, hasCheered, setup, status } from './rules.ts';
import { ACTION, MAX_PLAYERS, PAIRED_ROUNDS, OPTIONS, view } from './state.ts';
import type { PunchlineAction, PunchlineOptions, PunchlineState, PunchlineView } from './state.ts';
import { supplier, type PromptStock } from './supply.ts';

export const punchline: Game<
  PunchlineState,
  PunchlineAction,
  PunchlineView,
  PunchlineOptions,
  readonly PromptCard[],
  PromptStock
> = {
  id: 'punchline',
  title: 'Punchline',
  version: 1,
  blurb: 'Write the funniest line, and let the room decide.',
  rules: [
    'You get two prompts, and write a line for each. Every prompt goes to two players.',
    'The pairs are shown one at a time, unsigned, and everybody else votes. 1,000 points are shared by the votes, with 250 more for a clean sweep. A missing line loses.',
    "Round two counts double. In the last round, which counts triple, all answer one prompt and vote for another's line. Spectators vote too.",
  ],
  options: OPTIONS,
  action: ACTION,
  supplier,

  table: () => ({ minSeats: 3, maxSeats: MAX_PLAYERS, idealSeats: 5, start: 'host' }),
  minutes: ({ writeSeconds, voteSeconds, revealSeconds }, players) =>
    ((PAIRED_ROUNDS + 1) * writeSeconds +
      (PAIRED_ROUNDS * players + 1) * (voteSeconds / 2 + revealSeconds)) /
    60,

  setup,
  apply,
  status,
  view,
  hint,
  secrets: ({ verdicts }) => ({
    lines: verdicts.map(({ entries }) => entries.map(({ author, text }) => ({ author, text }))),
  }),
  spectators: { prompt: audiencePrompt, hasAnswered: hasCheered, apply: cheer },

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
