import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { findGame, GAMES } from '@parlor/core/games';
import Database from 'libsql';
import { TestPlayer } from '../testing/test-player.ts';
import { TestService } from '../testing/test-service.ts';
import { ROOM_LOST } from './set-aside.ts';

let service;
beforeEach(() => void (service = new TestService()));
afterEach(() => service.close());

const resume = (hub, { welcome }) => service.connect(hub, { token: welcome.token });

function tamper(sql) {
  const database = new Database(service.file);
  database.exec(sql);
  database.close();
}

/** Codebreaker in the room friday, and a pawn race in another. */
async function twoRooms(hub) {
  const [ann, bob] = await service.gather([hub], ['ann', 'bob']);
  await ann.must({ type: 'start', game: 'codebreaker' }, { type: 'say', text: 'hello' });
  const { key } = service.batches.at(-1).commits[0].writes[0];
  const [cy] = await service.gather([hub], ['cy', 'dee'], 'healthy');
  await cy.must({ type: 'start', game: 'pawns' });
  return { ann, bob, cy, key };
}

describe.each([
  ['a crash', (hub) => service.kill(hub)],
  ['a clean stop', (hub) => hub.stop()],
])('after %s', (_, end) => {
  test.each([
    ['snapshot is not JSON', "UPDATE contents SET value = '{\"ro' WHERE key = KEY"],
    ['snapshot is not a room', "UPDATE contents SET value = 'null' WHERE key = KEY"],
    ['journal lacks a step', 'UPDATE heads SET seq = seq + 1 WHERE key = KEY'],
    [
      'last step breaks it',
      `INSERT INTO journal SELECT NULL, key, seq + 1, 0, '{}', '{"room":{"away":7}}', NULL
       FROM heads WHERE key = KEY; UPDATE heads SET seq = seq + 1 WHERE key = KEY`,
    ],
  ])('a room whose %s is set aside, and everybody goes on', async (_, sql) => {
    const first = await service.start();
    const { ann, cy, key } = await twoRooms(first);
    await end(first);
    tamper(sql.replaceAll('KEY', `'${key}'`));

    const hub = await service.start();
    const back = await resume(hub, ann);
    expect([back.view, back.heard]).toEqual([null, [ROOM_LOST.text]]);
    await back.must({ type: 'join', room: 'friday' });
    await service.connect(hub, 'bob');
    expect((await resume(hub, cy)).view.match.isOver).toBe(false);
    expect(service.reports.filter((line) => line.includes('set aside'))).toHaveLength(1);
    expect(await service.store.load(key.replace('room', 'damaged'))).not.toBeNull();
  });

  test.each([
    [
      'is not listed',
      GAMES.filter(({ id }) => id !== 'codebreaker'),
      'not have the game codebreaker',
    ],
    ['is older than it', GAMES, 'needs a newer version of codebreaker'],
  ])('a match whose game %s is void, and says why', async (_, games, why) => {
    const newer = { ...findGame('codebreaker'), version: 99 };
    const first = await service.start('a', { games: [newer, findGame('pawns')] });
    const { ann, cy } = await twoRooms(first);
    await end(first);

    const hub = await service.start('a', { games });
    const back = await resume(hub, ann);
    expect(back.view.results.isVoid).toBe(true);
    expect(back.heard).toContainEqual(expect.stringContaining(why));
    expect((await resume(hub, cy)).view.match.isOver).toBe(false);
    await back.must({ type: 'start', game: 'pawns' });
  });
});

test('an unlisted game leaves the playlist and the lobby, and the running match goes on', async () => {
  const first = await service.start();
  const [ann] = await service.gather([first], ['ann', 'bob']);
  await ann.must({ type: 'planNight', games: ['pawns', 'mafia', 'bingo'] }, { type: 'start' });
  const [cy] = await service.gather([first], ['cy'], 'lobby');
  await cy.must({ type: 'chooseGame', game: 'mafia' });
  await first.stop();

  const hub = await service.start('a', { games: GAMES.filter(({ id }) => id !== 'mafia') });
  const { view } = await resume(hub, ann);
  expect([view.night.games, view.match.isOver]).toEqual([['pawns', 'bingo'], false]);
  const dee = await service.connect(hub, 'dee');
  await dee.must({ type: 'join', room: 'lobby' });
  expect(dee.view.game).toBeNull();
});

test.each(['player', 'name', 'listing', 'node'])(
  'damaged %s records keep nobody else out',
  async (kind) => {
    const first = await service.start();
    await twoRooms(first);
    service.kill(first);
    tamper(`UPDATE contents SET value = iif(rowid % 2, '{}', '{"na') WHERE key LIKE '${kind}:%';
            UPDATE receipts SET events = '{'; UPDATE journal SET lines = '['`);

    const hub = await service.start();
    const [eve] = await service.gather([hub], ['eve']);
    expect(await eve.session.ask({ type: 'rooms' })).toMatchObject({ ok: true });
    await service.wait(5);
    expect(hub.status().isHealthy).toBe(true);
  },
);

test('a write that the store cannot take fails no other in its batch', async () => {
  const hub = await service.start();
  const { ann, cy, key } = await twoRooms(hub);
  tamper(`INSERT INTO journal SELECT NULL, key, seq + 1, 0, '{}', NULL, NULL
          FROM heads WHERE key = '${key}'`);
  const before = service.batches.length;
  const replies = await Promise.all([ann, cy].map((one) => one.run({ type: 'say', text: 'hi' })));
  expect(service.batches[before].commits).toHaveLength(2);
  expect(replies.map(({ ok }) => ok)).toEqual([false, true]);
  expect(hub.status().isHealthy).toBe(true);
});

describe('in a cluster', () => {
  beforeEach(async () => {
    await service.close();
    service = new TestService({ isShared: true });
  });

  test('a match is left to a node that has its game, and is void once there is none', async () => {
    const able = await service.start('a');
    const { ann } = await twoRooms(able);
    const other = await service.start('b', { games: [findGame('pawns')] });
    expect(await TestPlayer.connect(other, { token: ann.welcome.token })).toMatchObject({
      code: 'outdated-daemon',
    });

    service.kill(able);
    await service.wait(12);
    expect((await resume(other, ann)).view.results.isVoid).toBe(true);
  });

  test('a node that cannot show a match does not void it for one that can', async () => {
    const hubs = [
      await service.start('a'),
      await service.start('b', { games: [findGame('pawns')] }),
    ];
    const [ann] = await service.gather(hubs, ['ann', 'bob']);
    await ann.must({ type: 'start', game: 'codebreaker' });
    await service.wait(3);
    expect(ann.view.match.isOver).toBe(false);
  });

  test('members on another node are sent on from a room that is set aside', async () => {
    const { ann, bob, key } = await twoRooms(await service.start('a'));
    tamper(`UPDATE contents SET value = '' WHERE key = '${key}'`);
    const other = await service.start('b');
    await resume(other, ann);
    await service.wait(3);
    expect(bob.inbox.closedFor).toBeNull();
    expect((await resume(other, bob)).heard).toEqual([ROOM_LOST.text]);
  });
});
