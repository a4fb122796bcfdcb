import { expect, test } from '@jest/globals';
import { machines, TUI_PROGRAM } from './testing/machine.ts';
import { KEYS } from './testing/pty.ts';

const newMachine = machines();
const LARGE = { columns: 120, rows: 40 };

/** A player in a lobby, with the focus in the chat. */
async function chatting() {
  const machine = newMachine();
  const daemon = await machine.daemon();
  const ann = machine.tui(['connect', daemon.address, '--name=ann', '--room=den'], { size: LARGE });
  await ann.until(/Chat/);
  ann.type(KEYS.tab, 'my draft');
  await ann.until(/my draft/);
  return { machine, daemon, ann };
}

async function atTheMenu(env) {
  const ann = newMachine().tui([], { env });
  await ann.until(/Play with bots/);
  expect(ann.isHandedBack).toBe(false);
  return ann;
}

/** Keys typed ahead of the first prompt would leave it on the last line, where it passes for the next. */
async function atAShell() {
  const env = { PS1: 'ready$ ', NODE: process.execPath, TUI: TUI_PROGRAM };
  const shell = newMachine().inPty('/bin/sh', ['-i'], { env });
  await shell.until(/ready\$/);
  return shell;
}

test('a typed key costs at most 200 bytes, and the cursor sits at the caret', async () => {
  const { ann } = await chatting();
  const before = ann.received.length;
  ann.type('s');
  const { active } = ann.xterm.buffer;
  await ann.until(() => ann.find(/my drafts/)?.column + 9 === active.cursorX);

  expect(Buffer.byteLength(ann.received.slice(before))).toBeLessThanOrEqual(200);
  expect(active.cursorY).toBe(ann.find(/my drafts/).row);
});

test('a window that shrinks too far and grows back shows what it did, and is never cleared', async () => {
  const { ann } = await chatting();
  const before = ann.text;
  ann.resize({ columns: 50, rows: 15 });
  await ann.until(/too small/);
  ann.resize(LARGE);
  await ann.until(() => ann.text === before);

  for (const clear of ['\x1b[2J', '\x1b[3J', '\x1bc']) expect(ann.received).not.toContain(clear);
});

test('a killed daemon is a banner, and what was typed meanwhile arrives once', async () => {
  const { machine, daemon, ann } = await chatting();
  await daemon.kill();
  await ann.until(/retry|reconnect/i);
  ann.type(KEYS.enter);
  const again = await daemon.restart();
  machine.onClose(() => again.kill());
  await ann.until(/ann: my draft/);

  expect(ann.text.match(/my draft/g)).toHaveLength(1);
  expect(ann.text).toContain('online');
});

test('a taken name brings a suggestion, and an unreachable server a cause', async () => {
  const { daemon } = await chatting();
  const other = newMachine();
  const twin = other.tui(['connect', daemon.address, '--name=ann', '--room=den']);
  await twin.until(/ann2/);
  twin.type(KEYS.enter);
  await twin.until(/ann2 \(you\)/);

  await daemon.kill();
  const late = other.tui(['connect', daemon.address, '--name=bob']);
  await late.until(/Cannot reach/);

  expect(late.text).toContain(daemon.address);
});

test('with NO_COLOR and no UTF-8 locale, nothing but plain ASCII is written', async () => {
  const ann = await atTheMenu({ NO_COLOR: '1', LANG: 'C' });

  expect(ann.received).not.toMatch(/;[349]\dm|\P{ASCII}/u);
});

test.each([
  ['Ctrl-C', (ann) => ann.type(KEYS.ctrlC)],
  ['SIGTERM', (ann) => void ann.kill('SIGTERM')],
  ['SIGHUP', (ann) => void ann.kill('SIGHUP')],
])('%s hands the terminal back', async (_, interrupt) => {
  const ann = await atTheMenu();
  interrupt(ann);

  expect(await ann.exited).toBe(0);
  expect(ann.isHandedBack).toBe(true);
});

test('a crash hands the terminal back, and then says what happened', async () => {
  const bug = "process.on('SIGUSR2',()=>{throw(Error('boom'))})";
  const ann = await atTheMenu({ NODE_OPTIONS: `--import=data:text/javascript,${bug}` });

  expect(await ann.kill('SIGUSR2')).toBe(1);
  expect(ann.isHandedBack).toBe(true);
  expect(ann.text).toMatch(/^mafia-tui met a fault: boom\./);
});

test('after SIGSTOP and fg, the screen is drawn again and keys need no Enter', async () => {
  const shell = await atAShell();
  shell.type(`sh -c 'echo "pid $$."; exec "$NODE" "$TUI"'`, KEYS.enter);
  await shell.until(/Play with bots/);
  process.kill(Number(/pid (\d+)\./.exec(shell.received)[1]), 'SIGSTOP');
  await shell.until(/Stopped|suspended/);

  shell.type(String.raw`stty sane; printf '\033c'; echo was$?reset`, '\n');
  await shell.until(/was0reset/);
  shell.type('fg', KEYS.enter);
  await shell.until(/Play with bots/);
  const before = shell.text;
  shell.type(KEYS.down);
  await shell.until(() => shell.text !== before);

  expect(shell.text).not.toContain('^[');
  expect(shell.xterm.modes.bracketedPasteMode).toBe(true);
});

test('each address of a host gets time enough for a slow link', async () => {
  const probe =
    "import{getDefaultAutoSelectFamilyAttemptTimeout}from'node:net';" +
    "process.on('exit',()=>console.log(getDefaultAutoSelectFamilyAttemptTimeout()))";
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${probe}` };
  const ann = newMachine().tui(['--version'], { env });
  await ann.exited;

  expect(ann.text).toContain('2000');
});

test('Ctrl-Z gives the shell back, and fg the game, at the size that the window now has', async () => {
  const shell = await atAShell();
  const isAtPrompt = () => shell.isHandedBack && /ready\$\s*$/.test(shell.text);
  shell.type('"$NODE" "$TUI"', KEYS.enter);
  await shell.until(/Play with bots/);
  shell.type(KEYS.ctrlZ);
  await shell.until(isAtPrompt);

  shell.resize(LARGE);
  shell.type('fg', KEYS.enter);
  await shell.until(() => /Play with bots/.test(shell.text) && shell.rows[39] !== '');
  shell.type(KEYS.ctrlC);
  await shell.until(isAtPrompt);
  shell.type('echo code $?', KEYS.enter);
  await shell.until(/^code \d+/m);

  expect(shell.text).toContain('code 0');
});
