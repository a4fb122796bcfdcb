import { isAscii, isUtf8 } from 'node:buffer';
import { decodeText } from './decode.ts';
import { Unreadable } from './reading.ts';

const NOT_TEXT = 'it is not a JSON, CSV, TSV or xlsx file. Save it as one, in UTF-8.';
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
  const whole = decodeText(bytes);
  if (whole && /^utf-[13]/i.test(whole.encoding)) return { lines: whole.text.split(LINE_END) };
  // The detector takes a text that begins with `BM` or `MZ` for a picture or a program.
  if (isUtf8(bytes)) return { lines: Buffer.from(bytes).toString().split(LINE_END) };
  if (!whole) throw new Unreadable(NOT_TEXT);

  const stored = Buffer.from(bytes)
    .toString('latin1')
    .split(LINE_END)
    .map((line) => Buffer.from(`${line}\n`, 'latin1'));
  const inDoubt = stored.map((line) => (isAscii(line) || !isUtf8(line) ? line : Buffer.from('\n')));
  const { text, encoding } = decodeText(Buffer.concat(inDoubt)) ?? whole;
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
