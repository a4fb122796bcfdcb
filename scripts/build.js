// Bundles both programs, the SDK and the web page into packages/*/dist. Name packages to build only those.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const packages = fileURLToPath(new URL('../packages', import.meta.url));

const BUILT_FILE = /\.(?:js|css|svg|woff2|gz)$/;

/** Ink imports its devtools, and with them a large optional package, even in production. */
const withoutDevtools = {
  name: 'without-devtools',
  setup(bundler) {
    bundler.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' }));
  },
};

/** Each exports one function, and loads Unicode's tables for it, which a first frame never needs. */
const LAZY_PACKAGES = /^(?:string-width|unhomoglyph)$/;

/** Runs those packages at their function's first call. */
const lazyText = {
  name: 'lazy-text',
  setup(bundler) {
    bundler.onResolve({ filter: LAZY_PACKAGES, namespace: 'file' }, ({ path, resolveDir }) => ({
      // Importers may have different versions, so each gets its own.
      path: `${path} for ${basename(resolveDir)}`,
      namespace: 'lazy',
      pluginData: { name: path, resolveDir },
    }));
    bundler.onLoad({ filter: /./, namespace: 'lazy' }, ({ pluginData: { name, resolveDir } }) => ({
      contents: `let run;
        const exported = (module) => module.default ?? module;
        export default (...given) => (run ??= exported(require('${name}')))(...given);`,
      resolveDir,
    }));
  },
};

const programs = {
  daemon: {
    entryPoints: {
      main: 'src/cli/main.ts',
      'question-worker': 'src/questions/worker.ts',
      'store-worker': 'src/store/sqlite/worker.ts',
    },
  },
  tui: {
    entryPoints: { main: 'src/cli/main.ts' },
    // Optional native add-ons of ssh2 and ws, which both work without.
    external: ['*.node', 'cpu-features', 'bufferutil', 'utf-8-validate'],
    // Given `fetch`, Yoga loads all of Node's HTTP client to read its own inlined WebAssembly.
    define: { 'process.env.NODE_ENV': '"production"', fetch: 'undefined' },
    alias: { 'widest-line': './src/terminal/widest-line.ts' },
    inject: ['./src/terminal/lazy-segmenter.ts'],
    plugins: [withoutDevtools, lazyText],
    minifyWhitespace: true,
    minifySyntax: true,
    banner: {
      js:
        "import { createRequire as bundleRequire } from 'node:module';" +
        'const require = bundleRequire(import.meta.url), __dirname = import.meta.dirname;',
    },
  },
};

/** Swaps files in one at a time, so that none is ever read half written. */
function publish(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const { path, contents } of files) {
    const draft = join(folder, `.${process.pid}.draft`);
    writeFileSync(draft, contents);
    renameSync(draft, path);
  }
  const current = new Set(files.map(({ path }) => basename(path)));
  const stale = readdirSync(folder).filter((name) => BUILT_FILE.test(name) && !current.has(name));
  for (const name of stale) rmSync(join(folder, name), { force: true });
}

async function bundle(name) {
  const root = join(packages, name);
  const { dependencies = {} } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const { outputFiles } = await build({
    absWorkingDir: root,
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    write: false,
    logLevel: 'warning',
    // A devDependency is bundled. openskill is one: its hundreds of files would slow every start.
    external: Object.keys(dependencies),
    ...programs[name],
  });
  publish(join(root, 'dist'), outputFiles);
}

/** The daemon serves the page, so it goes into that package. Asset names carry a content hash. */
async function bundlePage() {
  const source = join(packages, 'web/src');
  const folder = join(packages, 'daemon/dist/web');
  const { outputFiles } = await build({
    absWorkingDir: source,
    entryPoints: ['main.tsx', 'style.css', 'icon.svg'],
    entryNames: '[name]-[hash]',
    outdir: join(folder, 'assets'),
    loader: { '.svg': 'copy', '.woff2': 'file' },
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: ['safari16', 'chrome111', 'firefox115'],
    write: false,
    logLevel: 'warning',
  });
  const gzipped = outputFiles.map(({ path, contents }) => ({
    path: `${path}.gz`,
    contents: gzipSync(contents, { level: 9 }),
  }));
  publish(join(folder, 'assets'), [...outputFiles, ...gzipped]);

  let contents = readFileSync(join(source, 'index.html'), 'utf8');
  for (const hashed of outputFiles.map(({ path }) => basename(path))) {
    // Relative, so that the page works under a proxy's path prefix.
    const plain = RegExp(`/?assets/${hashed.replace(/-\w+\./, '\\.')}`);
    contents = contents.replace(plain, `assets/${hashed}`);
  }
  publish(folder, [{ path: join(folder, 'index.html'), contents }]);
}

/** Both programs load games, so each gets a copy. It holds its dependencies, and runs anywhere. */
async function bundleSdk() {
  const { outputFiles } = await build({
    absWorkingDir: packages,
    entryPoints: { index: 'core/src/sdk/index.ts', hook: 'node/src/sdk-hook.ts' },
    outdir: 'sdk',
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    write: false,
    logLevel: 'warning',
  });
  const guide = {
    path: 'add-a-game.md',
    contents: readFileSync(join(packages, '../docs/add-a-game.md')),
  };
  for (const [name, files] of [
    ['daemon', [...outputFiles, guide]],
    ['tui', outputFiles],
  ]) {
    const folder = join(packages, name, 'dist/sdk');
    publish(
      folder,
      files.map(({ path, contents }) => ({ path: join(folder, basename(path)), contents })),
    );
  }
}

async function declareSdk() {
  const tsc = join(packages, '../node_modules/typescript/bin/tsc');
  await promisify(execFile)(process.execPath, [
    tsc,
    '-p',
    join(packages, 'core/tsconfig.sdk.json'),
  ]);
}

const builders = { web: bundlePage, sdk: () => Promise.all([bundleSdk(), declareSdk()]) };
const named = process.argv.slice(2);
const wanted = named.length > 0 ? named : Object.keys({ ...programs, ...builders });
await Promise.all(wanted.map((name) => (builders[name] ?? bundle)(name)));
