import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { TestPlayer } from '../testing/test-player.ts';
import { TestService } from '../testing/test-service.ts';

let service, a, b;
beforeEach(async () => {
  service = new TestService({ isShared: true });
  [a, b] = [await service.start('a'), await service.start('b')];
});
afterEach(() => service.close());

const countOf = (action) => service.logged.filter((entry) => entry.action === action).length;

test('each deadline and bot move takes effect once, though both nodes try', async () => {
  const [ann, bob] = await service.gather([a, b], ['ann', 'bob']);
  await ann.must({ type: 'addBots', count: 2 }, { type: 'start', game: 'bingo' });
  await service.wait(400);

  const drawings = ann.heard.filter((text) => text.startsWith('Drawing'));
  expect(new Set(drawings).size).toBe(drawings.length);
  expect(bob.heard.filter((text) => text.startsWith('Drawing'))).toEqual(drawings);
  expect([countOf('Match started'), countOf('Match ended')]).toEqual([1, 1]);
  expect(service.reports).toEqual([]);
});

test('a lost signal delays an update and never loses it', async () => {
  const [ann, bob] = await service.gather([a, b], ['ann', 'bob']);
  service.losesSignals = true;
  await ann.must({ type: 'say', text: 'one' }, { type: 'say', text: 'two' });
  expect(bob.heard).not.toContain('one');
  await service.wait(3);
  expect(bob.heard.slice(-2)).toEqual(['one', 'two']);
});

test('nothing is refused on the word of a stale cache', async () => {
  const [ann, bob] = await service.gather([a, b], ['ann', 'bob']);
  service.losesSignals = true;
  await ann.must({ type: 'handOver', name: 'bob' });
  expect(await bob.run({ type: 'addBots', count: 1 })).toEqual({ ok: true });
});

test('two nodes race for one name, and for one last seat', async () => {
  const named = await Promise.all([a, b].map((hub) => TestPlayer.connect(hub, { name: 'zed' })));
  expect(named.filter(({ code }) => code === 'name-taken')).toHaveLength(1);

  const [ann, ...racers] = await Promise.all(
    [
      [a, 'ann'],
      [a, 'bob'],
      [b, 'cy'],
    ].map(([hub, name]) => service.connect(hub, name)),
  );
  await ann.must({ type: 'join', room: 'duel' }, { type: 'chooseGame', game: 'pawns' });
  await Promise.all(racers.map((racer) => racer.must({ type: 'join', room: 'duel' })));
  const waiting = racers.filter(({ view }) => view.match.seat === null);
  expect(waiting.map(({ heard }) => heard.at(-1))).toEqual(['You are number 1 in the lobby queue']);
});

test("a dead node's players get their seat grace, and resume on another", async () => {
  const [ann, bob] = await service.gather([a, b], ['ann', 'bob', 'cy', 'dee']);
  service.kill(b);
  await service.wait(12);
  expect(ann.view.members[bob.welcome.id].isAway).toBe(true);

  const back = await service.connect(a, { token: bob.welcome.token });
  await service.wait(120);
  expect(Object.values(back.view.members).map(({ name }) => name)).toEqual(['ann', 'bob', 'cy']);
});

test('a takeover on one node silences the connection on the other, signal or no signal', async () => {
  const [old] = await service.gather([a], ['ann']);
  service.losesSignals = true;
  await service.connect(b, { token: old.welcome.token });
  expect(await old.run({ type: 'say', text: 'still me' })).toMatchObject({ code: 'disconnected' });
  await service.wait(3);
  expect(old.inbox.closedFor).toMatchObject({ code: 'replaced' });
});

test('an outage of the store makes no node take another for dead', async () => {
  const [ann, bob] = await service.gather([a, b], ['ann', 'bob']);
  service.isStoreFailing = true;
  await service.wait(60);
  service.isStoreFailing = false;
  await service.wait(15);
  expect([ann.view.members[bob.welcome.id].isAway, bob.inbox.closedFor]).toEqual([
    false,
    undefined,
  ]);
});

test('a node whose cache has not seen a player join still finds their seat', async () => {
  await service.gather([b], ['bob']);
  service.losesSignals = true;
  const [ann] = await service.gather([a], ['ann', 'cy']);
  await b.operator.kick('cy');
  const back = await service.connect(b, { token: ann.welcome.token });
  expect(Object.values(back.view.members).map(({ name }) => name)).toEqual(['bob', 'ann']);
});

test('an older node leaves alone a match of a game that it lacks', async () => {
  const older = await service.start('old', { games: [] });
  const [ann] = await service.gather([a, a, older], ['ann', 'bob', 'cy']);
  await ann.must({ type: 'start', game: 'pawns' });
  await service.wait(40);
  expect(ann.view).toMatchObject({ match: { isOver: false }, results: null });
});

test('a stage follows a room whose players are all on another node', async () => {
  const stage = await service.connect(b, { stage: 'friday' });
  const [ann] = await service.gather([a], ['ann']);
  await service.wait(5);
  await ann.must({ type: 'say', text: 'one' });
  await service.wait(5);
  service.losesSignals = true;
  await ann.must({ type: 'say', text: 'two' });
  await service.wait(5);
  expect(stage.heard).toEqual(['one', 'two']);

  await ann.must({ type: 'leave' });
  await service.wait(5);
  expect(stage.view).toBeNull();
});
