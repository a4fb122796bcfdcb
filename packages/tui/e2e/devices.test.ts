import { expect, test } from '@jest/globals';
import { qrLines } from '@parlor/core/text';
import { connectSocket } from '../../daemon/src/testing/socket-client.ts';
import { machines } from './testing/machine.ts';

const newMachine = machines();

test('the stage invites to an empty room, and follows it into a match with no secret', async () => {
  const machine = newMachine();
  const { address, port } = await machine.daemon('--public-url=https://games.example.org');
  const stage = machine.tui(['stage', address, '--room', 'den']);
  await stage.until(/Nobody is in den yet/);
  const code = qrLines('https://games.example.org/r/den');
  await stage.until(() => code.every((line) => stage.text.includes(line)));

  const ann = await connectSocket(port, { name: 'ann' });
  await ann.must({ type: 'join', room: 'den' });
  await stage.until(/ann/);
  await ann.must({ type: 'addBots', count: 4 }, { type: 'start', game: 'mafia' });
  await stage.until(/Rankings[^]*Chat/);
  expect(stage.text).not.toMatch(/Your Role|You are (?!watching)/);

  await ann.must({ type: 'setPrivate', private: true });
  await stage.until(/That room is private/);
  expect(await stage.exited).toBe(1);
});

test('a seat moves from one line-mode client to another by a code', async () => {
  const [first, second] = [newMachine(), newMachine()];
  const { address } = await first.daemon();
  const ann = first.piped(['connect', address, '--name', 'ann', '--room', 'den']);
  ann.send('/transfer');
  const [, link] = await ann.until(/In a browser: (\S+#continue=\S+)/);

  const moved = second.piped(['connect', link]);
  moved.send('/say moved');
  await moved.until(/<ann> moved/);
  expect((await ann.finish()).stderr).toContain('somewhere else');
  expect((await moved.finish()).code).toBe(0);
});
