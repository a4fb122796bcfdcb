import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { GAMES } from '@parlor/core/games';
import { parseMatchFile, verifyMatch } from '@parlor/core/match';
import { hashOf } from '@parlor/core/random';
import { TestService } from '../testing/test-service.ts';

let service, hub;
beforeEach(async () => {
  service = new TestService();
  hub = await service.start();
});
afterEach(() => service.close());

const leaderboard = (player, game = 'pawns') => player.session.ask({ type: 'leaderboard', game });

async function annBeatsBob() {
  const [ann, bob] = await service.gather([hub], ['ann', 'bob']);
  await ann.must({ type: 'start', game: 'pawns' });
  await bob.must({ type: 'leave' });
  return [ann, bob];
}

test('banner, standings and ratings agree on who won', async () => {
  const [ann] = await annBeatsBob();
  const { top, yours } = await leaderboard(ann);
  expect(ann.view.results.headline).toContain('ann');
  expect(ann.view.results.standings).toMatchObject([
    { name: 'ann', won: true },
    { name: 'bob', won: false },
  ]);
  expect(top).toMatchObject([
    { name: 'ann', played: 1, won: 1 },
    { name: 'bob', played: 1, won: 0 },
  ]);
  expect(yours.rating).toBeGreaterThan(1000);
  expect(top[1].rating).toBeLessThan(1000);
});

test('a match is rated in the commit that ends it, so a failed one counts for nothing', async () => {
  const [ann, bob] = await service.gather([hub], ['ann', 'bob']);
  await ann.must({ type: 'start', game: 'pawns' });
  service.isStoreFailing = true;
  expect(await bob.run({ type: 'leave' })).toMatchObject({ code: 'unavailable' });
  service.isStoreFailing = false;
  await bob.must({ type: 'leave' });

  service.kill(hub);
  const back = await service.connect(await service.start(), { token: ann.welcome.token });
  expect((await leaderboard(back)).yours).toMatchObject({ played: 1, won: 1 });
});

test('a rating belongs to the token and not to the name', async () => {
  const [ann] = await annBeatsBob();
  await ann.session.close('quit');
  expect((await leaderboard(await service.connect(hub, 'ann'))).yours).toBeNull();
  const renamed = await service.connect(hub, { token: ann.welcome.token, name: 'annie' });
  expect((await leaderboard(renamed)).yours).toMatchObject({ won: 1 });
});

test('a match against bots alone is not rated', async () => {
  const [ann] = await service.gather([hub], ['ann']);
  await ann.must({ type: 'addBots', count: 1 }, { type: 'start', game: 'pawns' });
  await service.wait(200);
  expect(ann.view.results).toMatchObject({ number: 1, isVoid: false });
  expect((await leaderboard(ann)).top).toEqual([]);
});

test('nor is one that is called off before any move', async () => {
  const [ann] = await service.gather([hub], ['ann', 'bob']);
  await ann.must({ type: 'start', game: 'pawns' }, { type: 'callOff' });
  expect(ann.view.results).toMatchObject({ number: 1, isVoid: true });
  expect((await leaderboard(ann)).top).toEqual([]);
});

test('an exported match verifies against the announced seal, and holds only open chat', async () => {
  const [ann, bob, cy] = await service.gather([hub], ['ann', 'bob', 'cy']);
  await ann.must(
    { type: 'start', game: 'pawns' },
    { type: 'say', text: 'good luck' },
    { type: 'whisper', to: 'bob', text: 'psst' },
  );
  await cy.must({ type: 'say', text: 'from the gallery' });
  expect(await ann.session.ask({ type: 'export' })).toMatchObject({ code: 'no-match' });
  await service.wait(65);
  await bob.must({ type: 'leave' });

  const text = JSON.stringify((await cy.session.ask({ type: 'export' })).file);
  const seed = ann.heard.find((line) => line.startsWith('Deal seed: ')).slice(11);
  expect(ann.heard).toContain(`Deal sealed: ${hashOf(seed)}`);
  expect(verifyMatch(parseMatchFile(text, GAMES), GAMES)).not.toMatchObject({ ok: false });
  expect([seed, 'good luck', 'psst', 'gallery'].map((words) => text.includes(words))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test.each([
  ['kicking an opponent', (ann) => ann.must({ type: 'kick', name: 'bob' })],
  [
    'pausing until they leave',
    (ann, bob) => ann.must({ type: 'pause' }).then(() => bob.must({ type: 'leave' })),
  ],
])('a host gains no rating by %s', async (_, win) => {
  const [ann, bob] = await service.gather([hub], ['ann', 'bob']);
  await ann.must({ type: 'start', game: 'pawns' });
  await win(ann, bob);
  expect(ann.view.results.standings[0].name).toBe('ann');
  expect((await leaderboard(ann)).top).toEqual([]);
});

/** Ann hosts a pawn race against Bob, in which a turn has been played. Cy watches. */
async function raceUnderWay() {
  const players = await service.gather([hub], ['ann', 'bob', 'cy']);
  await players[2].must({ type: 'sitOut' });
  await players[0].must({ type: 'start', game: 'pawns' });
  await service.wait(31);
  return players;
}

async function stall(ann, bob, command) {
  await ann.must(command);
  await service.wait(301);
  await bob.must({ type: 'leave' });
}

test.each([
  ['calls the match off', (ann) => ann.must({ type: 'callOff' })],
  ['kicks the opponent', (ann) => ann.must({ type: 'kick', name: 'bob' })],
  ['pauses and leaves', (ann) => ann.must({ type: 'pause' }, { type: 'leave' })],
  ['pauses until the opponent gives up', (ann, bob) => stall(ann, bob, { type: 'pause' })],
  [
    'adds time until the opponent gives up',
    (ann, bob) => stall(ann, bob, { type: 'addTime', seconds: 300 }),
  ],
  [
    'has a friend call the match off',
    (ann, _, cy) =>
      ann.must({ type: 'handOver', name: 'cy' }).then(() => cy.must({ type: 'callOff' })),
  ],
])('a host who %s takes a rated loss', async (_, dodge) => {
  const [ann, bob, cy] = await raceUnderWay();
  await dodge(ann, bob, cy);
  const { yours } = await leaderboard(ann);
  expect(yours).toMatchObject({ played: 1, won: 0 });
  expect(yours.rating).toBeLessThan(1000);
  expect((await leaderboard(bob)).yours?.rating ?? 1000).toBeGreaterThanOrEqual(1000);
});

test.each([
  ['the operator kicks the opponent', () => hub.operator.kick('bob')],
  [
    'the opponent leaves during a short pause',
    (ann, bob) => ann.must({ type: 'pause' }).then(() => bob.must({ type: 'leave' })),
  ],
])('a host neither wins nor loses when %s', async (_, end) => {
  const [ann, bob] = await raceUnderWay();
  await end(ann, bob);
  expect(ann.view.results).toMatchObject({ number: 1 });
  expect((await leaderboard(ann)).top).toEqual([]);
});

test('whoever left first has lost, even if everybody leaves', async () => {
  const [ann, bob] = await service.gather([hub], ['ann', 'bob']);
  await ann.must({ type: 'addBots', count: 1 }, { type: 'start', game: 'codebreaker' });
  await ann.must({ type: 'leave' });
  await bob.must({ type: 'leave' });
  expect((await leaderboard(ann, 'codebreaker')).top).toMatchObject([{ name: 'ann', won: 0 }]);
});

test('removing a player who has finished leaves the match rated', async () => {
  const [ann, bob] = await service.gather([hub], ['ann', 'bob']);
  await ann.must({ type: 'start', game: 'codebreaker' });
  await service.wait(31);
  await bob.must({ type: 'choose', prompt: bob.view.prompt.id, choice: 'f' });
  await ann.must({ type: 'kick', name: 'bob' });
  await service.wait(181);
  expect((await leaderboard(ann, 'codebreaker')).top).toHaveLength(2);
});

test('a win by a stand-in does not raise the absent player’s rating', async () => {
  const [ann, bob] = await service.gather([hub], ['ann', 'bob']);
  await ann.must({ type: 'start', game: 'codebreaker' });
  await bob.session.close('drop');
  await ann.must({ type: 'standIn', name: 'bob' });
  await service.wait(31);
  await ann.must({ type: 'choose', prompt: ann.view.prompt.id, choice: 'f' });
  await service.wait(600);
  expect(ann.view.results.standings[0].name).toBe('bob');
  expect((await leaderboard(ann, 'codebreaker')).top).toMatchObject([{ name: 'ann', won: 0 }]);
});

test('two players who have had one name can be told apart on the leaderboard', async () => {
  const [ann, bob] = await annBeatsBob();
  await bob.session.close('quit');
  const [newBob] = await service.gather([hub], ['bob']);
  await ann.must({ type: 'start' });
  await newBob.must({ type: 'leave' });
  const names = (await leaderboard(ann)).top.map(({ name }) => name);
  expect(names).toEqual(['ann', 'bob', 'bob (2)']);
});
