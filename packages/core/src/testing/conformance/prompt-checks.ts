import type { AnyGame } from '../../game.ts';
import { playMove } from '../../match/index.ts';
import { interpret, type Prompt } from '../../prompt.ts';
import { quickRng } from '../../random/index.ts';
import { isRefusal } from '../../refusal.ts';
import { schemaFault } from '../../schema.ts';
import { ensure, ensureJson, ensureReadable, throughJson, within } from './ensure.ts';
import { atEveryPosition, atSomePositions, type Subject } from './subject.ts';
import { mustPlay } from './trial.ts';

const ODD_TEXTS = ['x', '0', '__proto__', 'Ünï 漢字 [1]'];
const STRAYS_A_POSITION = 8;

export function offersAreAccepted(subject: Subject): void {
  const { game } = subject;
  atSomePositions(subject, ({ match, at, present }) => {
    for (const seat of present) {
      for (const choice of game.prompt(game.view(match.state, seat))?.choices ?? []) {
        if (!('action' in choice)) continue;
        ensureInSchema(game, choice.action);
        mustPlay(game, match, { at, input: { type: 'act', seat, action: choice.action } });
      }
    }
  });
}

export function actionsFitTheSchema(subject: Subject): void {
  atEveryPosition(subject, ({ next }) => {
    if (next?.input.type === 'act') ensureInSchema(subject.game, next.input.action);
  });
}

function ensureInSchema(game: AnyGame, action: unknown): void {
  ensureJson(action, 'action');
  const fault = schemaFault(game.action, throughJson(action));
  ensure(
    fault === null,
    `The action schema does not take ${JSON.stringify(action)} as it is. ${fault?.message}.`,
  );
}

/** States are frozen, so a refusal that changed one would throw. */
export function straysAreHarmless(subject: Subject): void {
  const { game } = subject;
  const rng = quickRng(0);
  atSomePositions(subject, ({ match, at }, { seats, positions }) => {
    const played = positions.flatMap(({ next }) =>
      next?.input.type === 'act' ? [next.input.action] : [],
    );

    for (const seat of seats) {
      const written = oddActions(game.prompt(game.view(match.state, seat)));
      const strays =
        played.length > 0 ? Array.from({ length: STRAYS_A_POSITION }, () => rng.pick(played)) : [];
      for (const action of [...written, ...strays]) {
        const step = within(`seat ${seat}'s ${JSON.stringify(action)}`, () =>
          playMove(game, match, { at, input: { type: 'act', seat, action } }),
        );
        if (!isRefusal(step)) {
          ensureInSchema(game, action);
          continue;
        }
        ensure(step.code !== '' && step.message !== '', 'A refusal gives no reason.');
        ensureReadable(step.message, 'A refusal');
      }
    }
  });
}

function oddActions(prompt: Prompt<unknown> | null): unknown[] {
  if (!prompt?.text) return [];
  return ODD_TEXTS.map((text) => interpret(prompt, { text })).flatMap((meaning) =>
    'action' in meaning ? [meaning.action] : [],
  );
}

export function promptsAreUnambiguous(subject: Subject): void {
  const { game } = subject;
  atSomePositions(subject, ({ match }, { seats }) => {
    ensure(game.prompt(game.view(match.state, null)) === null, 'A spectator has a prompt.');
    for (const seat of seats) {
      const prompt = game.prompt(game.view(match.state, seat));
      if (prompt) ensureUnambiguous(prompt);
    }
  });
}

function ensureUnambiguous({ question, choices, text }: Prompt<unknown>): void {
  ensure(choices.length > 0 || text !== undefined, `"${question}" cannot be answered.`);
  ensureReadable(question, 'A question');
  for (const { label } of choices) ensureReadable(label, 'A label');

  const keys = choices.map(({ key }) => key.toLowerCase());
  const hotkeys = choices.flatMap(({ hotkey }) => hotkey ?? []);
  ensure(new Set(keys).size === keys.length, `Two choices share a key: ${keys.join(', ')}`);
  ensure(new Set(hotkeys).size === hotkeys.length, `Two choices share a hotkey: ${question}`);
}

/** Otherwise a late reply could land on a later question. */
export function promptIdsNeverReturn({ game, trials }: Subject): void {
  for (const { title, seats, positions } of trials) {
    for (const seat of seats) {
      const ids = positions.map(({ match }) => game.prompt(game.view(match.state, seat))?.id);
      const asked = ids.filter((id, step) => id !== undefined && id !== ids[step - 1]);
      const reused = asked.find((id, index) => asked.indexOf(id) < index);
      ensure(reused === undefined, `Seat ${seat} is asked "${reused}" twice in ${title}.`);
    }
  }
}
