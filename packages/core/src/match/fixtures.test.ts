import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { GAMES } from '../games/index.ts';
import { isRefusal } from '../refusal.ts';
import { sampleRecord } from '../testing/playthrough.ts';
import { matchFileOf, parseMatchFile, verifyMatch } from './index.ts';

const FOLDER = new URL('fixtures/', import.meta.url);

function nameOf({ id, version }) {
  return `${id}-v${version}.json`;
}

/** Like a snapshot, a missing export is written, except in CI. None is ever rewritten. */
function writeMissingExport(game) {
  const path = new URL(nameOf(game), FOLDER);
  if (existsSync(path) || process.env.CI) return;

  const record = { ...sampleRecord(game), chat: [{ after: 0, from: 'ann', text: 'Bon début!' }] };
  writeFileSync(path, `${JSON.stringify(matchFileOf(game, record))}\n`);
}

GAMES.forEach(writeMissingExport);
const names = readdirSync(FOLDER).filter((name) => name.endsWith('.json'));

test('an export is kept for the current version of every game', () => {
  expect(names).toEqual(expect.arrayContaining(GAMES.map(nameOf)));
});

test.each(names)('%s still verifies', (name) => {
  const file = parseMatchFile(readFileSync(new URL(name, FOLDER), 'utf8'), GAMES);
  expect(isRefusal(file) ? file : verifyMatch(file, GAMES)).toMatchObject({ ok: true });
});
