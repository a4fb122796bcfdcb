import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import { cellFormatter } from './cell-formats.ts';
import { Unreadable } from './reading.ts';

const MAX_INFLATED_MEGABYTES = 200;

/**
 * Packs a workbook anew for the xlsx library, which inflates whatever it is given and gives no
 * number formats: uncompressed, of a checked size, and with formatted numbers written out as text.
 */
export function repacked(bytes: Uint8Array): Buffer {
  const parts = inflate(bytes);
  const xmlOf = (name: string): string => strFromU8(parts[name] ?? new Uint8Array());
  const formatted = cellFormatter(xmlOf('xl/styles.xml'), xmlOf('xl/workbook.xml'));

  for (const name of Object.keys(parts)) {
    if (name.startsWith('xl/worksheets/')) parts[name] = strToU8(formatted(xmlOf(name)));
  }
  const { buffer, byteOffset, length } = zipSync(parts, { level: 0 });
  return Buffer.from(buffer, byteOffset, length);
}

/** A part never grows past the size that it declares, so the sum of those is a true bound. */
function inflate(bytes: Uint8Array): Unzipped {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.(?:xml|rels)$/.test(name)) return false;

      total += Math.max(size, originalSize);
      if (total <= MAX_INFLATED_MEGABYTES * 1024 * 1024) return true;
      throw new Unreadable(`it unpacks to over the limit of ${MAX_INFLATED_MEGABYTES} MB.`);
    },
  });
}
