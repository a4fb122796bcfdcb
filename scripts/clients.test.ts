import { expect, test } from '@jest/globals';
import { GAMES } from '@parlor/core/games';
import { build } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

const PACKAGES = fileURLToPath(new URL('../packages', import.meta.url));
const RULES = /core\/src\/(?:games|match)\//;

async function bundle(entry, options) {
  const { metafile, outputFiles } = await build({
    absWorkingDir: PACKAGES,
    entryPoints: [entry],
    bundle: true,
    format: 'esm',
    minify: true,
    metafile: true,
    write: false,
    ...options,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  return { files: Object.keys(inputs), gzipped: gzipSync(outputFiles[0].contents).length };
}

test('the headless client bundles for a browser, small and without any rules', async () => {
  const { files, gzipped } = await bundle('client/src/index.ts', { platform: 'browser' });
  expect(files.filter((file) => RULES.test(file))).toEqual([]);
  expect(gzipped).toBeLessThan(60_000);
});

test('the terminal client reaches the rules only through replay and verify', async () => {
  const external = [
    '*/match-files.ts',
    '*/replay.tsx',
    '*.node',
    'ink',
    'ssh2',
    'socket.io-client',
  ];
  const { files } = await bundle('tui/src/cli/main.ts', { platform: 'node', external });
  expect(files).toContain('tui/src/app.tsx');
  expect(files.filter((file) => RULES.test(file))).toEqual([]);
});

test('no file of any client names a game', () => {
  // The program itself is called mafia-tui.
  const name = new RegExp(`\\b(?:${GAMES.map(({ id }) => id).join('|')})\\b(?!-tui)`, 'i');
  const naming = ['client/src', 'tui/src', 'web/src']
    .flatMap((folder) =>
      readdirSync(join(PACKAGES, folder), { recursive: true }).map((file) => join(folder, file)),
    )
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|testing/.test(file))
    .filter((file) => name.test(readFileSync(join(PACKAGES, file), 'utf8')));
  expect(naming).toEqual([]);
});
