import type { QuestionCard } from '@parlor/core';
import { cardOf, flawOf, identityOf, MAX_QUESTION_LENGTH } from './cards.ts';
import { resolveChoices } from './choices.ts';
import { decodeText } from './decode.ts';
import { readDelimited } from './delimited.ts';
import { unknownFormat } from './formats.ts';
import { readJson } from './json.ts';
import { inOneLanguage } from './languages.ts';
import { Unreadable } from './reading.ts';
import type { RawItem, QuestionFile, Reading, Skipped } from './reading.ts';

const ZIP = '504b0304';
const OLD_OFFICE = 'd0cf11e0';
const PDF = '25504446';
const CODE_FENCE = /^```\w* *$/gm;
const STARTS_AS_JSON = /^\s*(?:\{\s*"|\[\s*(?:\{|\[(?!\w+\]\])))/;

export interface Progress {
  begin(file: string): Promise<unknown>;
  /** Tells the operator of a guess that may be wrong. */
  warn(warning: string): Promise<unknown>;
}

/** Reads files into one pack. The first that cannot be read throws an `Unreadable`. */
export async function readQuestions(
  files: readonly QuestionFile[],
  progress?: Progress,
): Promise<Reading> {
  const questions: QuestionCard[] = [];
  const skipped: Skipped[] = [];
  const origins = new Map<string, string>();

  for (const file of files) {
    await progress?.begin(file.name);
    for (const item of await itemsOf(file, progress)) {
      const card = cardOf(item);
      const identity = identityOf(card);
      const origin = origins.get(identity);
      const reason = item.flaw ?? flawOf(card) ?? (origin && `a duplicate of ${origin}`);
      if (reason) {
        const questionText = card.questionText.slice(0, MAX_QUESTION_LENGTH);
        skipped.push({ file: file.name, place: item.place, questionText, reason });
      } else {
        questions.push(file.pack === undefined ? card : { ...card, pack: file.pack });
        origins.set(identity, `${file.name}, ${item.place}`);
      }
    }
  }
  return { questions, skipped };
}

async function itemsOf(file: QuestionFile, progress?: Progress): Promise<readonly RawItem[]> {
  try {
    const all = resolveChoices(await readByContent(file, progress));
    const { items, warnings } = inOneLanguage(all, file.name);
    for (const warning of warnings) await progress?.warn(warning);
    return items;
  } catch (error) {
    if (error instanceof Unreadable) throw error.within(file.name);
    if (!(error instanceof RangeError)) throw error;
    throw new Unreadable('something in it is far too long, or nests too deeply.').within(file.name);
  }
}

/** What a file holds counts for more than what it is called. */
async function readByContent(
  { name, bytes }: QuestionFile,
  progress?: Progress,
): Promise<RawItem[]> {
  const signature = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (signature === ZIP) {
    const { readWorkbook } = await import('./workbook.ts');
    return readWorkbook(bytes);
  }
  if (signature === OLD_OFFICE) {
    throw new Unreadable('it is an old xls file or has a password. Save it as plain xlsx or CSV.');
  }
  if (signature === PDF) throw unknownFormat('PDF');

  const { lines, guess } = decodeText(bytes);
  if (guess) {
    await progress?.warn(
      `${name} is not UTF-8, so it was read as ${guess}. If letters look wrong, save it as UTF-8.`,
    );
  }

  const text = lines.join('\n').replaceAll('\ufeff', '').replace(CODE_FENCE, '');
  if (text.trim() === '') throw new Unreadable('it is empty.');

  const isJson = /\.(?:nd)?json[cl]?$/i.test(name) || STARTS_AS_JSON.test(text);
  return isJson ? readJson(text) : readDelimited(text);
}
