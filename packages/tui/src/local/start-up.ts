import type { ChildProcess } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { refuse, type Refusal } from '@parlor/core';
import { cleanText } from '@parlor/core/text';
import { causeOf } from '@parlor/node';

const POLL_MS = 15;
const PATIENCE_MS = 60_000;

export interface StartUp<Ready> {
  /** `The daemon`. */
  readonly title: string;
  /** Undefined until the child is ready. */
  readonly check: () => Ready | undefined;
  readonly lastWords: () => string;
}

/** Waits for a child to be ready. If it ends instead, the refusal is in its own words. */
export async function awaitStartUp<Ready>(
  child: ChildProcess,
  { title, check, lastWords }: StartUp<Ready>,
): Promise<Ready | Refusal> {
  let failure = '';
  child.on('error', (error) => (failure = `${title} could not be started: ${causeOf(error)}.`));
  child.on('close', () => {
    failure ||= cleanText(lastWords()).trim() || `${title} ended as it started, without a word.`;
  });

  for (let waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
    const ready = check();
    if (ready !== undefined) return ready;
    if (failure) return refuse('not-started', failure);
    await setTimeout(POLL_MS);
  }
  child.kill();
  return refuse(
    'not-started',
    `${title} did not start within a minute. Is this machine overloaded?`,
  );
}
