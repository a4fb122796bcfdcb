import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { TestService } from '../testing/test-service.ts';
import { CROWD_FROM } from './delivery.ts';

let service;
beforeEach(() => void (service = new TestService()));
afterEach(() => service.close());

const namesOf = (count, prefix) => Array.from({ length: count }, (_, index) => prefix + index);

async function crowdOn(hub) {
  const players = await Promise.all(
    namesOf(CROWD_FROM, 'p').map((name) => service.connect(hub, name)),
  );
  await Promise.all(players.map((player) => player.must({ type: 'join', room: 'friday' })));
  await service.wait(1);
  return players;
}

test('a crowd that joins at once shares a commit, and all see the same room', async () => {
  const players = await crowdOn(await service.start());
  const sizes = service.batches.map(({ commits }) => commits.filter(isStep).length);
  expect(sizes.filter((size) => size > 0)).toEqual([CROWD_FROM]);
  for (const { view } of players) expect(Object.keys(view.members)).toHaveLength(CROWD_FROM);
  expect(players.at(-1).heard.filter((text) => text.endsWith('joined'))).toEqual([
    `p${CROWD_FROM - 1} joined`,
  ]);
});

function isStep({ writes }) {
  return writes.some(({ entry }) => entry);
}

test('a crowd hears of comings and goings in one update, and each newcomer at once', async () => {
  const hub = await service.start();
  const [first, leaver] = await crowdOn(hub);
  const updates = first.inbox.updates.length;

  const newcomers = await service.gather([hub], namesOf(3, 'late'));
  await leaver.must({ type: 'leave' });
  expect(newcomers.map(({ view }) => view.name)).toEqual(['friday', 'friday', 'friday']);
  expect(leaver.view).toBeNull();
  await service.wait(1);
  expect(first.inbox.updates).toHaveLength(updates + 1);
  expect(first.heard.slice(-4)).toEqual([
    'late0 joined',
    'late1 joined',
    'late2 joined',
    'p1 left',
  ]);
  expect(first.view.members).toEqual(newcomers[0].view.members);
});

test('a crowd hears of seats that lapse one after another in one update', async () => {
  const hub = await service.start();
  const [first] = await crowdOn(hub);
  await first.must({ type: 'set', option: 'graceSeconds', value: 10 });
  for (const { session } of await service.gather([hub], namesOf(3, 'late'))) {
    await session.close('drop');
    await service.wait(0.01);
  }
  await service.wait(1);
  const updates = first.inbox.updates.length;
  await service.wait(10);

  expect(first.heard.slice(-3)).toEqual(namesOf(3, 'late').map((n) => `${n} did not come back`));
  expect(first.inbox.updates).toHaveLength(updates + 1);
});

test('a crowd that asks for quick play at once shares a commit, and fills each table', async () => {
  const hub = await service.start();
  const players = await Promise.all(namesOf(25, 'p').map((name) => service.connect(hub, name)));
  await Promise.all(players.map((player) => player.must({ type: 'quickPlay', game: 'bluffer' })));

  const sizes = service.batches.map(({ commits }) => commits.filter(isStep).length);
  expect(sizes.filter((size) => size > 0)).toEqual([25]);
  const tables = new Map(players.map(({ view }) => [view.name, Object.keys(view.members).length]));
  expect([...tables.values()]).toEqual([12, 12, 1]);
});

test('chat in a crowd does not wait, and does not overtake', async () => {
  const hub = await service.start();
  const [first] = await crowdOn(hub);
  const [late] = await service.gather([hub], ['late']);
  await late.must({ type: 'say', text: 'hello' });
  expect(first.heard.slice(-2)).toEqual(['late joined', 'hello']);
});

test("bots that keep playing do not have their room's journal read again", async () => {
  const journal = jest.fn(service.store.journal);
  const hub = await service.start('a', { store: { ...service.store, journal } });
  const [ann] = await service.gather([hub], ['ann']);
  await ann.must({ type: 'addBots', count: 3 }, { type: 'start', game: 'bingo' });
  await service.wait(130);
  expect(journal).toHaveBeenCalledTimes(1);
});

test("a room's journal is read once for all who return, and each gets their own lines", async () => {
  const crashed = await service.start();
  const players = await service.gather([crashed], ['ann', 'bob', 'cy']);
  await players[0].must({ type: 'whisper', to: 'bob', text: 'psst' });
  service.kill(crashed);

  const journal = jest.fn(service.store.journal);
  const hub = await service.start('a', { store: { ...service.store, journal } });
  journal.mockClear();
  for (const { welcome, heard } of players) {
    expect((await service.connect(hub, { token: welcome.token })).heard).toEqual(heard);
  }
  expect(journal).toHaveBeenCalledTimes(1);
});
