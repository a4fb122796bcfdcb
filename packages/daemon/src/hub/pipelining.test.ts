import { afterEach, expect, test } from '@jest/globals';
import { findGame } from '@parlor/core/games';
import fc from 'fast-check';
import { BadWriteError } from '../store/store.ts';
import { TestPlayer } from './testing/test-player.ts';
import { TestService } from './testing/test-service.ts';

let service;
afterEach(() => service.close());

const say = (text) => ({ type: 'say', text });
const chatOf = ({ inbox }) => inbox.lines.filter((l) => l.kind === 'chat').map((l) => l.text);

/** A hub whose every batch first waits for `disk.before`, which may throw. */
function hubOn(disk, node = 'a', setup = {}) {
  const commit = async (batch) => {
    await disk.before?.(batch);
    service.batches.push(batch);
    return service.store.commit(batch);
  };
  return service.start(node, { ...setup, store: { ...service.store, commit } });
}

/** Holds the next batch back, until the function that this returns lets it go or fails it. */
function holdNextBatch(disk) {
  let release;
  const held = new Promise((resolve, reject) => {
    release = (error) => (error ? reject(error) : resolve());
  });
  disk.before = () => {
    disk.before = null;
    return held;
  };
  return release;
}

async function roomOn(disk, names) {
  service = new TestService();
  const hub = await hubOn(disk);
  return [hub, ...(await service.gather([hub], names))];
}

test('the steps that a room takes during a flush share the next batch', async () => {
  const disk = {};
  const [, ann, ...others] = await roomOn(disk, ['ann', 'bob', 'cy', 'dee']);
  const release = holdNextBatch(disk);
  const first = ann.run(say('one'));
  await service.settle();
  const rest = others.map((player) => player.run(say(player.welcome.name)));
  await service.settle();
  release();

  await Promise.all([first, ...rest]);
  expect(service.batches.slice(-2).map(({ commits }) => commits.length)).toEqual([1, 3]);
  expect(chatOf(ann)).toEqual(['one', 'bob', 'cy', 'dee']);
});

test('a bot whose answer is not yet on disk does not answer again', async () => {
  const remark = ({ chat }) =>
    chat.length > 0 && chat.every(({ text }) => text !== 'hello') ? 'hello' : null;
  const games = [{ ...findGame('pawns'), remark }];
  const disk = {};
  service = new TestService();
  // At this speed a flush outlasts a bot's pause, and is still not taken for hung.
  const [ann] = await service.gather([await hubOn(disk, 'a', { games, speed: 10 })], ['ann']);
  await ann.must({ type: 'addBots', count: 1 });
  await ann.must({ type: 'start', game: 'pawns' });
  await ann.must(say('hi'));

  disk.before = () => new Promise((resolve) => service.clock.after(900, resolve));
  // Each of her lines wakes the bot again, while its answer waits for the next flush.
  for (let line = 0; line < 4; line++) {
    void ann.run(say('hi'));
    await service.settle();
    await service.wait(0.45);
  }
  disk.before = null;
  await service.wait(2);
  await ann.must({ type: 'pause' });

  expect(chatOf(ann).filter((text) => text === 'hello')).toHaveLength(1);
});

test('no reply, refusal, query, welcome, stage or log tells of a step that is not on disk', async () => {
  const disk = {};
  const [hub, ann, bob, cy, dee] = await roomOn(disk, ['ann', 'bob', 'cy', 'dee']);
  const stage = await service.connect(hub, { stage: 'friday' });
  const logged = service.logged.length;
  const release = holdNextBatch(disk);
  const answered = [];
  const noting = (call) => call.finally(() => answered.push(call));

  const start = noting(ann.run({ type: 'start', game: 'pawns' }));
  await service.settle();
  const calls = [
    noting(bob.run({ type: 'sitOut' })),
    noting(cy.session.ask({ type: 'describe' })),
    noting(TestPlayer.connect(hub, { token: dee.welcome.token })),
  ];
  await service.settle();
  expect(answered).toEqual([]);
  release(new Error('disk full'));

  const [sitOut, description, back] = await Promise.all(calls);
  expect(await start).toMatchObject({ code: 'unavailable' });
  expect([sitOut, description]).toEqual([{ ok: true }, { ok: true, lines: [] }]);
  for (const { inbox } of [ann, bob, back, stage]) {
    expect(JSON.stringify([inbox.greeting, inbox.updates])).not.toContain('pawns');
  }
  expect(service.logged.slice(logged).map(({ action }) => action)).toEqual(['Player returned']);
});

test('a player who returns behind their own drop is let in, though the drop fails', async () => {
  const disk = {};
  const [hub, ann] = await roomOn(disk, ['ann', 'bob']);
  const release = holdNextBatch(disk);
  void ann.session.close('drop');
  await service.settle();
  const back = service.connect(hub, { token: ann.welcome.token });
  await service.settle();
  release(new Error('disk full'));

  await (await back).must(say('here'));
  await service.wait(2);
  expect((await back).view.members[ann.welcome.id].isAway).toBe(false);
});

test('behind a flush that hangs, moves are refused unseen, and the hub is unhealthy', async () => {
  const disk = {};
  const [hub, ann, bob] = await roomOn(disk, ['ann', 'bob']);
  const release = holdNextBatch(disk);
  const inFlight = ann.run(say('slow'));
  await service.settle();
  const queued = bob.run(say('queued'));
  await service.wait(5);
  expect(await queued).toMatchObject({ code: 'unavailable' });
  expect(await bob.run(say('late'))).toMatchObject({ code: 'unavailable' });
  expect(hub.status().isHealthy).toBe(false);

  release();
  expect(await inFlight).toEqual({ ok: true });
  await bob.must(say('after'));
  await service.wait(1);
  expect([chatOf(bob), hub.status().isHealthy]).toEqual([['slow', 'after'], true]);
});

test('a query or a refusal that waits for a flush that hangs is refused too', async () => {
  const disk = {};
  const [, ann, bob, cy] = await roomOn(disk, ['ann', 'bob', 'cy']);
  const release = holdNextBatch(disk);
  void ann.run(say('slow'));
  await service.settle();
  const codes = [];
  const calls = [
    bob.session.ask({ type: 'describe' }),
    bob.run(say('hm')),
    cy.run({ type: 'pause' }),
  ];
  for (const call of calls) void call.then(({ code }) => codes.push(code));
  await service.wait(5);
  release();

  expect(codes).toEqual(['unavailable', 'unavailable', 'unavailable']);
});

test('a move is refused too if a bot holds its room, waiting for a flush that hangs', async () => {
  const disk = {};
  const [, ann, bob] = await roomOn(disk, ['ann', 'bob']);
  await ann.must({ type: 'addBots', count: 3 }, { type: 'start', game: 'mafia' });
  const release = holdNextBatch(disk);
  void ann.run({ type: 'addTime', seconds: 30 });
  await service.settle();
  await service.wait(2.9);
  let reply;
  void bob.run({ type: 'note', text: 'hm' }).then((answer) => (reply = answer));
  await service.wait(3);

  expect(reply).toMatchObject({ code: 'unavailable' });
  release();
});

test('a laptop that sleeps during a flush does not take its store for stuck', async () => {
  const disk = {};
  const [, ann, bob] = await roomOn(disk, ['ann', 'bob']);
  const release = holdNextBatch(disk);
  const inFlight = ann.run(say('before'));
  await service.settle();
  service.clock.sleep(60_000);
  const queued = bob.run(say('after'));
  await service.wait(1);
  release();
  expect([await inFlight, await queued]).toEqual([{ ok: true }, { ok: true }]);
});

const FATES = ['lands', 'lands', 'lands', 'is slow', 'is slow', 'fails', 'has a bad write'];
const DEEDS = ['say', 'say', 'say', 'sitOut', 'queue', 'resume', 'join'];
const NAMES = ['ann', 'bob', 'cy', 'dee', 'eve', 'fay'];

async function meet(fate) {
  if (fate === 'fails') throw new Error('disk full');
  if (fate === 'has a bad write') throw new BadWriteError('too big');
  for (let turn = 0; fate === 'is slow' && turn < 3; turn++) await new Promise(setImmediate);
}

/** Resolves to the player as they end up, and adds each line that was accepted to `accepted`. */
async function live(hub, first, deeds, accepted) {
  let player = first;
  for (const [index, deed] of deeds.entries()) {
    const text = `${player.welcome.name} ${index}`;
    if (deed === 'resume') {
      const back = await TestPlayer.connect(hub, { token: player.welcome.token });
      if (back instanceof TestPlayer) player = back;
    } else if (deed === 'say') {
      if ((await player.run(say(text))).ok) accepted.push(text);
    } else {
      await player.run(deed === 'join' ? { type: 'join', room: 'friday' } : { type: deed });
    }
  }
  return player;
}

async function checkEvening(nodes, fates, scripts) {
  service = new TestService({ isShared: nodes > 1 });
  const disk = {};
  const hubs = [];
  for (const node of ['a', 'b'].slice(0, nodes)) hubs.push(await hubOn(disk, node));
  const gathered = await service.gather(hubs, NAMES);

  const accepted = [];
  const fatesLeft = [...fates];
  disk.before = () => meet(fatesLeft.pop());
  const players = await Promise.all(
    gathered.map((player, index) => live(hubs[index % nodes], player, scripts[index], accepted)),
  );
  disk.before = null;
  await service.wait(3);

  // A node that has nothing in memory shows what is on disk.
  const witness = await service.connect(await service.start('c'), {
    token: players[0].welcome.token,
  });
  expect(new Set(chatOf(witness))).toEqual(new Set(accepted));
  expect(chatOf(witness)).toHaveLength(accepted.length);
  for (const player of players) {
    expect(chatOf(player)).toEqual(chatOf(witness));
    expect(player.view.members).toMatchObject(
      Object.fromEntries(
        Object.entries(witness.view.members).map(([id, { place, ticket }]) => [
          id,
          { place, ticket },
        ]),
      ),
    );
  }
  expect(service.reports.filter((report) => !/disk full|too big/.test(report))).toEqual([]);
}

test.each([1, 2])(
  'on %i nodes whose commits fail at random, all hear just what was accepted, in the order on disk',
  async (nodes) => {
    const script = fc.array(fc.constantFrom(...DEEDS), { minLength: 4, maxLength: 8 });
    const evenings = fc.asyncProperty(
      fc.array(fc.constantFrom(...FATES), { minLength: 40, maxLength: 40 }),
      fc.array(script, { minLength: NAMES.length, maxLength: NAMES.length }),
      async (fates, scripts) => {
        await service.close();
        await checkEvening(nodes, fates, scripts);
      },
    );
    service = new TestService();
    await fc.assert(evenings, { seed: 18, numRuns: 25, endOnFailure: true });
  },
);
