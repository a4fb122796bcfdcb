import { isRefusal, type Refusal } from '@parlor/core';
import { dayOf } from '@parlor/core/club';
import { counted, listed } from '@parlor/core/text';
import { causeOf, codeOf, messageOf } from '@parlor/node';
import { UsageError, type Arguments } from '@parlor/node/command-line';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { FILE_TOO_LARGE, MAX_CLUB_FILE_BYTES } from '../hub/clubs/club-file.ts';
import type { ClubRecord } from '../hub/clubs/records.ts';
import type { ClubOperator } from '../hub/contract.ts';
import { ask } from '../ops/control-client.ts';
import { dataFile, prepareDataFolder, readDataFile, requireDatabase } from '../ops/data-folder.ts';
import { isLocked } from '../ops/folder-lock.ts';
import { fullPath, type CLUBS_FLAGS } from './flags.ts';
import { tell } from './operate.ts';
import type { Run } from './subcommand.ts';

type Flags = Arguments<typeof CLUBS_FLAGS>['flags'];

interface Action {
  /** One in [brackets] may be left out. */
  readonly operands: readonly string[];
  run(operands: readonly string[], flags: Flags): Promise<void>;
}

const ACTIONS = new Map<string, Action>([
  ['list', { operands: [], run: list }],
  ['export', { operands: ['CLUB', '[FILE]'], run: exportClub }],
  ['import', { operands: ['FILE'], run: importClub }],
  ['delete', { operands: ['CLUB'], run: deleteClub }],
  ['founder', { operands: ['CLUB', 'PLAYER'], run: nameFounder }],
]);

export const clubs: Run<typeof CLUBS_FLAGS> = async ({
  operands: [verb = 'list', ...operands],
  flags,
}) => {
  const action = ACTIONS.get(verb);
  if (!action) throw new UsageError(`clubs takes ${listed([...ACTIONS.keys()], 'or')}.`);

  const required = action.operands.filter((operand) => !operand.startsWith('['));
  if (operands.length < required.length || operands.length > action.operands.length) {
    const usage = ['clubs', verb, ...action.operands].join(' ');
    throw new UsageError(`Use it like this: ${usage}. Put quotes around a name that has spaces.`);
  }
  await action.run(operands, flags);
};

/** Does without a daemon what a running one would be asked. */
async function atRest<Result>(
  dataDir: string,
  work: (clubs: ClubOperator) => Promise<Result | Refusal>,
): Promise<Result> {
  const { withStoredClubs } = await import('./stored-clubs.ts');
  const result = await withStoredClubs(dataDir, work);
  if (isRefusal(result)) throw new Error(result.message);
  return result;
}

function isStopped(dataDir: string): boolean {
  if (isLocked(dataDir)) return false;
  requireDatabase(dataDir);
  return true;
}

async function list(_: readonly string[], { dataDir, json }: Flags): Promise<void> {
  const clubs = isStopped(dataDir)
    ? await atRest(dataDir, (stored) => stored.list())
    : (await ask(dataDir, 'clubs')).clubs;
  tell(clubs.map(describeClub).join('\n') || 'There are no clubs.', json, { clubs });
}

function describeClub({ name, founder, members, matches, season, activeAt }: ClubRecord): string {
  const size = `${counted(members, 'member')}, ${counted(matches, 'match', 'matches')}`;
  return `${name}: founder ${founder}, ${size}, season ${season}, last active ${dayOf(activeAt)}`;
}

async function exportClub(
  [club = '', name]: readonly string[],
  { dataDir, json, csv }: Flags,
): Promise<void> {
  const what = csv ?? 'json';
  const { text, warning } = isStopped(dataDir)
    ? await atRest(dataDir, (stored) => stored.export(club, what))
    : await ask(dataDir, 'exportClub', JSON.stringify([club, what]));
  if (warning) console.error(`Warning: ${warning}`);
  if (name === undefined) return console.log(text.trimEnd());

  const file = fullPath(name);
  await writeFile(file, text, { flag: 'wx', mode: 0o600 }).catch((error: unknown) => {
    const cause = codeOf(error) === 'EEXIST' ? 'it exists already' : causeOf(error);
    throw new Error(`${file} cannot be written: ${cause}.`);
  });
  tell(`Saved as ${file}.`, json, { file });
}

async function importClub([name = '']: readonly string[], { dataDir, json }: Flags): Promise<void> {
  const text = await readClubFile(fullPath(name));
  if (isLocked(dataDir)) return tell((await ask(dataDir, 'importClub', text)).message, json);

  // A folder that a daemon has used and left no database in belongs to one on PostgreSQL.
  if (readDataFile(dataDir, 'nodeId')) requireDatabase(dataDir);
  prepareDataFolder(dataDir);
  const message = await atRest(dataDir, (stored) => stored.import(text));
  tell(`${message} It is in ${dataFile(dataDir, 'database')}, for the next start.`, json);
}

async function readClubFile(file: string): Promise<string> {
  function unreadable(error: unknown): never {
    throw new Error(`${file} cannot be read: ${causeOf(error)}.`);
  }
  const facts = await stat(file).catch(unreadable);
  if (!facts.isFile()) throw new Error(`${file} is not a file.`);
  if (facts.size > MAX_CLUB_FILE_BYTES) throw new Error(FILE_TOO_LARGE.message);
  const bytes = await readFile(file).catch(unreadable);
  const { decodeText } = await import('../questions/decode.ts');
  try {
    return decodeText(bytes, 'it is not a club file.').lines.join('\n');
  } catch (error) {
    throw new Error(`${file} cannot be read: ${messageOf(error)}`, { cause: error });
  }
}

async function deleteClub(
  [club = '']: readonly string[],
  { dataDir, json, yes }: Flags,
): Promise<void> {
  if (!yes) {
    throw new UsageError(
      "This deletes the club's members, history and seasons for good. " +
        'Save it first with "clubs export", and then add --yes.',
    );
  }
  const message = isStopped(dataDir)
    ? await atRest(dataDir, (stored) => stored.delete(club))
    : (await ask(dataDir, 'deleteClub', club)).message;
  tell(message, json);
}

async function nameFounder(names: readonly string[], { dataDir, json }: Flags): Promise<void> {
  tell((await ask(dataDir, 'nameFounder', JSON.stringify(names))).message, json);
}
