import type { Game } from '../../game.ts';
import { awards } from './awards.ts';
import { bot, hintFor, thinking } from './bot.ts';
import { BY_MEANING, type BlufferSupply } from './card.ts';
import { debriefOf } from './narration.ts';
import { OPTIONS, type BlufferOptions } from './options.ts';
import { bannerOf, describe, promptOf } from './presentation.ts';
import { apply, setup } from './rules.ts';
import { sceneOf } from './scene.ts';
import { outcomeOf, POINTS_FOR_FOOLING, POINTS_FOR_TRUTH } from './scoring.ts';
import { secretsOf } from './secrets.ts';
import { ACTION, type BlufferAction, type BlufferState } from './state.ts';
import { supplier } from './supply.ts';
import { BY_LETTERS } from './version-1.ts';
import { viewOf, type BlufferView } from './view.ts';

export type { Card } from './card.ts';
export type { Reveal, RevealedLie } from './state.ts';
export type { BlufferView, PhaseView, PlayerView } from './view.ts';

export const bluffer: Game<
  BlufferState,
  BlufferAction,
  BlufferView,
  BlufferOptions,
  BlufferSupply
> = {
  id: 'bluffer',
  title: 'Bluffer',
  version: 2,
  blurb: 'Invent answers to odd questions, and spot the true one.',
  rules: [
    'Everyone gets the same question and writes a lie that could pass for the answer. ' +
      'If you hit on the truth, you are asked for another.',
    "Then everyone picks from the others' lies and the truth, shuffled and all in lower case.",
    `Picking the truth is worth ${POINTS_FOR_TRUTH} points, and each player who picks your lie ` +
      `earns you ${POINTS_FOR_FOOLING}. The most points after the last question wins.`,
  ],
  options: OPTIONS,
  action: ACTION,
  withoutScene: { revealSeconds: 0 },
  supplier,

  table: () => ({ minSeats: 1, maxSeats: 12, idealSeats: 4, start: 'host' }),
  minutes: ({ questions, lieSeconds, pickSeconds, revealSeconds }) =>
    (questions * (lieSeconds + pickSeconds + revealSeconds)) / 60,

  setup,
  apply: (state, input, context) => apply(state, input, { comparison: BY_MEANING, ...context }),
  status: ({ phase, players }) =>
    phase.kind === 'over' ? outcomeOf(players) : { deadline: phase.deadline },
  view: viewOf,
  hint: hintFor,
  secrets: secretsOf,
  earlierRules: {
    1: {
      apply: (state, input, context) => apply(state, input, { comparison: BY_LETTERS, ...context }),
    },
  },

  prompt: promptOf,
  banner: bannerOf,
  scene: sceneOf,
  describe,
  scores: ({ players }) => outcomeOf(players).standings.map(({ seat, score }) => ({ seat, score })),
  debrief: ({ players, reveals }) => debriefOf(players, reveals),
  awards,

  bot,
  thinking,
};
