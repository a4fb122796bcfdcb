import { subtle } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { parse } from 'node:path';
import { refuse, type QuestionCard, type Refusal, type Stock } from '@parlor/core';
import type { Suppliers } from '../hub/contract.ts';
import { loadFiles } from './files.ts';
import { BUILT_IN_PACK } from './install-paths.ts';
import { Unreadable, type QuestionFile } from './reading.ts';
import { readInIsolation } from './isolation.ts';

type Supply = readonly QuestionCard[] | Refusal;

/** The lists that these flags give a daemon. */
export function suppliersFromFlags(flags: {
  readonly questions: readonly string[];
  readonly prompts: string | null;
}): Suppliers {
  const questions = questionSupplier(flags.questions);
  const file = flags.prompts;
  if (file === null) return { questions };
  // The decoder's tables are large, and most daemons have no such file.
  return { questions, prompts: async () => (await import('./prompts.ts')).readPrompts(file) };
}

/**
 * Supplies the questions in these files and folders, or with no paths the built-in pack. Each call
 * sees the files as they are by then; they are parsed again only if their bytes have changed.
 */
export function questionSupplier(paths: readonly string[]): () => Promise<Supply> {
  if (paths.length === 0) return builtInQuestions;
  let last: { fingerprint: string; questions: readonly QuestionCard[] } | undefined;

  return oneAtATime(async () => {
    try {
      const files = (await loadFiles(paths)).map(asPack);
      const fingerprint = await fingerprintOf(files);
      if (last?.fingerprint !== fingerprint) {
        last = { fingerprint, questions: (await readInIsolation(files)).questions };
      }
      return last.questions;
    } catch (error) {
      if (error instanceof Unreadable) return refuse('unreadable-questions', error.message);
      throw error;
    }
  });
}

let builtIn: Supply | undefined;

/** A test holds the pack to what the reader would make of it, so it needs no reader's process. */
async function builtInQuestions(): Promise<Supply> {
  if (builtIn) return builtIn;
  const pack: Stock = JSON.parse(await readFile(BUILT_IN_PACK, 'utf8'));
  return (builtIn = pack.questions.map((card) => ({ ...card, pack: parse(BUILT_IN_PACK).name })));
}

/** Each file is a pack, named as the file is without its extension. */
function asPack(file: QuestionFile): QuestionFile {
  return { ...file, pack: parse(file.name).name };
}

async function fingerprintOf(files: readonly QuestionFile[]): Promise<string> {
  const digests = await Promise.all(files.map(({ bytes }) => subtle.digest('SHA-256', bytes)));
  return digests.map((digest, at) => files[at]?.name + Buffer.from(digest).toString('hex')).join();
}

/** Callers share the next run, never one under way, which may have missed an edit. */
function oneAtATime<T>(run: () => Promise<T>): () => Promise<T> {
  let idle: Promise<unknown> = Promise.resolve();
  let next: Promise<T> | undefined;

  return () => {
    if (next) return next;

    next = idle.then(() => {
      next = undefined;
      return run();
    });
    idle = Promise.allSettled([next]);
    return next;
  };
}
