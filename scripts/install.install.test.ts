import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { Machine } from '../packages/tui/e2e/testing/machine.ts';
import { enter, launchChromium, newDevice, PHONE } from '../packages/web/e2e/testing/browser.ts';

const MINUTES = 60_000;
const checkout = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'parlor-install-'));
const clone = join(scratch, 'parlor');
const gitUrl = `git+${pathToFileURL(clone).href}`;

/** As in a new shell: nothing that `npm run` added may lead back to the checkout. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(local_|global_)?prefix)|^SUITE$/.test(name),
    ),
  ),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.endsWith(join('node_modules', '.bin')))
    .join(delimiter),
  // As variables, so that they reach the installs that npm and the setup script start themselves.
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

async function run(cwd: string, command: string, ...args: string[]) {
  const { stdout } = await promisify(execFile)(command, args, { cwd, env, timeout: 8 * MINUTES });
  return stdout;
}

/** Installs into a new folder, and resolves to the folder of its programs. */
async function install(where: 'globally' | 'in a project', ...args: string[]) {
  const home = mkdtempSync(join(scratch, 'home-'));
  if (where === 'globally') {
    await run(home, 'npm', 'install', ...args, '--global', '--prefix', home);
    return join(home, 'bin');
  }
  writeFileSync(join(home, 'package.json'), '{ "private": true }');
  await run(home, 'npm', 'install', ...args);
  return join(home, 'node_modules', '.bin');
}

/** Bluffer needs the most: both programs, SQLite, the question pack and the process that reads it. */
async function expectToPlayBluffer(programs: string) {
  expect(await run(scratch, join(programs, 'game-daemon'), '--version')).toMatch(/^\d+\.\d+\.\d+/);

  const args = ['play', 'bluffer', '--plain', '--name=ann', '--speed=100'];
  const user = mkdtempSync(join(scratch, 'user-'));
  const tui = spawn(join(programs, 'mafia-tui'), args, {
    cwd: user,
    env: { ...env, XDG_CONFIG_HOME: join(user, 'config'), XDG_DATA_HOME: join(user, 'data') },
    timeout: 3 * MINUTES,
  });
  let transcript = '';
  for (const output of [tui.stdout, tui.stderr]) {
    output.on('data', (text) => {
      transcript += text;
      if (/Summary: .*ann: 0pts/.test(transcript)) tui.stdin.end();
    });
  }
  const [code] = await once(tui, 'close');

  expect(transcript.match(/The correct answer is: /g)).toHaveLength(3);
  expect(transcript).toMatch(/Summary: .*ann: 0pts/);
  expect(code).toBe(0);
}

async function startDaemon(programs: string, cwd: string, ...flags: string[]) {
  const args = ['start', '--tbgp-port=0', '--data-dir=data', ...flags];
  const daemon = spawn(join(programs, 'game-daemon'), args, {
    cwd,
    env,
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    timeout: 5 * MINUTES,
  });
  const [{ port }] = await once(daemon, 'message');
  return { daemon, port };
}

async function expectToServeThePage(programs: string) {
  const { daemon, port } = await startDaemon(
    programs,
    mkdtempSync(join(scratch, 'data-')),
    '--port=0',
  );
  const root = `http://127.0.0.1:${port}/`;

  const page = await (await fetch(`${root}r/den`)).text();
  const [script = 'no script'] = /assets\/[\w.-]+\.js/.exec(page) ?? [];
  const asset = await fetch(root + script);
  expect([asset.status, asset.headers.get('content-encoding')]).toEqual([200, 'gzip']);
  daemon.kill();
  await once(daemon, 'exit');
}

/** Follows the guide, and resolves to the game's folder. A failing step rejects. */
async function expectToMakeAGame(programs: string) {
  const home = mkdtempSync(join(scratch, 'author-'));
  const game = join(home, 'low');
  await run(home, join(programs, 'game-daemon'), 'new-game', 'low');
  await run(game, 'npm', 'install');
  await run(game, 'npm', 'run', 'typecheck', '--', '--skipLibCheck', 'false');
  await run(game, 'npm', 'test');

  const verdict = await run(game, join(programs, 'game-daemon'), 'check-game', '.');
  expect(verdict).toMatch(/checks passed\.\n$/);
  return game;
}

/** A terminal and a phone that have none of its code play it, across a crash. */
async function expectToPlayOutsideGame(programs: string, game: string) {
  const machine = new Machine();
  const tui = join(programs, 'mafia-tui');
  try {
    const { daemon, port } = await startDaemon(programs, machine.home, '--port=0', '--game', game);
    machine.onClose(() => daemon.kill());
    const joining = ['connect', `127.0.0.1:${port}`, '--room=den'];
    const host = machine.inPipe(tui, [...joining, '--name=host']);
    host.send('/sitout');
    await host.until(/den/);
    const ann = machine.inPty(tui, [...joining, '--name=ann']);
    await host.until(/ann/);
    const browser = await launchChromium();
    machine.onClose(() => browser.close());
    const bob = await newDevice(browser, port, PHONE);
    await enter(bob, '/r/den', 'bob');
    await host.until(/bob/);

    host.send('/start low');
    await ann.until(/Which number\?/);
    ann.type('2');
    await ann.until(/You picked 2/);
    daemon.kill('SIGKILL');
    await once(daemon, 'exit');
    const again = await startDaemon(programs, machine.home, `--port=${port}`, '--game', game);
    machine.onClose(() => again.daemon.kill());

    await bob.locator('.choices button:enabled', { hasText: '4' }).click();
    await bob.getByText('ann wins').first().waitFor();
    await ann.until(/ann wins/);
    host.send('/export');
    const [, path] = await host.until(/^Saved as (.*)/m);
    expect(await run(machine.home, tui, 'verify', path, '--game', game)).toContain('is verified');
  } finally {
    await machine.close();
  }
}

async function expectToWork(programs: string) {
  await expectToPlayBluffer(programs);
  await expectToServeThePage(programs);
  return programs;
}

beforeAll(async () => {
  const made = ['.git', 'node_modules', 'dist'];
  cpSync(checkout, clone, { recursive: true, filter: (path) => !made.includes(basename(path)) });
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org'];
  await run(clone, 'git', 'init');
  await run(clone, 'git', 'add', '.');
  await run(clone, 'git', ...author, 'commit', '--no-gpg-sign', '--quiet', '--message=Snapshot');
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }), 2 * MINUTES);

// Each builds Parlor from nothing, which is mostly a wait for npm, so they run side by side.
test.concurrent(
  'tarballs packed from a fresh clone play, in a project and globally, and make a game that plays',
  async () => {
    const packed = join(scratch, 'packed');
    mkdirSync(packed);
    await run(clone, 'npm', 'pack', '-w=game-daemon', '-w=mafia-tui', '--pack-destination', packed);
    const tarballs = readdirSync(packed).map((name) => join(packed, name));
    rmSync(join(clone, 'node_modules'), { recursive: true });

    await expectToWork(await install('in a project', ...tarballs));
    const programs = await expectToWork(await install('globally', ...tarballs));
    await expectToPlayOutsideGame(programs, await expectToMakeAGame(programs));
  },
  10 * MINUTES,
);

test.concurrent(
  'a git URL installed in a project plays a match, and makes a game',
  async () => {
    const programs = await install('in a project', '--allow-git=all', gitUrl);
    await expectToMakeAGame(await expectToWork(programs));
  },
  10 * MINUTES,
);

test.concurrent(
  'a git URL installed globally plays a match',
  async () => expectToWork(await install('globally', '--install-links', '--allow-git=all', gitUrl)),
  10 * MINUTES,
);
