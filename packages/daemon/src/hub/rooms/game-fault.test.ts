import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { findGame } from '@parlor/core/games';
import { TestPlayer } from '../testing/test-player.ts';
import { TestService } from '../testing/test-service.ts';

let service;
beforeEach(() => void (service = new TestService()));
afterEach(() => service.close());

/** Two rooms at play, where one function of Codebreaker has just begun to throw. */
async function withBugIn(name) {
  const buggy = { ...findGame('codebreaker') };
  const hub = await service.start('a', { games: [buggy, findGame('pawns')] });
  const [cy] = await service.gather([hub], ['cy', 'dee'], 'healthy');
  await cy.must({ type: 'start', game: 'pawns' });
  const [ann, bob] = await service.gather([hub], ['ann', 'bob']);
  await ann.must({ type: 'addBots', count: 1 }, { type: 'start', game: 'codebreaker' });
  await ann.choose('4');

  buggy[name] = () => {
    throw new Error('a bug');
  };
  return { ann, bob, cy, hub };
}

test('a step that throws is refused and reported, and changes nothing', async () => {
  const { ann } = await withBugIn('apply');
  const { view } = ann;
  expect(await ann.write('1234')).toMatchObject({ code: 'fault' });
  expect(ann.view).toEqual(view);
  expect(service.reports).toEqual(['A game failed: Error: a bug']);
});

test.each(['apply', 'status', 'view', 'prompt'])(
  'a match whose %s throws ends as void, and harms no other room',
  async (name) => {
    const { ann, cy } = await withBugIn(name);
    await ann.run({ type: 'set', option: 'botLevel', value: 'easy' });
    await service.wait(200);
    expect(ann.view.results).toMatchObject({ isVoid: true });
    expect(cy.view.results).toMatchObject({ isVoid: false });
    await ann.must({ type: 'start', game: 'pawns' });
  },
);

test.each(['apply', 'status', 'view'])('leaving works even if %s throws', async (name) => {
  const { ann, bob } = await withBugIn(name);
  expect(await bob.run({ type: 'leave' })).toEqual({ ok: true });
  await service.settle();
  expect([bob.view, ann.view.results.isVoid]).toEqual([null, true]);
});

test.each(['scene', 'banner'])('a %s that throws voids its own match alone', async (name) => {
  const { ann, cy, hub } = await withBugIn(name);
  const again = await TestPlayer.connect(hub, { token: ann.welcome.token, protocol: 2 });
  await service.settle();
  expect(again.view.results).toMatchObject({ isVoid: true });
  expect(cy.view.match).toMatchObject({ isOver: false });

  await again.must({ type: 'start', game: 'codebreaker' });
  await service.settle();
  expect(again.view.results).toMatchObject({ number: 2, isVoid: true });
});

test('a bot that throws loses its turn, and the match goes on', async () => {
  const { ann } = await withBugIn('bot');
  await service.wait(60);
  expect(service.reports).toEqual(['A bot failed: Error: a bug']);
  expect(await ann.write('1234')).toEqual({ ok: true });
});

/** A pawn race, in which `alter` gives the members that differ. */
async function raceWith(alter) {
  const pawns = findGame('pawns');
  const hub = await service.start('a', { games: [{ ...pawns, ...alter(pawns) }] });
  const [ann] = await service.gather([hub], ['ann', 'bob']);
  return { hub, ann, reply: await ann.run({ type: 'start', game: 'pawns' }) };
}

test("a bot's winning move that cannot be stored rates nobody", async () => {
  const game = findGame('codebreaker');
  const apply = (...given) => {
    const step = game.apply(...given);
    const isOver = step.state && !('deadline' in game.status(step.state));
    return isOver ? { ...step, state: { ...step.state, bad: NaN } } : step;
  };
  const hub = await service.start('a', { games: [{ ...game, apply }] });
  const [ann, bob] = await service.gather([hub], ['ann', 'bob']);
  await ann.must({ type: 'addBots', count: 1 }, { type: 'start', game: 'codebreaker' });
  await ann.choose('4');
  for (const player of [ann, bob]) await player.choose('Forfeit');
  for (let waits = 0; waits < 60 && service.reports.length === 0; waits++) await service.wait(5);

  expect(service.reports).toEqual([expect.stringContaining('its match is void')]);
  expect((await ann.session.ask({ type: 'leaderboard', game: 'codebreaker' })).top).toEqual([]);
});

const withDeadline = (change) => (pawns) => ({
  status(state) {
    const status = pawns.status(state);
    return 'deadline' in status ? { deadline: change(status.deadline) } : status;
  },
});

test('a deadline with a fraction works', async () => {
  const { ann } = await raceWith(withDeadline((deadline) => deadline + 0.5));
  await service.wait(200);
  expect([ann.view.results.isVoid, service.reports]).toEqual([false, []]);
});

test.each([Infinity, 1e300])('a deadline of %s never comes', async (deadline) => {
  const { ann } = await raceWith(withDeadline(() => deadline));
  await service.wait(5);
  expect([ann.view.match.isOver, service.reports]).toEqual([false, []]);
});

test.each([-Infinity, -1])('a deadline that stays at %s voids the match', async (deadline) => {
  const { ann } = await raceWith(() => ({
    status: () => ({ deadline }),
    apply: (state) => ({ state: { ...state }, notices: [], events: [] }),
  }));
  await service.wait(2);
  expect(ann.view.results.isVoid).toBe(true);
});

const holding = (extra) => (pawns) => ({
  setup(deal, context) {
    const step = pawns.setup(deal, context);
    return { ...step, state: { ...step.state, extra } };
  },
});
const circle = { next: {} };
circle.next = circle;

test.each([
  ['a deadline of NaN', withDeadline(() => NaN)],
  ['a deadline in words', withDeadline(() => 'soon')],
  ['a state with NaN', holding(NaN)],
  ['a state with a Map', holding(new Map())],
  ['a state with a BigInt', holding(1n)],
  ['a state that holds itself', holding(circle)],
])('%s is refused as a fault of the game, not of the store', async (_, alter) => {
  const { hub, ann, reply } = await raceWith(alter);
  expect(reply).toMatchObject({ code: 'fault' });
  expect([ann.view.match, hub.status().isHealthy]).toEqual([null, true]);
});

const MEMBERS = Object.keys(findGame('codebreaker')).filter(
  (name) => typeof findGame('codebreaker')[name] === 'function',
);

test.each(MEMBERS)('if %s throws, its players can come back and play elsewhere', async (name) => {
  const { hub, ann, cy } = await withBugIn(name);
  await ann.session.close('drop');
  const back = await service.connect(hub, { token: ann.welcome.token });
  await service.wait(5);
  await back.must({ type: 'leave' }, { type: 'join', room: 'elsewhere' });
  expect([cy.view.match.isOver, hub.status().isHealthy]).toEqual([false, true]);
  expect(service.reports).not.toContainEqual(expect.stringContaining('set aside'));
});
