import type { AnyGame } from '../game.ts';
import * as progress from './conformance/progress-checks.ts';
import * as prompts from './conformance/prompt-checks.ts';
import { purely } from './conformance/purity.ts';
import * as scenes from './conformance/scene-checks.ts';
import * as secrets from './conformance/secret-checks.ts';
import * as states from './conformance/state-checks.ts';
import { subjectOf, type Check, type Subject } from './conformance/subject.ts';
import * as views from './conformance/view-checks.ts';
import type { Kit } from './kit.ts';

const CHECKS: Readonly<Record<string, Check>> = {
  'bots alone finish a match, and so do timeouts alone': progress.botsPlay,
  'a timeout moves the deadline on or ends the match': progress.timeoutsMoveOn,
  'leaving is accepted at any step': progress.leavingIsAccepted,
  'the standings hold every seat, best first': progress.standingsAreWhole,
  'the state survives JSON': states.stateIsJson,
  'the same seed and inputs give the same states': states.stepsRepeat,
  'an exported match verifies': states.exportsVerify,
  'every offered choice is accepted': prompts.offersAreAccepted,
  'the action schema takes every move that was played': prompts.actionsFitTheSchema,
  'a stray action is played or refused in words': prompts.straysAreHarmless,
  'a prompt can be answered, and its keys are unique': prompts.promptsAreUnambiguous,
  'the id of a closed prompt never returns': prompts.promptIdsNeverReturn,
  'a step changes only the views that it says it touched': views.touchedIsTruthful,
  'every view survives JSON and has a banner and a board': views.viewsCanBeShown,
  'every scene is made of blocks that a client can draw': scenes.scenesCanBeDrawn,
  'a scene offers only answers that its prompt takes': scenes.sceneAnswersAreTaken,
  "a spectator's scene has nothing to cover": scenes.publicScenesHaveNoSecret,
  'every viewer gets a debrief': views.debriefsCanBeShown,
  'notices and remarks are clean lines': views.noticesAreReadable,
  'the opening notices say no more than the view': secrets.dealsAreDiscreet,
  "a moderator's view can be shown, and asks nothing": views.moderatorsOnlyWatch,
  'writing a will tells nobody else anything': secrets.willsArePrivate,
};

const CHECKS_WITH_DISGUISE: Readonly<Record<string, Check>> = {
  ...CHECKS,
  'changing a secret changes nothing for those who may not know it': secrets.secretsAreKept,
  'a scene shows no secret, and its covers hide what they should': scenes.scenesKeepSecrets,
};

/**
 * The conformance suite for one game: sentences, each with a function that throws unless it holds.
 * The matches that they share are played when the first one runs.
 */
export function conformanceOf(game: AnyGame, kit: Kit = {}): [string, () => void][] {
  let subject: Subject | undefined;
  return Object.entries(kit.disguise ? CHECKS_WITH_DISGUISE : CHECKS).map(([sentence, check]) => [
    sentence,
    () => purely(() => check((subject ??= subjectOf(game, kit)))),
  ]);
}
