import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, describe, expect, test } from '@jest/globals';
import { FakeConnection } from '../testing/fake-connection.ts';
import { FakePlatform } from '../testing/fake-platform.ts';
import { holdersOf, lobbyOf, matchOf } from '../testing/rooms.ts';
import { runLineMode } from './line-mode.ts';

let stop;
afterEach(() => stop.abort());

async function linesFor(room, name, isInteractive) {
  stop = new AbortController();
  const connection = new FakeConnection(room, name);
  const [input, output] = [new PassThrough(), new PassThrough()];
  const platform = new FakePlatform({ connect: () => connection });
  const launch = { start: 'connect', address: connection.address, name };
  const player = {
    sent: connection.sent,
    printed: '',
    async type(text) {
      input.write(text);
      await nextTurn();
    },
    after(change) {
      change();
      connection.refresh();
    },
  };
  output.on('data', (text) => (player.printed += text));
  void runLineMode({ input, output, isInteractive }, platform, launch, stop.signal);
  while (!player.printed.includes('You are in the room')) await nextTurn();
  return player;
}

describe.each([
  ['a terminal', true],
  ['a pipe', false],
])('from %s', (_, isInteractive) => {
  /** A terminal hands over nothing of a line before its Enter. */
  async function typeAcross(player, line, change) {
    if (!isInteractive) await player.type(line);
    player.after(change);
    await player.type(isInteractive ? `${line}\n` : '\n');
  }

  test.each(['get the nurse', '/say get the nurse'])('"%s" is held at dawn', async (line) => {
    const room = matchOf('mafia', 7);
    const player = await linesFor(room, holdersOf(room, 'mafia')[0], isInteractive);
    await typeAcross(player, line, () => room.wait(45));
    expect(player.sent).toEqual([]);
    expect(player.printed).toContain('! Not sent: everyone would hear it now.');
    await player.type('/send\n');
    expect(player.sent).toMatchObject([{ text: 'get the nurse' }]);
  });

  test('a late lie is not said, and the next line is', async () => {
    const room = matchOf('bluffer', 3);
    const player = await linesFor(room, 'ann', isInteractive);
    await typeAcross(player, 'a fib', () => {
      while (room.view('ann').prompt?.text) room.wait(1);
    });
    await player.type('oops\n');
    expect(player.printed).toContain('too late');
    expect(player.sent).toMatchObject([{ type: 'say', text: 'oops' }]);
  });
});

test('half a line of chat is not taken by a question that opens', async () => {
  const room = lobbyOf(3);
  const player = await linesFor(room, 'bob', false);
  await player.type('good ');
  player.after(() => room.command('ann', { type: 'start', game: 'bluffer' }));
  await player.type('luck\n');
  expect(player.sent).toMatchObject([{ type: 'say', text: 'good luck' }]);
});

test('a kicked player is told why they are out', async () => {
  const room = lobbyOf(2);
  const player = await linesFor(room, 'bob', true);
  player.after(() => room.command('ann', { type: 'kick', name: 'bob' }));
  await nextTurn();
  expect(player.printed).toContain('You were removed from friday by ann');
});
