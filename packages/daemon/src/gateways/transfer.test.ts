import { expect, test } from '@jest/globals';
import { systemClock } from '../system/clock.ts';
import { connectSocket, trySocket } from '../testing/socket-client.ts';
import { connectTbgp } from '../testing/tbgp-client.ts';
import { daemonStarter } from './testing/stage.ts';

const start = daemonStarter();

const arrive = ({ port }, auth) => connectSocket(port, { protocol: 2, ...auth });
const attempt = ({ port }, auth) => trySocket(port, { protocol: 2, ...auth });
const codeOf = async (client) => (await client.ask({ type: 'transfer' })).code;

test('a code moves a seat once, and each device keeps a token of its own', async () => {
  const daemon = await start();
  const terminal = await arrive(daemon, { name: 'ann' });
  await terminal.must({ type: 'join', room: 'den' }, { type: 'start', game: 'codebreaker' });
  const code = await codeOf(terminal);

  const phone = await arrive(daemon, { transfer: code.toLowerCase().replace('-', ' ') });
  await terminal.closed;
  expect(terminal.goodbye.code).toBe('replaced');
  expect(phone.welcome).toMatchObject({ id: terminal.welcome.id, name: 'ann' });
  expect(phone.view.prompt).toEqual(terminal.view.prompt);
  expect(phone.welcome.token).not.toBe(terminal.welcome.token);
  expect(await attempt(daemon, { transfer: code })).toMatchObject({ code: 'unknown-transfer' });

  for (const { welcome } of [terminal, phone, terminal]) {
    expect((await arrive(daemon, { token: welcome.token })).view.match.seat).toBe(0);
  }
});

test('of two devices that race for a code, one gets it', async () => {
  const daemon = await start();
  const transfer = await codeOf(await arrive(daemon, { name: 'ann' }));
  const outcomes = await Promise.all([1, 2].map(() => attempt(daemon, { transfer })));
  expect(outcomes.filter((outcome) => 'welcome' in outcome)).toHaveLength(1);
});

test('a code ends with the next one, or after five minutes', async () => {
  let late = 0;
  const daemon = await start({ clock: { ...systemClock, wall: () => systemClock.wall() + late } });
  const ann = await arrive(daemon, { name: 'ann' });
  const [first, second] = [await codeOf(ann), await codeOf(ann)];
  expect(await attempt(daemon, { transfer: first })).toMatchObject({ code: 'unknown-transfer' });

  late = 301_000;
  expect(await attempt(daemon, { transfer: second })).toMatchObject({ code: 'unknown-transfer' });
});

test('a code is no way round the password, and is not spent by trying', async () => {
  const daemon = await start({ gateways: { password: 'sesame' } });
  const transfer = await codeOf(await arrive(daemon, { name: 'ann', password: 'sesame' }));
  expect(await attempt(daemon, { transfer })).toMatchObject({ code: 'password' });
  expect(await attempt(daemon, { transfer, password: 'sesame' })).toHaveProperty('welcome');
});

test('after ten tries even the right code must wait', async () => {
  const daemon = await start();
  const transfer = await codeOf(await arrive(daemon, { name: 'ann' }));
  await Promise.all(Array.from({ length: 10 }, () => attempt(daemon, { transfer: 'AAAA-AAAA' })));
  expect(await attempt(daemon, { transfer })).toMatchObject({ code: 'too-fast' });
});

test('a seat moves to TBGP and back', async () => {
  const daemon = await start();
  const ann = await arrive(daemon, { name: 'ann' });
  const nc = await connectTbgp(daemon.tbgpPort);
  await nc.must(`RESUME ${await codeOf(ann)}`, 'TRANSFER');

  const [, transfer] = /TRANSFER ACCEPTED (\S+)/.exec(nc.lines.join('\n'));
  expect((await arrive(daemon, { transfer })).welcome.id).toBe(ann.welcome.id);
});
