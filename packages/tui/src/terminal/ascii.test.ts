import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { abilitiesOf } from './abilities.ts';
import { toAscii } from './ascii.ts';

const COMMENTS = /\/\*[^]*?\*\/|^\s*\/\/.*$/gm;
const SYMBOLS = /[^\p{ASCII}\p{Letter}]/gu;
/** These read what players write, and show none of it. */
const READERS = /text.(answers|numbers|units)\.ts$/;

function glyphsIn(relativeFolder) {
  const folder = fileURLToPath(new URL(relativeFolder, import.meta.url));
  return readdirSync(folder, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|testing/.test(file) && !READERS.test(file))
    .flatMap((file) => {
      const code = readFileSync(join(folder, file), 'utf8').replace(COMMENTS, '');
      return Array.from(new Set(code.match(SYMBOLS)), (glyph) => ({ glyph, file }));
    });
}

test('every glyph that the screens or the games write has an ASCII stand-in', () => {
  const glyphs = [...glyphsIn('..'), ...glyphsIn('../../../core/src')];

  expect(glyphs.length).toBeGreaterThan(50);
  expect(glyphs.filter(({ glyph }) => toAscii(glyph) === '?')).toEqual([]);
});

test.each([
  [{ LANG: 'en_GB.UTF-8' }, { hasUnicode: true, hasColour: true }],
  [{ LANG: 'C.utf8', LC_ALL: 'C' }, { hasUnicode: false }],
  [{ NO_COLOR: '1' }, { hasUnicode: false, hasColour: false }],
  [{ NO_COLOR: '' }, { hasColour: true }],
])('the environment %j means %j', (environment, abilities) => {
  expect(abilitiesOf(environment, false)).toMatchObject(abilities);
});
