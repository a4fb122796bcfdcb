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
  const again = await TestPlayer.connect(hub, { token: ann.welcome.token, wantsScenes: true });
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
