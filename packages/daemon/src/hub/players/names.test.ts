import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { TestPlayer } from '../testing/test-player.ts';
import { TestService } from '../testing/test-service.ts';

let service, hub;
beforeEach(async () => {
  service = new TestService();
  hub = await service.start();
});
afterEach(() => service.close());

const GREEK_BOB = 'b\u03bfb';

test.each([
  ['bob', GREEK_BOB],
  [GREEK_BOB, 'bob'],
  [GREEK_BOB, 'b\u043eb'],
  ['bob', '\u0412\u041e\u0412'],
  ['Ian', '\u0406an'],
  ['bill', 'bi\u0406\u0406'],
  ['zoë', 'zo\u0451'],
  ['ann', '\u0251nn'],
])('while %s is present, the look-alike %s is refused', async (first, name) => {
  await service.connect(hub, first);
  expect(await TestPlayer.connect(hub, { name })).toMatchObject({
    code: 'name-taken',
    message: `The name ${name} looks like ${first}, which is taken. ${name}2 is free.`,
  });
});

test.each([
  ['p1', 'pl'],
  ['Ian', 'lan'],
  ['bob', 'b0b'],
  ['amy', 'arny'],
  ['Zoe', 'Zoë'],
  ['ดา', 'ตา'],
  ['아까', '악가'],
  ['Вера', 'Vera'],
])('%s and %s are two names', async (first, name) => {
  await service.connect(hub, first);
  expect((await service.connect(hub, name)).welcome.name).toBe(name);
});

test('of two who race for names that look alike, one is refused', async () => {
  const results = await Promise.all(
    ['bob', GREEK_BOB].map((name) => TestPlayer.connect(hub, { name })),
  );
  expect(results.filter(({ code }) => code === 'name-taken')).toHaveLength(1);
});

test.each(['Abstain', 'NOBODY', 'N\u03bfbody', 'you', 'Announcement'])(
  '%s, which the games say themselves, is refused',
  async (name) => {
    expect(await TestPlayer.connect(hub, { name })).toMatchObject({ suggestion: `${name}2` });
  },
);

test('a ban on a name covers those that look like it', async () => {
  await hub.operator.ban('bob');
  expect(await TestPlayer.connect(hub, { name: GREEK_BOB })).toMatchObject({ code: 'banned' });
});

test('a ban on a player whose name reads as an address spares whoever is at that address', async () => {
  const troll = await service.connect(hub, '192.0.2.8');
  const other = await service.connect(hub, { name: 'ann', address: '192.0.2.8' });
  expect(await hub.operator.ban('192.0.2.8')).toBe('The player named 192.0.2.8 is banned.');
  await service.settle();
  expect([troll.inbox.closedFor?.code, other.inbox.closedFor]).toEqual(['banned', undefined]);
  expect(await hub.operator.ban('::ffff:192.0.2.8')).toBe('192.0.2.8 is banned.');
});

test.each([
  ['den', 'd\u0435n'],
  ['d\u0435n', 'den'],
])('while the room %s is open, its look-alike %s leads to it', async (first, second) => {
  const [ann, bob] = [await service.connect(hub, 'ann'), await service.connect(hub, 'bob')];
  await ann.must({ type: 'join', room: first });
  await bob.must({ type: 'join', room: second });
  expect(bob.view.name).toBe(first);
  expect((await bob.session.ask({ type: 'rooms' })).rooms).toHaveLength(1);

  await ann.must({ type: 'leave' });
  await bob.must({ type: 'leave' }, { type: 'join', room: second });
  expect(bob.view.name).toBe(second);
});

/** Gives a player a name that only an earlier release would have registered. */
async function renameInStore({ welcome }, name) {
  const key = `player:${welcome.id}`;
  const { seq, value } = await service.store.load(key);
  const content = {
    value: JSON.stringify({ ...JSON.parse(value), name }),
    indexKey: null,
    rank: 0,
  };
  const writes = [{ key, expected: seq, seq: seq + 1, content, wakeAt: null }];
  const batch = { node: 'earlier', number: 1, loggedThrough: 0, writtenAt: 0 };
  await service.store.commit({ ...batch, commits: [{ writes, events: '' }] });
}

test.each([
  ['Nobody', 'quit'],
  [GREEK_BOB, 'drop'],
])('a token that was stored with the name %s still opens', async (name, parting) => {
  const [, old] = await service.gather([hub], ['bob', 'old']);
  await old.session.close(parting);
  service.kill(hub);
  await renameInStore(old, name);

  const back = await service.connect(await service.start(), { token: old.welcome.token, name });
  expect(back.welcome).toMatchObject({ id: old.welcome.id, name });
});
