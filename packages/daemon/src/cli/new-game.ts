import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findGame } from '@parlor/core/games';
import { isGameId } from '@parlor/core/outside';
import { causeOf, makeFolder } from '@parlor/node';
import { UsageError, type Flags } from '@parlor/node/command-line';
import { fullPath } from './flags.ts';
import type { Run } from './subcommand.ts';

/** This program's package, as seen from its bundle. */
const PACKAGE = resolve(fileURLToPath(new URL('..', import.meta.url)));

const TSCONFIG = {
  compilerOptions: {
    target: 'es2023',
    module: 'nodenext',
    types: [],
    strict: true,
    checkJs: true,
    noEmit: true,
    skipLibCheck: true,
  },
  exclude: ['**/*.test.js', 'node_modules'],
};

export const newGame: Run<Flags> = async ({ operands: [name = ''] }) => {
  const folder = fullPath(name);
  const id = basename(folder).toLowerCase().replaceAll(' ', '-');
  if (!isGameId(id)) {
    throw new UsageError(
      "A game's name is a letter and up to 31 letters, digits or dashes, such as high-card.",
    );
  }
  if (findGame(id)) throw new UsageError(`The id "${id}" is taken by a built-in game.`);

  try {
    write(folder, id);
  } catch (error) {
    throw new Error(`${folder} cannot be made: ${causeOf(error)}.`, { cause: error });
  }
  console.log(
    [
      `Made ${folder}. The rules are in game.js, and README.md is the guide.`,
      '',
      `  cd ${/^[\w./-]+$/.test(name) ? name : `"${folder}"`}`,
      '  mafia-tui play --game . --watch',
      '  game-daemon check-game .',
      '  npm test',
    ].join('\n'),
  );
};

function write(folder: string, id: string): void {
  if (existsSync(folder) && readdirSync(folder).some((name) => name !== '.git')) {
    throw new Error('it exists, and is not empty');
  }
  makeFolder(join(folder, 'node_modules'));
  for (const [name, text] of Object.entries(filesOf(id))) writeFileSync(join(folder, name), text);
  // The link that `npm install` would make, so that types and tests work at once.
  symlinkSync(PACKAGE, join(folder, 'node_modules', 'game-daemon'), 'junction');
}

function filesOf(id: string): Record<string, string> {
  const own = (path: string): string => readFileSync(join(PACKAGE, path), 'utf8');
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  const title = id.charAt(0).toUpperCase() + id.slice(1).replaceAll(/[-_]/g, ' ');
  return {
    'game.js': own('new-game/game.js').replace('GAME_ID', id).replace('GAME_TITLE', title),
    'game.test.js': own('new-game/game.test.js'),
    'README.md': own('dist/sdk/add-a-game.md'),
    'package.json': json(manifestOf(id)),
    'tsconfig.json': json(TSCONFIG),
    '.gitignore': 'node_modules/\n',
  };
}

function manifestOf(id: string): object {
  return {
    name: id,
    version: '0.1.0',
    type: 'module',
    main: './game.js',
    exports: './game.js',
    scripts: { test: 'node --test game.test.js', typecheck: 'tsc' },
    // By its path, since Parlor is not installed from a registry.
    devDependencies: { 'game-daemon': `file:${PACKAGE}`, typescript: '^7.1.2' },
  };
}
