import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import * as z from 'zod';
import { refuse } from '../refusal.ts';
import { announce } from '../step.ts';
import { conformanceOf } from './conformance.ts';
import { lowest } from './lowest/index.ts';
import { kit } from './lowest/testing/kit.ts';
import { playthroughOf } from './playthrough.ts';

/** The example game, with what one of its functions returns changed. */
function altering(name, alter) {
  return { [name]: (...inputs) => alter(lowest[name](...inputs), ...inputs) };
}

function onInput(type, apply) {
  return {
    apply: (state, input, context) =>
      input.type === type ? apply(state, input) : lowest.apply(state, input, context),
  };
}

function withStandings(alter) {
  return altering('status', (status) =>
    status.standings ? { ...status, standings: alter(status.standings) } : status,
  );
}

function withChoices(alter) {
  return altering('prompt', (prompt) => prompt && { ...prompt, choices: alter(prompt.choices) });
}

function withState(extra) {
  return altering('setup', (step) => ({ ...step, state: { ...step.state, ...extra() } }));
}

const leakyView = altering('view', (view, { picks }) => ({ ...view, highest: Math.max(...picks) }));

const line = (text, more) => ({ type: 'text', lines: [text], ...more });
const offering = (answer) => ({ scene: () => [{ type: 'cards', cards: [{ text: 'x', answer }] }] });

/** A scene that goes round the view, to the state that the view was made from. */
function peekingScene() {
  let latest;
  return {
    ...altering('view', (view, state) => {
      latest = state;
      return view;
    }),
    scene: () => [line(JSON.stringify(latest.picks))],
  };
}

const FAULTS = [
  ['a block of no known type', { scene: () => [{ type: 'ship' }] }, 'every scene', 'not a scene'],
  [
    'a scene that shows an empty seat',
    { scene: () => [line({ seat: 99 })] },
    'every scene',
    'seat 99',
  ],
  [
    'a scene that offers what is not asked',
    offering({ choice: 'none such' }),
    'a scene offers',
    'It offers {"choice":"none such"}',
  ],
  [
    "a secret in a spectator's scene",
    { scene: () => [line('hush', { isSecret: true })] },
    "a spectator's scene",
    'marked secret',
  ],
  ['a scene that peeks at the state', peekingScene(), 'a scene shows no', 'A scene leaks'],
  [
    'a secret that is shown beside its cover',
    { scene: (view) => [line('hush', { isSecret: true }), line(JSON.stringify(view))] },
    'a scene shows no',
    'beside its cover',
  ],
  ['bots that never move', { bot: () => null }, 'bots alone', 'No bot ever moved'],
  [
    'a bot whose move is refused',
    onInput('act', () => refuse('no', 'Never.')),
    'bots alone',
    'was refused: Never.',
  ],
  [
    'a match that timeouts never end',
    onInput('timeout', (state) => ({ state, notices: [], events: [] })),
    'timeouts alone',
    'has not ended',
  ],
  [
    'a timeout that leaves the deadline where it was',
    onInput('timeout', (state, input) =>
      state.isLate
        ? lowest.apply(state, input)
        : { state: { ...state, isLate: true }, notices: [], events: [] },
    ),
    'a timeout moves',
    'did not move the deadline',
  ],
  [
    'a seat that may not leave',
    onInput('leave', (state, input) =>
      input.seat === 7 ? refuse('stay', 'Stay.') : lowest.apply(state, input),
    ),
    'leaving',
    'was refused: Stay.',
  ],
  [
    'standings that miss a seat',
    withStandings((standings) => standings.slice(0, -1)),
    'the standings',
    'every seat once',
  ],
  [
    'standings with the winner last',
    withStandings((all) => all.toReversed().map((one, place) => ({ ...one, rank: place + 1 }))),
    'the standings',
    'below a loser',
  ],
  [
    'a state that is changed in place',
    altering('apply', (step, state) => (state.picks.reverse(), step)),
    'same seed',
    'read only',
  ],
  [
    'a refusal that changes the state',
    altering('apply', (step, state) => (step.ok === false && state.picks.fill(0), step)),
    'a stray action',
    'read only',
  ],
  ['a Set in the state', withState(() => ({ seen: new Set() })), 'state survives', 'state.seen'],
  [
    'chance that is not drawn from the seed',
    withState(() => ({ luck: randomUUID() })),
    'same seed',
    'another state',
  ],
  [
    'a choice that the rules refuse',
    {
      bot: () => 1,
      ...altering('apply', (step, { names }, { action, seat }) =>
        names.length === 2 && seat === 1 && action === 5 ? refuse('five', 'Not 5.') : step,
      ),
    },
    'every offered choice',
    'was refused: Not 5.',
  ],
  ['a schema that is too narrow', { action: z.literal(1) }, 'action schema', 'does not take'],
  ['a schema that is too narrow', { action: z.literal(1) }, 'exported', 'not an action'],
  [
    'two choices with one key',
    withChoices((choices) => choices.map((choice) => ({ ...choice, key: 'k' }))),
    'keys are unique',
    'share a key',
  ],
  [
    'a prompt id that comes back',
    {
      ...altering('view', (view, { picks }) => ({ ...view, made: picks.filter(Boolean).length })),
      ...altering('prompt', (prompt, view) => prompt && { ...prompt, id: `${view.made % 2}` }),
    },
    'closed prompt',
    'twice',
  ],
  [
    'a step that touches more than it says',
    altering('view', (view, { picks }) => ({ ...view, made: picks.filter(Boolean).length })),
    'touched',
    'not among the touched',
  ],
  [
    'a view that JSON would change',
    altering('view', (view) => ({ ...view, limit: Infinity })),
    'every view survives',
    'view.limit',
  ],
  [
    'a board that forgets spectators',
    { describe: ({ names, seat }) => [`You are ${names[seat]}`] },
    'every view survives',
    'You are undefined',
  ],
  [
    'an award for nobody',
    { awards: () => [{ title: 'Best', seat: 99, reason: 'won', merit: 1 }] },
    'debrief',
    'seat that does not exist',
  ],
  [
    'a debrief of two lines in one',
    { debrief: () => [{ title: 'Picks', lines: ['one\ntwo'] }] },
    'debrief',
    'not one clean line',
  ],
  [
    'a notice with an escape sequence',
    altering('setup', (step) => ({ ...step, notices: [announce('\x1b[31mGo')] })),
    'notices and remarks',
    'not one clean line',
  ],
  [
    'an opening notice that tells of the deal',
    altering('setup', (step, _, { rng }) => ({ ...step, notices: [announce(`${rng.int(9)}`)] })),
    'opening notices',
    'leaks the deal',
  ],
  ["a view that hints at others' picks", leakyView, 'changing a secret', 'A view leaks'],
  [
    "a notice that hints at others' picks",
    altering('apply', (step, { picks }) => ({ ...step, notices: [announce(picks.join())] })),
    'changing a secret',
    'A notice leaks',
  ],
  [
    'a notice that tells everyone the pick just made',
    altering('apply', (step, _, { action }) => ({ ...step, notices: [announce(`${action}`)] })),
    'changing a secret',
    'A notice leaks a choice',
  ],
  [
    'an event that logs the pick just made',
    altering('apply', (step, _, { action, seat }) => ({
      ...step,
      events: [{ action: `Picked ${action}`, seat }],
    })),
    'changing a secret',
    'An event leaks a choice',
  ],
  [
    "chat that hints at others' picks",
    { voice: ({ picks }) => ({ to: 'everyone', channel: picks.join(), whispers: [] }) },
    'changing a secret',
    'Chat leaks',
  ],
];

function checkOf(game, gameKit, words) {
  return conformanceOf(game, gameKit).find(([sentence]) => sentence.includes(words))[1];
}

test.each(FAULTS)('the suite catches %s', (_, fault, words, complaint) => {
  expect(checkOf({ ...lowest, ...fault }, kit, words)).toThrow(complaint);
});

test('a disguise that changes nothing is no proof', () => {
  const check = checkOf(lowest, { disguise: (state) => state }, 'changing a secret');
  expect(check).toThrow('never changes anything');
});

test('a fault is reported with its table, its step and its viewer', () => {
  const check = checkOf({ ...lowest, ...leakyView }, kit, 'changing a secret');
  expect(check).toThrow(/in the view of .+\n {2}in 2 seats, .+, after step 1/);
});

test('a game without a kit gets every check but the two that need a disguise', () => {
  const checks = conformanceOf(lowest);

  expect(checks).toHaveLength(conformanceOf(lowest, kit).length - 2);
  for (const [, check] of checks) expect(check).not.toThrow();
});

test('a leak shows in the playthrough', () => {
  expect(playthroughOf(lowest)).not.toContain('highest');
  expect(playthroughOf({ ...lowest, ...leakyView })).toMatch(/shown everyone: highest = [1-5]/);
});
