import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Unreadable } from './reading.ts';

/** Windows and the Western Mac. The other Mac code pages are rare, and draw German away from its own. */
const CANDIDATES = {
  encodingEra: chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC,
  excludeEncodings: ['mac-turkish', 'mac-iceland', 'mac-latin2', 'mac-greek'],
  preferSuperset: true,
};

const NOT_TEXT = 'it is not a JSON, CSV, TSV or xlsx file. Save it as one, in UTF-8.';
/** What a wrong code page makes of Cyrillic, Greek or Chinese, and of UTF-8. */
const GARBLED = /[\xa1-\xff]{4}|\ufffd|[ÂÃ][\xa0-\xbf]|â€/;

export interface Decoded {
  readonly lines: readonly string[];
  /** The code page that the file was taken to be in, if it is not Unicode. */
  readonly guess?: string;
}

/** The lines of a text file as editors and spreadsheets save it. It is refused, never garbled. */
export function decodeText(bytes: Uint8Array, notText = NOT_TEXT): Decoded {
  const options = { ...CANDIDATES, maxBytes: bytes.length + 1 };
  // The detector names no encoding for a text that begins like a picture, as `BMW` does.
  const encoding = chardet.detect(bytes, options).encoding?.replace('-SIG', '') ?? 'utf-8';
  if (!iconv.encodingExists(encoding)) throw new Unreadable(notText);
  const text = iconv.decode(bytes, encoding);
  if (text.includes('\0') && text.includes('\ufffd')) throw new Unreadable(notText);

  // iconv-lite has Mac Roman as it was before the euro took the place of ¤.
  const lines = (encoding === 'MacRoman' ? text.replaceAll('¤', '€') : text).split(/\r\n?|\n/);
  if (/^utf-[13]/i.test(encoding) || isUtf8(bytes)) return { lines };

  const garbled = lines.findIndex((line) => GARBLED.test(line));
  if (garbled === -1) return { lines, guess: encoding };
  throw new Unreadable(`line ${garbled + 1} is in an unknown encoding. Save the file as UTF-8.`);
}
