import { expect, test } from '@jest/globals';
import { trySocket } from '../../testing/socket-client.ts';
import { connectTbgp } from '../../testing/tbgp-client.ts';
import { DEFAULT_LIMITS } from '../settings.ts';
import { daemonStarter, nick } from '../testing/stage.ts';
import { parseAddress } from './address.ts';
import { ArrivalLimits } from './arrival-limits.ts';
import { TrustedProxies } from './proxies.ts';

const HOME = parseAddress('192.0.2.1', 1);
const start = daemonStarter();

/** The hub behind these limits knows every token that begins with `known`. */
function limited(limits = {}) {
  const clock = { now: 0, monotonic: () => clock.now };
  const arrivals = new ArrivalLimits(
    { ...DEFAULT_LIMITS, ...limits },
    new TrustedProxies([]),
    clock,
  );
  const hub = async ({ name, token }) =>
    name || token.startsWith('known') ? { ok: true } : { ok: false, code: 'unknown-token' };
  return { clock, arrivals, signIn: (claim, from = HOME) => arrivals.signIn(from, claim, hub) };
}

async function admitted(tries, attempt) {
  const replies = await Promise.all(Array.from({ length: tries }, (_, index) => attempt(index)));
  return replies.filter((reply) => reply?.ok !== false).length;
}

test('an address registers 256 players at once and then five a second, made-up tokens or not', async () => {
  const { clock, signIn } = limited();
  expect(await admitted(300, () => signIn({ name: 'ann' }))).toBe(256);
  clock.now += 1000;
  expect(await admitted(300, (n) => signIn({ name: 'ann', token: `made-up ${n}` }))).toBe(5);
  expect((await signIn({ name: 'bob' }, parseAddress('192.0.2.2', 1))).ok).toBe(true);
});

test('a crowd behind one address comes back at once, whatever a neighbour does', async () => {
  const { signIn } = limited();
  await admitted(300, () => signIn({ name: 'ann' }));
  expect(await admitted(1000, (n) => signIn({ name: 'bob', token: `known ${n}` }))).toBe(1000);
});

test('a player comes back 20 times at once and then once a second', async () => {
  const { clock, signIn } = limited();
  expect(await admitted(50, () => signIn({ token: 'known' }))).toBe(20);
  clock.now += 3000;
  expect(await admitted(50, () => signIn({ token: 'known' }))).toBe(3);
});

test('an address connects 1,024 times at once', async () => {
  const { arrivals } = limited();
  expect(await admitted(2000, () => arrivals.connect(HOME))).toBe(1024);
});

test('a rate limit of 0 lifts them all', async () => {
  const { arrivals, signIn } = limited({ rate: 0 });
  expect(await admitted(2000, () => arrivals.connect(HOME))).toBe(2000);
  expect(await admitted(2000, () => signIn({ name: 'ann', token: 'known' }))).toBe(2000);
});

test('a loop of reconnections is told to wait, on both gateways', async () => {
  const daemon = await start({ limits: { rate: 1 } });
  const token = (await (await nick(daemon, 'ann')).send('TOKEN')).split(' ').at(-1);

  let reply;
  for (let tries = 0; tries < 25; tries++) {
    reply = await (await connectTbgp(daemon.tbgpPort)).send(`RESUME ${token}`);
  }
  expect(reply).toMatch(/^SYSMSG RESUME REJECTED Too many reconnections.* Try again in \d+ second/);
  expect(await trySocket(daemon.port, { token })).toMatchObject({ code: 'too-fast' });
});
