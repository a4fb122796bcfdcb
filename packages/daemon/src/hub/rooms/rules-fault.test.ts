import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { GAMES } from '@parlor/core/games';
import { gameIn } from '@parlor/core/outside';
import { lowest } from '@parlor/core/testing/lowest/index';
import { TestService } from '../testing/test-service.ts';

let service;
beforeEach(() => void (service = new TestService()));
afterEach(() => service.close());

const outside = (changes) => [...GAMES, gameIn({ default: { ...lowest, ...changes } }, GAMES)];

/** Two rooms at play. From now on, the outside game's member passes its results through `spoil`. */
async function spoiling(name, spoil) {
  let isSpoiled = false;
  const sound = { scene: () => [], scores: () => [], ...lowest }[name];
  const member = (...inputs) => (isSpoiled ? spoil(sound(...inputs)) : sound(...inputs));
  const hub = await service.start('a', { games: outside({ [name]: member }) });

  const [cy] = await service.gather([hub], ['cy', 'dee'], 'healthy');
  await cy.must({ type: 'start', game: 'pawns' });
  const ann = await service.connect(hub, { name: 'ann', protocol: 2 });
  await ann.must({ type: 'join', room: 'den' }, { type: 'addBots', count: 1 });
  await ann.must({ type: 'start', game: 'lowest' });
  isSpoiled = true;
  return { hub, ann, cy };
}

function bug() {
  throw new Error('a bug');
}

const withState = (extra) => (step) => ({ ...step, state: { ...step.state, extra } });
const ending = (change) => (status) => (status.standings ? change(status) : status);
const circle = {};
circle.next = circle;

const THROWERS = 'apply status view prompt banner scene scores bot secrets describe'.split(' ');

test.each([
  ...THROWERS.map((name) => [name, `${name} threw Error: a bug`, bug]),
  ['apply', 'apply.state.extra does not survive JSON', withState(new Map())],
  ['apply', 'holds itself', withState(circle)],
  ['apply', 'notices is missing', ({ state }) => ({ state })],
  ['apply', 'cannot be async', () => Promise.reject(new Error('later'))],
  ['view', 'view.size does not survive JSON', (view) => ({ ...view, size: 1n })],
  ['scene', 'expected array', () => 'a table'],
  ['scene', '0.players is missing', () => [{ type: 'players' }]],
  [
    'prompt',
    'choices.0.label is missing',
    (ask) => ({ ...ask, choices: [{ key: 'a', action: 1 }] }),
  ],
  ['banner', 'phase: expected string', (banner) => ({ ...banner, phase: 7 })],
  ['status', 'headline is missing', ending(({ standings }) => ({ standings }))],
  [
    'status',
    'every seat once',
    ending((end) => ({ ...end, standings: [end.standings[0], end.standings[0]] })),
  ],
  [
    'status',
    'must hold every seat',
    ending((end) => ({ ...end, standings: end.standings.filter(({ seat }) => seat === 0) })),
  ],
])('a fault in %s (%s) voids its own match alone', async (name, cause, spoil) => {
  const { hub, ann, cy } = await spoiling(name, spoil);
  await ann.run({ type: 'set', option: 'botLevel', value: 'easy' });
  await ann.session.ask({ type: 'describe' });
  await ann.choose('1');
  await service.wait(4);

  expect(ann.view.results).toMatchObject({ isVoid: true });
  expect(service.reports).toContainEqual(expect.stringContaining(cause));
  expect([cy.view.match.isOver, hub.status().isHealthy]).toEqual([false, true]);
  await ann.must({ type: 'start', game: 'pawns' });
});

test('a game night goes on without the game that failed', async () => {
  const hub = await service.start('a', { games: outside({ apply: bug }) });
  const [ann] = await service.gather([hub], ['ann', 'bob']);
  await ann.must({ type: 'planNight', games: ['lowest', 'dice'] }, { type: 'start' });
  await ann.choose('1');

  expect(ann.view).toMatchObject({ results: { isVoid: true }, night: { games: ['dice'] } });
});

test.each([
  ['absent', GAMES, 'does not have the game lowest'],
  ['older', outside({ version: 1 }), 'needs a newer version of lowest'],
])('a match whose game is %s at a restart is void, and says why', async (_, games, why) => {
  const first = await service.start('a', { games: outside({ version: 2 }) });
  const [ann] = await service.gather([first], ['ann', 'bob']);
  await ann.must({ type: 'start', game: 'lowest' });
  service.kill(first);

  const back = await service.connect(await service.start('a', { games }), {
    token: ann.welcome.token,
  });
  await service.wait(1);
  expect(back.view.results).toMatchObject({ isVoid: true });
  expect(back.heard).toContainEqual(expect.stringContaining(why));
});
