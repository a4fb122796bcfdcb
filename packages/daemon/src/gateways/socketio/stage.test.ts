import { expect, test } from '@jest/globals';
import { readGameLog } from '../../testing/read-logs.ts';
import { connectSocket, trySocket } from '../../testing/socket-client.ts';
import { removeFolder, temporaryFolder } from '../../testing/temporary-folder.ts';
import { daemonStarter } from '../testing/stage.ts';

const start = daemonStarter();

const openStage = ({ port }, stage, more) => connectSocket(port, { protocol: 2, stage, ...more });
const tryStage = ({ port }, stage, more) => trySocket(port, { protocol: 2, stage, ...more });

async function enter({ port }, name, join = {}) {
  const client = await connectSocket(port, { protocol: 2, name });
  await client.must({ type: 'join', room: 'den', ...join });
  return client;
}

test('a stage waits for its room, keeps it open no longer than its players, and waits again', async () => {
  const daemon = await start();
  const stage = await openStage(daemon, 'DEN');
  expect(stage.view).toBeNull();

  const ann = await enter(daemon, 'ann');
  await stage.until((view) => view?.name === 'den');
  expect(Object.keys(stage.view.members)).toEqual([ann.welcome.id]);
  expect(daemon.status()).toMatchObject({ players: 1 });

  await ann.must({ type: 'leave' });
  await stage.until((view) => view === null);
  expect(daemon.status()).toMatchObject({ rooms: 0 });

  const bob = await enter(daemon, 'bob');
  await stage.until((view) => view?.host === bob.welcome.id);
});

test('a stage can do nothing, and is not in the game log', async () => {
  const daemon = await start();
  await enter(daemon, 'ann');
  const logged = readGameLog(daemon.dataDir);
  const stage = await openStage(daemon, 'den', { name: 'sly' });

  expect(await stage.run({ type: 'say', text: 'hello' })).toMatchObject({ code: 'stage' });
  expect(await stage.ask({ type: 'transfer' })).toMatchObject({ code: 'stage' });
  expect(await stage.ask({ type: 'time' })).toMatchObject({ ok: true });
  expect(readGameLog(daemon.dataDir)).toEqual(logged);
});

test("a stage sees a spectator's match, and hears only what everyone does", async () => {
  const daemon = await start();
  const ann = await enter(daemon, 'ann');
  const bob = await enter(daemon, 'bob');
  const cy = await enter(daemon, 'cy', { watch: true });
  const stage = await openStage(daemon, 'den');

  await bob.must({ type: 'mute', name: 'ann', muted: true });
  await ann.must({ type: 'say', text: 'aloud' }, { type: 'whisper', to: 'cy', text: 'psst' });
  await ann.must({ type: 'addBots', count: 4 }, { type: 'start', game: 'mafia' });
  await cy.must({ type: 'say', text: 'from the gallery' });
  await ann.must({ type: 'pause' });
  await Promise.all([stage, cy].map((each) => each.until((view) => view.clock.pausedAt !== null)));

  expect(stage.view.match).toEqual(cy.view.match);
  expect(stage.view).toMatchObject({ prompt: null, heardBy: null });
  expect(stage.received.join()).toContain('aloud');
  expect(stage.received.join()).not.toMatch(/psst|gallery|Your Role|You muted/);
});

test('a private room opens only to its code', async () => {
  const daemon = await start();
  const ann = await enter(daemon, 'ann', { private: true });

  expect(await tryStage(daemon, 'den')).toMatchObject({ code: 'private' });
  expect(await tryStage(daemon, '+AAAAA-AAAAA')).toMatchObject({ code: 'unknown-invitation' });
  expect((await openStage(daemon, ann.view.invitation.toLowerCase())).view.name).toBe('den');
});

test('a stage never learns a code that was made to keep it out', async () => {
  const daemon = await start();
  const early = await openStage(daemon, 'attic');
  const ann = await enter(daemon, 'ann');
  const byName = await openStage(daemon, 'den');
  await ann.must({ type: 'setPrivate', private: true });
  await enter(daemon, 'bob', { room: 'attic', private: true });

  const byOldCode = await openStage(daemon, ann.view.invitation);
  await ann.must({ type: 'setPrivate', private: false }, { type: 'setPrivate', private: true });

  await Promise.all([early.closed, byName.closed, byOldCode.closed]);
  expect([early, byName, byOldCode].map(({ goodbye }) => goodbye.code)).toEqual([
    'private',
    'private',
    'unknown-invitation',
  ]);
  expect(early.view).toBeNull();
  expect(byName.view.invitation).toBeNull();
  expect(byOldCode.received.join()).not.toContain(ann.view.invitation);
});

test('a stage needs the password, a proper name and protocol 2', async () => {
  const daemon = await start({ gateways: { password: 'sesame' } });
  const password = 'sesame';
  expect(await tryStage(daemon, 'den')).toMatchObject({ code: 'password' });
  expect(await tryStage(daemon, '<b>', { password })).toMatchObject({ code: 'bad-room-name' });
  expect(await tryStage(daemon, 'den', { password, protocol: 1 })).toMatchObject({ ok: false });
  expect(await tryStage(daemon, 'den', { password })).toHaveProperty('welcome');
});

test('a ban closes a stage', async () => {
  const daemon = await start({ gateways: { trustedProxies: ['127.0.0.1'] } });
  const options = { extraHeaders: { 'X-Forwarded-For': '192.0.2.7' } };
  const stage = await connectSocket(daemon.port, { protocol: 2, stage: 'den' }, options);
  await daemon.hub.operator.ban('192.0.2.7');
  await stage.closed;
  expect(stage.goodbye.code).toBe('banned');
});

test('a room has eight stages at most, before it opens and after', async () => {
  const daemon = await start();
  const stages = await Promise.all(Array.from({ length: 8 }, () => openStage(daemon, 'den')));
  expect(await tryStage(daemon, 'Den')).toMatchObject({ code: 'stages-full' });

  await enter(daemon, 'ann');
  await Promise.all(stages.map((stage) => stage.until((view) => view)));
  expect(await tryStage(daemon, 'den')).toMatchObject({ code: 'stages-full' });
});

test('after a restart a stage finds the match before any player is back', async () => {
  const dataDir = temporaryFolder();
  const first = await start({ dataDir });
  await (await enter(first, 'ann')).must({ type: 'start', game: 'codebreaker' });
  const before = await openStage(first, 'den');
  await first.stop();
  await before.closed;
  expect(before.goodbye).toBeNull();

  const second = await start({ dataDir });
  expect((await openStage(second, 'den')).view.match.game).toBe('codebreaker');
  await second.stop();
  removeFolder(dataDir);
});
