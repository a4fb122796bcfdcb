import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { TestService } from '../testing/test-service.ts';

let service, hub;
beforeEach(async () => {
  service = new TestService();
  hub = await service.start();
});
afterEach(() => service.close());

const roomsSeenBy = async (player) => (await player.session.ask({ type: 'rooms' })).rooms;

test('joining another room leaves the first, and a room without humans closes', async () => {
  const [ann] = await service.gather([hub], ['ann']);
  await ann.must({ type: 'addBots', count: 2 }, { type: 'join', room: 'Book  club' });
  expect(ann.view.name).toBe('Book club');
  expect(await roomsSeenBy(ann)).toMatchObject([{ name: 'Book club', people: 1, bots: 0 }]);
  expect(hub.status().rooms).toBe(1);
});

test('a room that opens under an old name has none of the old chat', async () => {
  const [ann] = await service.gather([hub], ['ann']);
  await ann.must(
    { type: 'say', text: 'old news' },
    { type: 'leave' },
    { type: 'join', room: 'friday' },
  );
  expect((await service.connect(hub, { token: ann.welcome.token })).heard).toEqual(['ann joined']);
});

test('a refused join leaves the player where they were', async () => {
  const [ann] = await service.gather([hub], ['ann']);
  const [bob] = await service.gather([hub], ['bob'], 'monday');
  await ann.must({ type: 'addBots', count: 4 }, { type: 'start', game: 'mafia' });

  expect(await ann.run({ type: 'join', room: 'monday' })).toMatchObject({ code: 'seated' });
  expect(await bob.run({ type: 'join', room: 'FRIDAY' })).toMatchObject({ code: 'match-running' });
  expect([ann.view.name, bob.view.name]).toEqual(['friday', 'monday']);
  await bob.must(
    { type: 'say', text: 'still here' },
    { type: 'join', room: 'friday', watch: true },
  );
  expect(bob.view.match.seat).toBeNull();
});

test('two who swap rooms at once both arrive', async () => {
  const [ann] = await service.gather([hub], ['ann', 'cy'], 'one');
  const [bob] = await service.gather([hub], ['bob', 'dee'], 'two');
  await Promise.all([
    ann.must({ type: 'join', room: 'two' }),
    bob.must({ type: 'join', room: 'one' }),
  ]);
  expect([ann.view.name, bob.view.name]).toEqual(['two', 'one']);
});

test('a private room is unlisted, and entered only by its current code', async () => {
  const [ann, bob, cy] = await Promise.all(
    ['ann', 'bob', 'cy'].map((name) => service.connect(hub, name)),
  );
  await ann.must(
    { type: 'join', room: 'den', private: true },
    { type: 'chooseGame', game: 'mafia' },
  );
  const code = ann.view.invitation;
  expect(await roomsSeenBy(bob)).toEqual([]);
  expect(await bob.run({ type: 'join', room: 'den', watch: true })).toMatchObject({
    code: 'private',
  });

  await bob.must({ type: 'join', room: code.toLowerCase().replace('-', ' ') });
  await ann.must({ type: 'kick', name: 'bob' });
  expect(await cy.run({ type: 'join', room: code })).toMatchObject({ code: 'unknown-invitation' });
  await cy.must({ type: 'quickPlay', game: 'mafia' });
  expect(cy.view.name).toBe('Mafia 1');
});

test('quick play finds a seat at a table that bots have filled', async () => {
  const [ann] = await service.gather([hub], ['ann']);
  await ann.must({ type: 'chooseGame', game: 'bluffer' }, { type: 'addBots', count: 11 });
  const bob = await service.connect(hub, 'bob');

  await bob.must({ type: 'quickPlay', game: 'bluffer' });
  expect(bob.view.name).toBe('friday');
});

test('quick play fills a Codebreaker room to six before it opens another', async () => {
  const players = await Promise.all(
    Array.from({ length: 8 }, (_, index) => service.connect(hub, `p${index}`)),
  );
  await Promise.all(
    players.map((player) => player.must({ type: 'quickPlay', game: 'codebreaker' })),
  );
  expect(await roomsSeenBy(players[0])).toMatchObject([
    { name: 'Codebreaker 1', people: 6, isPlaying: true, hasSpace: false },
    { name: 'Codebreaker 2', people: 2, isPlaying: false, hasSpace: true },
  ]);
});
