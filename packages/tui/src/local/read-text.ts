import { createReadStream } from 'node:fs';
import { refuse, type Refusal } from '@parlor/core';
import { causeOf } from '@parlor/node';

/** A file's text, in UTF-8 or as PowerShell saves it. `-` is standard input. */
export async function readText(path: string, maxBytes: number): Promise<string | Refusal> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > maxBytes) {
        return refuse('too-large', `${path} is too large: the limit is ${maxBytes / 2 ** 20} MiB.`);
      }
      chunks.push(chunk);
    }
  } catch (error) {
    return refuse('unreadable', `${path} cannot be read: ${causeOf(error)}.`);
  }

  const bytes = Buffer.concat(chunks);
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  return new TextDecoder(isUtf16 ? 'utf-16le' : 'utf-8').decode(bytes);
}
