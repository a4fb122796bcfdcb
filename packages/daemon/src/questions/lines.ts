import { isAscii, isUtf8 } from 'node:buffer';
import { decodeText, type Decoded } from './decode.ts';
import { Unreadable } from './reading.ts';

const LINE_END = /\r\n?|\n/;
/** What a wrong code page makes of Cyrillic, Greek or Chinese. */
const GARBLED = /[\xa1-\xff]{4}|\ufffd/;

export interface Lines {
  readonly lines: readonly string[];
  /** The code page that the file was taken to be in, if it is not Unicode. */
  readonly guess?: string;
}

/** The lines of a text file. Those in UTF-8 keep their letters when Excel has added others. */
export function linesOf(bytes: Uint8Array): Lines {
  const whole = decoded(bytes);
  if (isUtf8(bytes) || /^utf-[13]/i.test(whole.encoding))
    return { lines: whole.text.split(LINE_END) };

  const stored = Buffer.from(bytes)
    .toString('latin1')
    .split(LINE_END)
    .map((line) => Buffer.from(`${line}\n`, 'latin1'));
  const { text, encoding } = decoded(
    Buffer.concat(
      stored.map((line) => (isAscii(line) || !isUtf8(line) ? line : Buffer.from('\n'))),
    ),
  );
  // iconv-lite has Mac Roman as it was before the euro took the place of ¤.
  const guessed = (encoding === 'MacRoman' ? text.replaceAll('¤', '€') : text).split('\n');

  const garbled = guessed.findIndex((line) => GARBLED.test(line));
  if (garbled >= 0) {
    throw new Unreadable(`line ${garbled + 1} is in an unknown encoding. Save the file as UTF-8.`);
  }
  const lines = stored.map((line, at) =>
    isUtf8(line) ? line.toString().slice(0, -1) : (guessed[at] ?? ''),
  );
  return { lines, guess: encoding };
}

function decoded(bytes: Uint8Array): Decoded {
  const result = decodeText(bytes);
  if (result) return result;
  throw new Unreadable('it is not a JSON, CSV, TSV or xlsx file. Save it as one, in UTF-8.');
}
