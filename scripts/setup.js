// Installs and builds whatever is missing or out of date. Needs nothing but Node and npm.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

function changedAt(path) {
  return statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

function newestIn(folder) {
  const files = readdirSync(join(root, folder), { recursive: true });
  return Math.max(...files.map((file) => changedAt(join(folder, file))));
}

function run(doing, command, args, options) {
  console.error(`${doing}…`);
  const { status } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status === 0) return;
  console.error(`${doing} failed; the cause is above.`);
  process.exit(1);
}

function install() {
  // An outer `npm install --global` hands its flags down, and these must not inherit them.
  const flags = ['--global=false', '--location=project', '--install-links=false', '--include=dev'];
  const quiet = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  run('Installing dependencies', 'npm', ['ci', '--prefix', '.', ...flags, ...quiet], {
    shell: process.platform === 'win32',
  });
}

const isInstalled =
  existsSync(join(root, 'node_modules/esbuild')) &&
  (process.env.npm_lifecycle_event === 'prepare' ||
    changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json') - 5000);
if (!isInstalled) install();

const builtAt = Math.min(
  ...['daemon', 'tui'].map((name) => changedAt(`packages/${name}/dist/main.js`)),
  changedAt('packages/daemon/dist/web/index.html'),
  changedAt('packages/daemon/dist/sdk/index.js'),
);
const editedAt = Math.max(
  changedAt('package-lock.json'),
  changedAt('scripts/build.js'),
  changedAt('docs/add-a-game.md'),
  ...['core', 'client', 'node', 'daemon', 'tui', 'web'].map((name) =>
    newestIn(`packages/${name}/src`),
  ),
);
if (builtAt < editedAt) run('Building', process.execPath, ['scripts/build.js']);
