import { EventEmitter, once } from 'node:events';
import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { Box, Text, useInput } from 'ink';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { draw } from './draw.ts';
import { StreamTerminal } from './stream-terminal.ts';
import { Emulator } from './testing/emulator.ts';

function Notepad({ terminal }) {
  const size = useSyncExternalStore(
    (listener) => terminal.onResize(listener),
    () => terminal.size,
  );
  const [text, setText] = useState('');
  useEffect(() => terminal.onInput((event) => setText((old) => old + event.text)), [terminal]);
  useEffect(() => terminal.placeCursor({ column: 1 + text.length, row: 1 }), [terminal, text]);
  if (text.endsWith('!')) throw new Error('Too loud');
  return (
    <Box width={size.columns} height={size.rows} borderStyle="round">
      <Text color="green">{text}</Text>
    </Box>
  );
}

async function openNotepad() {
  const size = { columns: 120, rows: 40 };
  const screen = new Emulator(size);
  const output = new PassThrough({ encoding: 'utf8' }).on(
    'data',
    (text) => void screen.write(text),
  );
  const terminal = new StreamTerminal(output, size, { hasColour: true, hasUnicode: true });
  const stop = new AbortController();
  terminal.takeOver();
  const ended = draw(terminal, () => <Notepad terminal={terminal} />, stop.signal);
  await screen.until(
    () => screen.rows[39].endsWith('╯') && screen.xterm.buffer.active.cursorY === 1,
  );
  return { screen, output, terminal, ended, stop };
}

test('a typed key appears in colour, before the cursor, for a few bytes', async () => {
  const { screen, terminal, stop } = await openNotepad();
  screen.received = '';
  terminal.feed(Buffer.from('a'));
  const { active } = screen.xterm.buffer;
  await screen.until(() => screen.rows[1].startsWith('│a') && active.cursorX === 2);

  expect(active.getLine(1).getCell(1).getFgColor()).toBe(2);
  expect(screen.received.length).toBeLessThan(120);
  stop.abort();
});

test('shrinking and growing leave no debris, and never clear the screen', async () => {
  const { screen, terminal, stop } = await openNotepad();
  const first = screen.text;
  for (const size of [
    { columns: 50, rows: 15 },
    { columns: 120, rows: 40 },
  ]) {
    screen.xterm.resize(size.columns, size.rows);
    terminal.resize(size);
    await screen.until(() => screen.rows.at(-1) === `╰${'─'.repeat(size.columns - 2)}╯`);
  }

  expect(screen.text).toBe(first);
  expect(screen.received).not.toContain('\x1b[2J');
  stop.abort();
});

test('a reader that has stalled gets the latest frame and not a backlog', async () => {
  const { screen, output, terminal, stop } = await openNotepad();
  output.pause();
  for (let count = 0; count < 200; count++) {
    terminal.show(`${String(count % 10).repeat(120)}\n`.repeat(39) + `frame ${count}`);
    await setImmediate();
  }

  expect(output.writableLength).toBeLessThan(2 * output.writableHighWaterMark);
  output.resume();
  await screen.until(/frame 199/);
  stop.abort();
});

test("a component's error is thrown, and the terminal can be handed back", async () => {
  const { screen, terminal, ended } = await openNotepad();
  terminal.setMouse(true);
  await screen.until(() => screen.xterm.modes.mouseTrackingMode !== 'none');
  terminal.feed(Buffer.from('!'));

  await expect(ended).rejects.toThrow('Too loud');
  terminal.handBack();
  await screen.until(() => screen.isHandedBack);
});

test("Ink's useInput hears whole keys one by one, a paste as text, and no mouse", async () => {
  const heard = [];
  const listening = new EventEmitter();
  function Listener() {
    useInput((input, key) => heard.push(key.upArrow ? 'up' : `${key.ctrl ? 'ctrl-' : ''}${input}`));
    useEffect(() => void listening.emit('ready'), []);
    return null;
  }
  const terminal = new StreamTerminal(new PassThrough(), { columns: 80, rows: 24 }, {});
  const stop = new AbortController();
  terminal.takeOver();
  const ready = once(listening, 'ready');
  const ended = draw(terminal, () => <Listener />, stop.signal);
  await ready;

  for (const chunk of ['a b\x1b[', 'A\x1b[<0;3;4M\x05', '\x1b[200~pasted\x1b[201~']) {
    terminal.feed(Buffer.from(chunk));
  }

  expect(heard).toEqual(['a', ' ', 'b', 'up', 'ctrl-e', 'pasted']);
  stop.abort();
  await ended;
});

test('an error in the very first render is thrown too', async () => {
  const terminal = new StreamTerminal(new PassThrough(), { columns: 80, rows: 24 }, {});
  const drawn = draw(terminal, () => <Notepad terminal={null} />, new AbortController().signal);

  await expect(drawn).rejects.toThrow(TypeError);
});
