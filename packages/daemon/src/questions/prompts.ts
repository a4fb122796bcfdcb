import { refuse, type PromptCard, type Refusal } from '@parlor/core';
import { cleanText, lengthOf } from '@parlor/core/text';
import { decodeText } from './decode.ts';
import { loadBytes, naming } from './files.ts';
import { Unreadable } from './reading.ts';

const MAX_MEGABYTES = 1;
const MAX_PROMPT_LENGTH = 200;
const NOT_TEXT = 'it is not plain text. Save it as a text file, in UTF-8.';
/** A spreadsheet saves a cell so, if it holds a comma or a quote. */
const QUOTED_CELL = /^"((?:[^"]|"")*)"$/;

/** The prompts in a text file, a line each, as the file is now. */
export async function readPrompts(file: string): Promise<readonly PromptCard[] | Refusal> {
  try {
    return await naming(file, async (path) => promptsIn(await loadBytes(path, MAX_MEGABYTES)));
  } catch (error) {
    if (error instanceof Unreadable) return refuse('unreadable-prompts', error.message);
    throw error;
  }
}

function promptsIn(bytes: Uint8Array): PromptCard[] {
  const lines = decodeText(bytes, NOT_TEXT).lines.map(tidy);
  if (lines[0]?.startsWith('{\\rtf')) throw new Unreadable(NOT_TEXT);

  const long = lines.findIndex((line) => lengthOf(line) > MAX_PROMPT_LENGTH);
  if (long !== -1)
    throw new Unreadable(`line ${long + 1} is over ${MAX_PROMPT_LENGTH} characters.`);

  const prompts = [...new Set(lines)].filter((text) => text !== '');
  if (prompts.length === 0) throw new Unreadable('it has no prompts. Write one on each line.');
  return prompts.map((text) => ({ text, lines: [] }));
}

function tidy(line: string): string {
  const text = cleanText(line.replace(/\s+/g, ' ')).trim().normalize('NFC');
  return QUOTED_CELL.exec(text)?.[1]?.replaceAll('""', '"').trim() ?? text;
}
