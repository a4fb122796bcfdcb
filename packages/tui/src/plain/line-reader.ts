import { on } from 'node:events';
import type { Readable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';

/** Far more than any answer may hold, so a longer line is still refused as too long. */
const MAX_LINE_LENGTH = 8192;

/**
 * The lines of a stream, read only as they are asked for, until it ends or `signal` aborts.
 * `onHalfLine` is called when it has to wait for the rest of one.
 */
export async function* linesOf(
  input: Readable,
  signal: AbortSignal,
  onHalfLine?: () => void,
): AsyncGenerator<string> {
  const utf8 = new StringDecoder('utf8');
  let unfinished = '';
  try {
    // Unlike the stream's own iterator, this can be given up without destroying an SSH channel.
    const options = { signal, close: ['end', 'close'], highWaterMark: 1 };
    for await (const [chunk] of on(input, 'data', options)) {
      const lines = (unfinished + utf8.write(chunk)).split('\n');
      unfinished = lines.pop()?.slice(0, MAX_LINE_LENGTH) ?? '';
      for (const line of lines) yield line.slice(0, MAX_LINE_LENGTH).trim();
      if (unfinished !== '') onHalfLine?.();
    }
  } catch {
    // An input that is aborted or breaks has ended.
    return;
  }
  if (unfinished !== '') yield unfinished.trim();
}
