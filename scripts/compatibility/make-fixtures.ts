// Makes a release's fixtures with that release's own built programs. They never change afterwards.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startDaemonProcess } from '../../packages/daemon/src/testing/daemon-process.ts';
import type { DaemonProcess } from '../../packages/daemon/src/testing/daemon-process.ts';
import {
  removeFolder,
  temporaryFolder,
} from '../../packages/daemon/src/testing/temporary-folder.ts';
import { Pipe } from '../../packages/tui/e2e/testing/pipe.ts';
import { moduleUsingExportsOf } from './exported-names.ts';
import { BANNED, EXPORTS, FIXTURES, TOKEN_FILE_PORT } from './fixtures.ts';
import { pack, resume, survey, unpack, type Facts, type Tokens } from './fixtures.ts';
import { openTable, play, SPEED, TABLES, type Party, type Table } from './play.ts';
import { shapesSentBy } from './shapes.ts';
import { transcribe } from './tbgp-client.ts';

/** Chance decides which shapes a match shows, so it takes many to see them all. */
const SHAPE_ROUNDS = 12;
const DAEMONS_AT_ONCE = 3;

/** The host's, before the crash. Mafia is played until its first day. */
const OPENING_MOVES: Record<string, number> = { codebreaker: 3, bluffer: 1, pawns: 2, bingo: 12 };

if (!process.argv[2]) throw new Error('Give the folder of a built checkout of a release.');
const checkout = resolve(process.argv[2]);
const release: string = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8')).version;
const program = join(checkout, 'packages/daemon/bin/game-daemon.js');
if (existsSync(join(FIXTURES, release))) throw new Error(`${release} has its fixtures already.`);

const home = temporaryFolder();
const closers: (() => unknown)[] = [() => removeFolder(home)];

function save(name: string, text: string): void {
  writeFileSync(join(FIXTURES, release, name), text);
}

async function start(dataDir?: string, args = [SPEED]): Promise<DaemonProcess> {
  const daemon = await startDaemonProcess({ program, dataDir, args });
  closers.unshift(() => daemon.stop());
  return daemon;
}

/** A whole match, which is exported and rated, and then the beginning of another. */
async function playIntoSecondMatch(port: number, table: Table): Promise<Party> {
  const party = await openTable(port, table);
  const [host] = party;
  await play(party);
  const { file } = await host.ask('export');
  writeFileSync(join(EXPORTS, `${table.game}-${release}.json`), `${JSON.stringify(file)}\n`);

  if (table.game === 'bluffer') {
    await host.must({ type: 'endNight' }, { type: 'planNight', games: ['bluffer', 'mafia'] });
  }
  for (const player of party) await player.run({ type: 'queue' });
  if (host.view?.match?.isOver) await host.must({ type: 'start' });

  if (table.game === 'mafia') await play(party, () => party.some(({ view }) => view?.prompt?.text));
  const enough = host.lastCommand + (OPENING_MOVES[table.game] ?? 0);
  await play(party, () => host.lastCommand >= enough);
  // Every other game stands still while it waits for its people.
  if (table.game === 'bingo') await host.must({ type: 'pause' });
  return party;
}

async function storeCrashedDaemon(): Promise<Tokens> {
  const daemon = await start(undefined, [SPEED, `--port=${TOKEN_FILE_PORT}`]);
  const { port, dataDir } = daemon;
  const tui = new Pipe(
    process.execPath,
    [
      join(checkout, 'packages/tui/bin/mafia-tui.js'),
      ...`connect 127.0.0.1:${port} --name una --room parlour --plain`.split(' '),
    ],
    { env: { HOME: home, XDG_CONFIG_HOME: join(home, 'config') } },
  );
  closers.unshift(() => tui.kill());
  await tui.until(/parlour/);
  tui.send('/say Remember me');
  await tui.until(/Remember me/);
  execFileSync(process.execPath, [program, 'ban', BANNED, '--data-dir', dataDir]);

  const parties = await Promise.all(TABLES.map((table) => playIntoSecondMatch(port, table)));
  // The bots make the moves that are open to them.
  await sleep(3000);
  if (parties.some(([host]) => host.view?.match?.isOver)) throw new Error('A match ended early.');
  await daemon.kill('SIGKILL');
  await tui.kill();

  pack(dataDir, release, 'data-folder');
  pack(join(home, 'config'), release, 'config-folder');
  return parties.map(([host, ...guests]) => [host.token, ...guests.map(({ token }) => token)]);
}

async function recordReopening(tokens: Tokens): Promise<void> {
  const reopen = (name: string, args?: string[]): Promise<DaemonProcess> =>
    start(unpack(release, 'data-folder', join(home, name)), args);

  const { port } = await reopen('socket');
  const facts: Facts = { tokens, found: await survey(port, await resume(port, tokens)) };
  save('facts.json', `${JSON.stringify(facts)}\n`);

  const { tbgpPort } = await reopen('tbgp', []);
  const hosts = tokens.map(([host]) => host);
  save('tbgp.txt', await transcribe(tbgpPort, hosts));
}

async function sampleShapes(): Promise<string[]> {
  const daemon = await start();
  return shapesSentBy(daemon.port).finally(() => daemon.stop());
}

async function recordShapes(): Promise<void> {
  const shapes: string[][] = [];
  for (let round = 0; round < SHAPE_ROUNDS; round++) {
    shapes.push(...(await Promise.all(Array.from({ length: DAEMONS_AT_ONCE }, sampleShapes))));
    save('shapes.txt', `${[...new Set(shapes.flat())].sort().join('\n')}\n`);
  }
}

try {
  mkdirSync(join(FIXTURES, release), { recursive: true });
  save('core-exports.ts', moduleUsingExportsOf(join(checkout, 'packages/core')));
  await recordReopening(await storeCrashedDaemon());
  await recordShapes();
  console.log(`Wrote the fixtures of ${release}.`);
} finally {
  for (const close of closers) await close();
}
