import * as z from 'zod';
import { isSameJson } from '../../json/index.ts';
import { interpret } from '../../prompt.ts';
import { quickRng } from '../../random/index.ts';
import { isRefusal } from '../../refusal.ts';
import { blockSchema, choosablesOf, masked, sceneOf, type Scene } from '../../scene/index.ts';
import { ensure, ensureReadable, ensureSame, throughJson, within } from './ensure.ts';
import { atEveryEnd, atSomePositions, type Subject } from './subject.ts';
import type { Position, Trial } from './trial.ts';

/** Calls `check` with each viewer's view, at some positions of every trial and at its end. */
function forEachView(subject: Subject, check: (view: unknown, trial: Trial) => void): void {
  function visit({ match }: Position, trial: Trial): void {
    for (const viewer of trial.viewers) {
      const view = subject.game.view(match.state, viewer);
      within(`the scene of ${viewer ?? 'a spectator'}`, () => check(view, trial));
    }
  }
  atSomePositions(subject, visit);
  atEveryEnd(subject, visit);
}

export function scenesCanBeDrawn(subject: Subject): void {
  forEachView(subject, (view, { seats }) => {
    const scene: unknown = sceneOf(subject.game, view);
    const { error } = z.array(blockSchema).min(1).safeParse(scene);
    ensure(!error, `It is not a scene. ${error && z.prettifyError(error)}`);

    JSON.stringify(scene, (key, value: unknown) => {
      if (typeof value === 'string') ensureReadable(value, 'Text in the scene');
      const isSeat = typeof value === 'number' && (key === 'seat' || key === 'pointsAt');
      ensure(!isSeat || seats.includes(value), `It shows seat ${String(value)}, which is empty.`);
      return value;
    });
  });
}

export function sceneAnswersAreTaken(subject: Subject): void {
  const { game } = subject;
  forEachView(subject, (view) => {
    const prompt = game.prompt(view);
    for (const { answer } of sceneOf(game, view).flatMap(choosablesOf)) {
      if (!answer) continue;
      const offer = `It offers ${JSON.stringify(answer)}`;
      ensure(prompt !== null, `${offer}, but nothing is asked.`);
      const meaning = interpret(prompt, answer);
      ensure(!isRefusal(meaning), `${offer}, which the prompt refuses.`);
    }
  });
}

/** A spectator's scene goes on the shared screen, where nothing can be covered. */
export function publicScenesHaveNoSecret(subject: Subject): void {
  const { game } = subject;
  atSomePositions(subject, ({ match }) => {
    const scene = sceneOf(game, game.view(match.state, null));
    ensure(!hasSecret(scene), "A spectator's scene has something that is marked secret.");
  });
}

/**
 * A scene must show no more than its view holds. One that marks secrets must, once they are covered,
 * look the same whatever they are.
 */
export function scenesKeepSecrets(subject: Subject): void {
  const { game, kit } = subject;
  const rng = quickRng(0);

  atSomePositions(subject, ({ match: { state } }, { viewers }) => {
    const forNeighbour = kit.disguise?.(state, null, rng) ?? state;
    for (const viewer of viewers) {
      const forViewer = kit.disguise?.(state, viewer, rng) ?? state;
      const [real, same, other] = [state, forViewer, forNeighbour].map((one) =>
        sceneOf(game, game.view(one, viewer)),
      );
      within(`the scene of ${viewer ?? 'a spectator'}`, () => {
        ensureSame(real, same, 'A scene leaks.');
        if (!real || !other || !hasSecret(real)) return;
        ensureSame(covered(real), covered(other), 'A secret shows beside its cover.');
      });
    }
  });
}

function covered(scene: Scene): unknown {
  return throughJson(masked(scene, ''));
}

function hasSecret(scene: Scene): boolean {
  return !isSameJson(covered(scene), throughJson(scene));
}
