import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { conformanceOf } from '../testing/conformance.ts';
import { playthroughOf } from '../testing/playthrough.ts';
import { GAMES } from './index.ts';

function pathOf(game, name = '') {
  return fileURLToPath(new URL(`${game.id}/testing/${name}`, import.meta.url));
}

/** A built-in game must have one. */
async function kitOf(game) {
  return (await import(pathOf(game, 'kit.ts'))).kit;
}

/** Like a snapshot, a missing playthrough is written, except in CI. */
function checkedInPlaythrough(game, current) {
  const path = pathOf(game, 'playthrough.txt');
  if (process.env.UPDATE_PLAYTHROUGHS || (!existsSync(path) && !process.env.CI)) {
    mkdirSync(pathOf(game), { recursive: true });
    writeFileSync(path, current);
  }
  return readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
}

const subjects = [];
for (const game of GAMES) subjects.push({ id: game.id, game, kit: await kitOf(game) });

describe.each(subjects)('$id', ({ game, kit }) => {
  test.each(conformanceOf(game, kit))('%s', (_, check) => {
    expect(check).not.toThrow();
  });

  test('the playthrough is as checked in (UPDATE_PLAYTHROUGHS=1 rewrites it)', () => {
    const current = playthroughOf(game, kit);
    expect(current).toBe(checkedInPlaythrough(game, current));
  });
});

test('every game has an id of its own, in lower-case letters', () => {
  const ids = GAMES.map(({ id }) => id);
  expect(ids.filter((id) => /^[a-z]+$/.test(id))).toEqual([...new Set(ids)]);
});
