import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import { readPrompts } from './prompts.ts';

const folder = mkdtempSync(join(tmpdir(), 'prompts-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(bytes) {
  writeFileSync(join(folder, 'prompts.txt'), bytes);
  return readPrompts(join(folder, 'prompts.txt'));
}

const PROMPTS = ['The worst café in town', 'Why Zoë’s late, again', 'A new meaning for "synergy"'];
const TEXT = PROMPTS.join('\n');

test.each([
  ['plainly', TEXT],
  ['with a byte order mark', `\ufeff${TEXT}\n`],
  ['on Windows', iconv.encode(PROMPTS.join('\r\n'), 'windows-1252')],
  ['as UTF-16', iconv.encode(PROMPTS.join('\r\n'), 'utf-16')],
  ['with decomposed accents and old Mac line ends', PROMPTS.join('\r').normalize('NFD')],
  ['with blank lines, stray spaces and a repeat', `\n ${PROMPTS.join('\u00a0\t\n\n')}\n${TEXT}`],
  ['by a spreadsheet', PROMPTS.map((text) => `"${text.replaceAll('"', '""')}"`).join('\r\n')],
])('a prompt file saved %s reads the same', async (_, bytes) => {
  expect(await read(bytes)).toEqual(PROMPTS.map((text) => ({ text, lines: [] })));
});

test.each([
  [' \n', 'it has no prompts'],
  [`Short\n${'long '.repeat(50)}`, 'line 2 is over 200 characters'],
  ['a\n'.repeat(600_000), 'it is over the limit of 1 MB'],
  ['{\\rtf1\\ansi A prompt}', 'it is not plain text'],
  [Buffer.from('504b03041400060008000000ffd8ee00', 'hex'), 'it is not plain text'],
])('a file that cannot be played is refused with the cause (%#)', async (bytes, cause) => {
  expect((await read(bytes)).message).toContain(`Cannot read prompts.txt: ${cause}`);
});
