import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
}

/** The text of a file as editors and spreadsheets save it, or nothing if the bytes are not text. */
export function decodeText(bytes: Uint8Array): Decoded | undefined {
  const encodingEra = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC;
  const options = { encodingEra, preferSuperset: true, maxBytes: bytes.length + 1 };
  const encoding = chardet.detect(bytes, options).encoding?.replace('-SIG', '') ?? '';
  return iconv.encodingExists(encoding)
    ? { text: iconv.decode(bytes, encoding), encoding }
    : undefined;
}
