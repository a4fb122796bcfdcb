import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** Windows and the Western Mac. The other Mac code pages are rare, and draw German away from its own. */
const CANDIDATES = {
  encodingEra: chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC,
  excludeEncodings: ['mac-turkish', 'mac-iceland', 'mac-latin2', 'mac-greek'],
  preferSuperset: true,
};

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
}

/** The text of a file as editors and spreadsheets save it, or nothing if the bytes are not text. */
export function decodeText(bytes: Uint8Array): Decoded | undefined {
  const options = { ...CANDIDATES, maxBytes: bytes.length + 1 };
  const encoding = chardet.detect(bytes, options).encoding?.replace('-SIG', '') ?? '';
  return iconv.encodingExists(encoding)
    ? { text: iconv.decode(bytes, encoding), encoding }
    : undefined;
}
