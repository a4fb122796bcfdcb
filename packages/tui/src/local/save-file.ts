import { writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { refuse, type Refusal } from '@parlor/core';
import { causeOf, codeOf } from '@parlor/node';

/** Writes `name`, or else `name-2` and so on. The name may be a server's words, so it is tamed. */
export async function saveNewFile(
  folder: string,
  name: string,
  content: string,
): Promise<string | Refusal> {
  const { name: stem, ext } = parse(name.replace(/[^\p{L}\p{N}_.-]+|^\.+/gu, '-'));
  for (let number = 1; ; number++) {
    const path = join(folder, number === 1 ? stem + ext : `${stem}-${number}${ext}`);
    try {
      await writeFile(path, content, { flag: 'wx' });
      return path;
    } catch (error) {
      if (codeOf(error) === 'EEXIST') continue;
      return refuse('not-saved', `${path} cannot be written: ${causeOf(error)}.`);
    }
  }
}
