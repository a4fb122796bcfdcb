import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { linesOf } from './line-reader.ts';

export interface LineStreams {
  readonly input: Readable;
  readonly output: Writable;
  /** A person is typing, as opposed to a script whose lines are all there from the start. */
  readonly isInteractive: boolean;
  /** Stops the echo of what is typed, until the function that it returns is called. */
  readonly hideTyping?: () => () => void;
}

/** Lines in and lines out. */
export interface Dialogue {
  readonly isInteractive: boolean;
  /** Whether the start of the line that is being read came ahead of its end. */
  readonly hasHalfLine: () => boolean;
  readonly print: (lines: readonly string[]) => void;
  /** Null once the input has ended. */
  readonly read: () => Promise<string | null>;
  readonly ask: (question: string) => Promise<string | null>;
  readonly askInSecret: (question: string) => Promise<string | null>;
}

export function openDialogue(streams: LineStreams, signal: AbortSignal): Dialogue {
  const { input, output, isInteractive, hideTyping } = streams;
  let hasHalfLine = false;
  const incoming = linesOf(input, signal, () => (hasHalfLine = true));

  function print(lines: readonly string[]): void {
    if (lines.length > 0 && output.writable) output.write(`${lines.join('\n')}\n`);
  }

  async function read(): Promise<string | null> {
    // A short line can ask for a long reply, so none is taken while replies lie unread.
    if (output.writableNeedDrain) await once(output, 'drain', { signal }).catch(() => {});

    hasHalfLine = false;
    const next = await incoming.next();
    return next.done || signal.aborted ? null : next.value;
  }

  function ask(question: string): Promise<string | null> {
    print([`? ${question}`]);
    return read();
  }

  function askInSecret(question: string): Promise<string | null> {
    const showTyping = hideTyping?.();
    return ask(question).finally(showTyping);
  }

  return { isInteractive, hasHalfLine: () => hasHalfLine, print, read, ask, askInSecret };
}
