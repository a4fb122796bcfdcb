import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Pty } from '../../../packages/tui/e2e/testing/pty.ts';
import { arrange, gather, type Player } from '../player.ts';
import { progress } from '../progress.ts';
import { scratchFolder, startDaemon } from '../server.ts';
import { median, quantile, sum } from '../statistics.ts';
import { trial } from './trial.ts';

const TUI = fileURLToPath(new URL('../../../packages/tui/bin/mafia-tui.js', import.meta.url));
const CPU_PROBE = new URL('../cpu-probe.js', import.meta.url).href;
const STARTS = 9;
const KEY_GAP_MS = 80;

/** No part of it is on the screen beforehand, and it fits the field. */
const TYPED = 'qzjxqvkzjxwqzvkjxqzwvkjq';
const LINES = 4;

const LONG_CHAT = 1000;
const TIMED_LINES = 60;

/** The built client in a real pty, with a terminal emulator reading it. */
export const terminal = trial({
  name: 'terminal',
  keys: ['firstFrameVsNode', 'keyBytes', 'chatGrowth'],
  async run() {
    const start = await timeStarts();
    const keys = await typeInMatch();
    const chat = await hearChat();
    return {
      figures: {
        firstFrameVsNode: start.firstFrameMs / start.nodeMs,
        keyBytes: keys.bytes,
        chatGrowth: chat.lateUs / chat.earlyUs,
      },
      details: { start, 'key to paint': keys, 'CPU a chat line': chat },
    };
  },
});

function inTerminal(home: string, args: readonly string[]): Pty {
  const env = { HOME: home, XDG_CONFIG_HOME: join(home, 'config'), TMPDIR: home };
  return new Pty(process.execPath, args, {
    size: { columns: 120, rows: 40 },
    cwd: home,
    env: { ...env, TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'C.UTF-8' },
  });
}

async function timeStarts(): Promise<{ nodeMs: number; firstFrameMs: number }> {
  const home = scratchFolder();
  const node: number[] = [];
  const firstFrame: number[] = [];

  for (let round = 0; round < STARTS; round++) {
    progress('Terminal: starting', round, STARTS);
    let startedAt = performance.now();
    await inTerminal(home, ['-e', '0']).exited;
    node.push(performance.now() - startedAt);

    startedAt = performance.now();
    const tui = inTerminal(home, [TUI]);
    await tui.until(/Play with bots/);
    firstFrame.push(performance.now() - startedAt);
    await tui.kill('SIGTERM');
  }
  return { nodeMs: median(node), firstFrameMs: median(firstFrame) };
}

/** Types a lie in a running match of Bluffer, with its clock ticking. */
async function typeInMatch(): Promise<{ bytes: number; p50Ms: number; p95Ms: number }> {
  progress('Terminal: typing');
  const daemon = await startDaemon();
  const others = await gather(daemon.port, 'den', 2);
  const address = `127.0.0.1:${daemon.port}`;
  const tui = inTerminal(scratchFolder(), [TUI, 'connect', address, '--name=ann', '--room=den']);
  await others[0]?.until(({ members }) => Object.keys(members).length === 3);
  await arrange(others, { type: 'start', game: 'bluffer' });
  await tui.until(/Your turn/);

  const strokes: Stroke[] = [];
  for (let line = 0; line < LINES; line++) strokes.push(...(await typeLine(tui)));
  await tui.kill();
  await daemon.stop();

  const times = strokes.map(({ milliseconds }) => milliseconds);
  return {
    bytes: sum(strokes.map(({ bytes }) => bytes)) / strokes.length,
    p50Ms: median(times),
    p95Ms: quantile(times, 0.95),
  };
}

interface Stroke {
  /** All that is written until the next key, the clock's ticks included. */
  readonly bytes: number;
  readonly milliseconds: number;
}

async function typeLine(tui: Pty): Promise<Stroke[]> {
  const strokes: Stroke[] = [];
  for (let length = 1; length <= TYPED.length; length++) {
    const from = tui.received.length;
    const typedAt = performance.now();
    tui.type(TYPED.charAt(length - 1));
    await tui.until(() => tui.received.length > from && tui.text.includes(TYPED.slice(0, length)));
    const milliseconds = performance.now() - typedAt;

    await setTimeout(KEY_GAP_MS);
    strokes.push({ milliseconds, bytes: Buffer.byteLength(tui.received.slice(from)) });
  }

  tui.type('\x7f'.repeat(TYPED.length));
  await tui.until(() => !tui.text.includes(TYPED.slice(0, 2)));
  await setTimeout(KEY_GAP_MS);
  return strokes;
}

/** The client's CPU for a line that it hears, in a new chat and in a long one. */
async function hearChat(): Promise<{ earlyUs: number; lateUs: number }> {
  progress('Terminal: hearing chat');
  const daemon = await startDaemon();
  const speakers = await gather(daemon.port, 'den', 1);
  const connect = ['connect', `127.0.0.1:${daemon.port}`, '--name=ann', '--room=den'];
  const tui = inTerminal(scratchFolder(), [`--import=${CPU_PROBE}`, TUI, ...connect]);
  await tui.until(/Say to everyone/);
  // Typing warms up the drawing, which would otherwise make the early lines look costly.
  for (let line = 0; line < LINES; line++) await typeLine(tui);

  const earlyUs = await cpuPerLine(tui, speakers, 'early');
  for (let line = TIMED_LINES; line < LONG_CHAT; line++) await say(speakers, `filler ${line}`);
  await tui.until(new RegExp(`filler ${LONG_CHAT - 1}:`));
  const lateUs = await cpuPerLine(tui, speakers, 'late');

  await tui.kill();
  await daemon.stop();
  return { earlyUs, lateUs };
}

function say(speakers: readonly Player[], label: string): Promise<void> {
  return arrange(speakers, { type: 'say', text: `${label}: who has been quiet all day, and why?` });
}

/** Each line is awaited on the screen, so that no two share a frame. */
async function cpuPerLine(tui: Pty, speakers: readonly Player[], word: string): Promise<number> {
  const before = await cpuOf(tui);
  for (let line = 0; line < TIMED_LINES; line++) {
    await say(speakers, `${word} ${line}`);
    await tui.until(new RegExp(`${word} ${line}:`));
  }
  return ((await cpuOf(tui)) - before) / TIMED_LINES;
}

async function cpuOf(tui: Pty): Promise<number> {
  const from = tui.received.length;
  const reading = (): string | undefined => /cpuUs=(\d+);/.exec(tui.received.slice(from))?.[1];
  void tui.kill('SIGUSR2');
  await tui.until(() => reading() !== undefined);
  return Number(reading());
}
