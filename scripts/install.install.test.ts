import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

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

async function expectToServeThePage(programs: string) {
  const args = ['start', '--port=0', '--tbgp-port=0', '--data-dir=.'];
  const cwd = mkdtempSync(join(scratch, 'data-'));
  const daemon = spawn(join(programs, 'game-daemon'), args, {
    cwd,
    env,
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    timeout: MINUTES,
  });
  const [{ port }] = await once(daemon, 'message');
  const root = `http://127.0.0.1:${port}/`;

  const page = await (await fetch(`${root}r/den`)).text();
  const [script = 'no script'] = /assets\/[\w.-]+\.js/.exec(page) ?? [];
  const asset = await fetch(root + script);
  expect([asset.status, asset.headers.get('content-encoding')]).toEqual([200, 'gzip']);
  daemon.kill();
  await once(daemon, 'exit');
}

async function expectToWork(programs: string) {
  await expectToPlayBluffer(programs);
  await expectToServeThePage(programs);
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
  'tarballs packed from a fresh clone play a match, globally and in a project',
  async () => {
    const packed = join(scratch, 'packed');
    mkdirSync(packed);
    await run(clone, 'npm', 'pack', '-w=game-daemon', '-w=mafia-tui', '--pack-destination', packed);
    const tarballs = readdirSync(packed).map((name) => join(packed, name));
    rmSync(join(clone, 'node_modules'), { recursive: true });

    await expectToWork(await install('globally', ...tarballs));
    await expectToWork(await install('in a project', ...tarballs));
  },
  10 * MINUTES,
);

test.concurrent(
  'a git URL installed in a project plays a match',
  async () => expectToWork(await install('in a project', '--allow-git=all', gitUrl)),
  10 * MINUTES,
);

test.concurrent(
  'a git URL installed globally plays a match',
  async () => expectToWork(await install('globally', '--install-links', '--allow-git=all', gitUrl)),
  10 * MINUTES,
);
