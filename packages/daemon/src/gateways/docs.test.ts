import { expect, test } from '@jest/globals';
import { GAMES } from '@parlor/core/games';
import { commandSchema, latestQuerySchema } from '@parlor/core/protocol';
import { quickRng } from '@parlor/core/random';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { connectTbgp } from '../testing/tbgp-client.ts';
import { COMMANDS } from './tbgp/commands.ts';
import { daemonStarter } from './testing/stage.ts';

const start = daemonStarter();

const pathOf = (name) => fileURLToPath(new URL(`../../../../docs/${name}`, import.meta.url));
const read = (name) => readFileSync(pathOf(name), 'utf8');

async function runExample(name, port) {
  const args = [pathOf(`examples/${name}`), String(port)];
  expect(read(`examples/${name}`).trimEnd().split('\n').length).toBeLessThan(60);
  return promisify(execFile)(process.execPath, args, { timeout: 50_000 });
}

test("the TBGP page's transcript is what the daemon says, given the same code", async () => {
  const [, transcript] = /```transcript\n(.*?)\n```/s.exec(read('tbgp.md'));
  const lines = transcript.split('\n');
  const typed = lines.filter((line) => line.startsWith('> ')).map((line) => line.slice(2));

  const games = GAMES.map((game) => ({
    ...game,
    apply: (state, input, context) => game.apply(state, input, { ...context, rng: quickRng(1) }),
  }));
  const client = await connectTbgp((await start({ games })).tbgpPort);
  client.socket.end(typed.join('\n'));
  await client.closed;

  const replies = client.lines.map((line) =>
    /^SYSMSG (?!.*Summary)/.test(line) ? `> ${typed.shift()}\n${line}` : line,
  );
  expect(replies.join('\n').replace(/\b[\da-f]{64}\b/g, '…')).toBe(transcript);
});

test('the TBGP page lists every command as HELP does', () => {
  const page = (read('tbgp.md') + read('clubs.md')).replaceAll('\\|', '|');
  const usages = [...COMMANDS.values()].map(({ usage }) => usage);
  expect(usages.filter((usage) => !page.includes(`\`${usage}\``))).toEqual([]);
});

test('the socket.io page lists every command and query with its fields', () => {
  const rows = read('protocol.md').split('\n');
  for (const { shape } of [...commandSchema.options, ...latestQuerySchema.options]) {
    const { type, ...fields } = shape;
    const row = rows.find((line) => line.startsWith(`| \`${type.value}\``)) ?? '';
    for (const word of [type.value, ...Object.keys(fields)]) expect(row).toContain(`\`${word}`);
  }
});

test('the TBGP example bot cracks a code', async () => {
  const { stdout } = await runExample('codebreaker-bot.js', (await start({ speed: 5 })).tbgpPort);
  expect(stdout).toMatch(/^SYSMSG STARTGAME ACCEPTED Summary: robin: \d guess(es)?$/m);
  expect(stdout).not.toContain('REJECTED');
});

test('the socket.io example bot finishes a pawn race', async () => {
  const { stdout } = await runExample('pawns-bot.js', (await start({ speed: 50 })).port);
  expect(stdout).toMatch(/^robin rolled \d$/m);
  expect(stdout).toMatch(/robin: [0-3] wins?/);
});
