import type { QuestionCard } from '@parlor/core';
import { counted } from '@parlor/core/text';
import type { Arguments } from '@parlor/node/command-line';
import { loadFiles } from '../questions/files.ts';
import { Unreadable, type Reading, type Skipped } from '../questions/reading.ts';
import { readInIsolation } from '../questions/isolation.ts';
import type { QUESTIONS_FLAGS } from './flags.ts';

/** Shows what a match would be given, read the same way and within the same limits. */
export async function questions({
  operands,
  flags,
}: Arguments<typeof QUESTIONS_FLAGS>): Promise<void> {
  const reading = await read(operands);
  console.log(flags.json ? JSON.stringify(reading, null, 2) : report(reading));
}

async function read(paths: readonly string[]): Promise<Reading> {
  try {
    return await readInIsolation(await loadFiles(paths));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new Error(`${error.message} ${error.detail}`.trim());
  }
}

function report({ questions: cards, skipped }: Reading): string {
  const summary = `${counted(cards.length, 'question')} read, ${skipped.length} skipped.`;
  return [...cards.map(describeCard), ...skipped.map(describeSkipped), summary].join('\n\n');
}

function describeCard(card: QuestionCard, index: number): string {
  const lists = { Answer: [card.realAnswer], Also: card.alternateSpellings, Decoys: card.decoys };
  const details = Object.entries(lists)
    .filter(([, texts]) => texts.length > 0)
    .map(([label, texts]) => `   ${label}: ${texts.join(' | ')}`);
  return [`${index + 1}. ${card.questionText}`, ...details].join('\n');
}

function describeSkipped({ file, place, questionText, reason }: Skipped): string {
  return `Skipped ${file}, ${place}: ${reason}\n   ${questionText}`.trimEnd();
}
