import { expect, test } from '@jest/globals';
import { until } from '../../testing/until.ts';
import { heldTimers } from '../testing/held-timers.ts';
import { connectRaw } from '../testing/raw-websocket.ts';
import { daemonStarter } from '../testing/stage.ts';
import { GROUP_MILLISECONDS, GROUPS } from './ping-scheduler.ts';

const start = daemonStarter();

/** A text frame of one byte, which is engine.io's ping. */
const PING = '\x81\x012';

test('a round pings each client once, a group at a time', async () => {
  const { clock, fire } = heldTimers(GROUP_MILLISECONDS);
  const daemon = await start({ clock });
  const clients = [];
  for (let count = 0; count < 2 * GROUPS; count++) clients.push(await connectRaw(daemon.port));
  const pings = () => clients.map(({ text }) => text.split(PING).length - 1);

  for (let group = 0; group < GROUPS; group++) {
    fire();
    await Promise.all([clients[group].receives(PING), clients[group + GROUPS].receives(PING)]);
    expect(pings()).toEqual(clients.map((_, index) => (index % GROUPS <= group ? 1 : 0)));
  }
  clients[0].send('3');
  await clients[0].register('ann');
});

test('no timer runs once the last client has gone', async () => {
  const { clock, held } = heldTimers(GROUP_MILLISECONDS);
  const daemon = await start({ clock });
  const client = await connectRaw(daemon.port);
  expect(held.size).toBe(1);

  client.socket.destroy();
  await until(() => daemon.status().connections.socketio === 0);
  expect(held.size).toBe(0);
});
