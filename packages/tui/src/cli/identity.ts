import { writeFileSync } from 'node:fs';
import { cleanText, counted, foldName } from '@parlor/core/text';
import { causeOf } from '@parlor/node';
import { UsageError } from '@parlor/node/command-line';
import * as z from 'zod';
import { parseAddress } from '../network/address.ts';
import { configPath } from '../local/config-folder.ts';
import { readText } from '../local/read-text.ts';
import { identitySchema, isSameServer, TokenStore, type Identity } from '../local/token-store.ts';
import { Failure, orFail, orWrongUsage, type Run } from './command.ts';

const FORMAT = 'parlor-identities';
const MAX_BYTES = 2 ** 20;
const fileSchema = z.object({ format: z.literal(FORMAT), identities: z.array(identitySchema) });

export const identity: Run = async ({ operands: [action, path = '-'], flags }) => {
  const store = new TokenStore(configPath('tokens'));
  const server = flags.server && orWrongUsage(parseAddress(flags.server)).text;
  const isNamed = ({ name }: Identity): boolean => foldName(flags.name ?? name) === foldName(name);
  const isChosen = (each: Identity): boolean =>
    isNamed(each) && isSameServer(server ?? each.server, each.server);

  switch (action) {
    case 'list':
      return console.log(
        store.list().filter(isChosen).map(describe).join('\n') || 'There are none.',
      );
    case 'export':
      return exportTo(path, store.list().filter(isChosen));
    case 'import':
      return importInto(store, (await readIdentities(path)).filter(isNamed), server);
    default:
      throw new UsageError('The actions are list, export and import.');
  }
};

function describe({ name, server }: Identity): string {
  return cleanText(`${name} on ${server}`);
}

function exportTo(path: string, identities: readonly Identity[]): void {
  if (identities.length === 0) {
    throw new Failure('There is no such identity here. "mafia-tui identity list" shows them all.');
  }
  const text = JSON.stringify({ format: FORMAT, identities }, null, 2);
  if (path === '-') return console.log(text);

  try {
    writeFileSync(path, `${text}\n`, { flag: 'wx', mode: 0o600 });
  } catch (error) {
    throw new Failure(`${path} cannot be written: ${causeOf(error)}. Name another file.`);
  }
  const count = counted(identities.length, 'identity', 'identities');
  console.log(`Saved ${count} in ${path}. Whoever holds that file can play as you.`);
}

async function readIdentities(path: string): Promise<Identity[]> {
  const text = orFail(await readText(path, MAX_BYTES));
  try {
    return fileSchema.parse(JSON.parse(text)).identities;
  } catch {
    const source = path === '-' ? 'The input' : path;
    throw new Failure(`${source} is not what "mafia-tui identity export" writes, or is cut short.`);
  }
}

/** All or none, and never over another token, which could not be got back. */
function importInto(
  store: TokenStore,
  found: readonly Identity[],
  server: string | undefined,
): void {
  if (found.length === 0) throw new Failure('The file holds no identity of that name.');
  if (server && new Set(found.map((each) => each.server)).size > 1) {
    throw new Failure('--server needs a file from one daemon. Export it again with --server.');
  }

  const identities = found.map((each) => ({ ...each, server: server ?? each.server }));
  const clash = identities.find(
    (each) => (store.find(each.server, each.name) ?? each.token) !== each.token,
  );
  if (clash) {
    const cure = `To give that one up, delete ${store.pathOf(clash.server, clash.name)}.`;
    throw new Failure(`This machine has another identity for ${describe(clash)}. ${cure}`);
  }

  for (const each of identities) {
    store.keep(each);
    console.log(`Imported ${describe(each)}.`);
  }
}
