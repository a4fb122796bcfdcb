import { diff } from '../../json/index.ts';
import { cleanText } from '../../text/index.ts';

export { deepFreeze, ensureJson } from '../../json/strict.ts';

export function ensure(condition: boolean, fault: string): asserts condition {
  if (!condition) throw new Error(fault);
}

export function ensureSame(one: unknown, other: unknown, fault: string): void {
  const change = diff(one, other);
  if (change !== undefined) throw new Error(`${fault} The difference: ${JSON.stringify(change)}`);
}

/** Says where a fault was found. */
export function within<Result>(place: string | (() => string), work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof Error)
      error.message += `\n  in ${typeof place === 'string' ? place : place()}`;
    throw error;
  }
}

/** A copy, as a store or a socket would hand it back. */
export function throughJson(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}

export function ensureReadable(text: string, what: string): void {
  ensure(text === cleanText(text), `${what} is not one clean line: ${JSON.stringify(text)}`);
  ensure(!/\bundefined\b|\bNaN\b|\[object /.test(text), `${what} has a hole in it: ${text}`);
}
