import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { connect, type Client, type Message } from './protocol-1-client.ts';
import { TABLES, type Party } from './play.ts';

export const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));
export const EXPORTS = fileURLToPath(
  new URL('../../packages/core/src/match/fixtures', import.meta.url),
);
export const BANNED = 'mallory';

/** A token file is kept under its daemon's address, so that daemon needs the same port again. */
export const TOKEN_FILE_PORT = 24_270;

/** By table, with the host's first. */
export type Tokens = [string, ...string[]][];

/** What the release's own daemon showed when it opened the stored data folder. */
export interface Facts {
  readonly tokens: Tokens;
  readonly found: Message;
}

export function releases(): string[] {
  return readdirSync(FIXTURES);
}

export function readFixture(release: string, name: string): string {
  return readFileSync(join(FIXTURES, release, name), 'utf8');
}

export function factsOf(release: string): Facts {
  return JSON.parse(readFixture(release, 'facts.json'));
}

export function pack(folder: string, release: string, name: string): void {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => [relative(folder, path), readFileSync(path)]);
  // A write-ahead log repeats whole pages, further apart than zip's own compression looks.
  const archive = zipSync(Object.fromEntries(files), { level: 0 });
  writeFileSync(join(FIXTURES, release, `${name}.zip.br`), brotliCompressSync(archive));
}

export function unpack(release: string, name: string, folder: string): string {
  const packed = readFileSync(join(FIXTURES, release, `${name}.zip.br`));
  const files = unzipSync(brotliDecompressSync(packed));
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true, mode: 0o700 });
    writeFileSync(join(folder, path), bytes, { mode: 0o600 });
  }
  return folder;
}

export async function resume(port: number, tokens: Tokens): Promise<Party[]> {
  const parties: Party[] = [];
  for (const [host, ...guests] of tokens) {
    const party: Party = [await connect(port, { token: host })];
    for (const token of guests) party.push(await connect(port, { token }));
    parties.push(party);
  }
  return parties;
}

/** All that the returning players can see: their rooms, their chat, the ratings and the ban. */
export async function survey(port: number, parties: readonly Party[]): Promise<Message> {
  const found: Message = {};
  for (const player of parties.flat()) found[player.name] = await seenBy(player);

  const newcomer = await connect(port, { name: 'newcomer' });
  for (const { game } of TABLES) found[game] = await newcomer.ask('leaderboard', { game });
  newcomer.close();

  found[BANNED] = await connect(port, { name: BANNED }).catch((error) => error.data.code);
  return found;
}

async function seenBy(player: Client): Promise<Message> {
  // A reply comes after every update that was sent before it.
  await player.ask('games');
  const { view, lines, lastCommand } = player;
  return structuredClone({ view, lines, lastCommand });
}
