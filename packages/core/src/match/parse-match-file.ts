import * as z from 'zod';
import type { AnyGame } from '../game.ts';
import { parseOption, withDefaults, type OptionValues } from '../options.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { schemaFault } from '../schema.ts';
import { cleanText } from '../text/index.ts';
import { MATCH_FORMAT, MATCH_FORMAT_VERSION, type MatchFile } from './match-file.ts';
import { gameAtVersion } from './match.ts';
import { seatingFault } from './seating.ts';

/** A reader can hold a file's size against this before it loads the file. */
export const MAX_MATCH_FILE_BYTES = 32 * 1024 * 1024;

/** What stands before the JSON when the reply to EXPORT is saved as it came. */
const TBGP_REPLY = /^SYSMSG (EXPORT|REPLAY) ACCEPTED /;

const count = z.int().nonnegative();
const line = z.string().refine((text) => text === cleanText(text), 'It holds control characters');
const hash = z.string().regex(/^[0-9a-f]{64}$/, 'Expected 64 hexadecimal digits');

const inputSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('act'), seat: count, action: z.unknown() }),
  z.strictObject({ type: z.literal('leave'), seat: count }),
  z.strictObject({ type: z.literal('timeout') }),
  z.strictObject({ type: z.literal('spectator'), voter: line, action: z.unknown() }),
]);

const standingSchema = z.strictObject({
  seat: count,
  rank: count,
  score: line,
  value: z.number(),
  won: z.boolean(),
  side: line.optional(),
});

/** Stops at the first bad item: a file of a million bad ones would collect a million issues. */
export function listOf<Item>(item: z.ZodType<Item>, most = Infinity): z.ZodType<Item[]> {
  return z.custom<Item[]>(Array.isArray, 'Expected a list').superRefine((items, context) => {
    if (items.length > most) return context.addIssue(`The limit is ${most}`);
    for (const [index, value] of items.entries()) {
      const issue = item.safeParse(value).error?.issues[0];
      if (issue) return context.addIssue({ ...issue, path: [index, ...issue.path] });
    }
  });
}

export const matchFileSchema: z.ZodType<MatchFile> = z.strictObject({
  format: z.literal(MATCH_FORMAT),
  formatVersion: z.literal(MATCH_FORMAT_VERSION),
  seedHash: hash,
  game: z.string(),
  gameVersion: z.int().positive(),
  opening: z.strictObject({
    names: listOf(line),
    options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
    supply: z.unknown(),
    seed: hash,
    at: z.number(),
  }),
  botSeats: listOf(count),
  moves: listOf(z.strictObject({ at: z.number(), input: inputSchema })),
  chat: listOf(z.strictObject({ after: count, from: line, text: line })),
  outcome: z.strictObject({ headline: line, standings: listOf(standingSchema) }),
  secrets: z.unknown(),
  digests: listOf(z.string()),
});

const labelSchema = z.object({ format: z.literal(MATCH_FORMAT), formatVersion: z.unknown() });

/** Reads an exported match. Whether it is true to its seed is for `verifyMatch` to say. */
export function parseMatchFile(text: string, games: readonly AnyGame[]): MatchFile | Refusal {
  const read = readJson(text);
  if (isRefusal(read)) return read;

  const label = labelSchema.safeParse(read.json);
  if (!label.success) return refuse('foreign-file', 'This is JSON, but not a Parlor match file.');
  const { formatVersion } = label.data;
  if (typeof formatVersion === 'number' && formatVersion > MATCH_FORMAT_VERSION) {
    return tooNew(`version ${formatVersion} of the match format`, MATCH_FORMAT_VERSION);
  }

  const parsed = matchFileSchema.safeParse(read.json);
  if (!parsed.success) return damaged(parsed.error);
  const file = parsed.data;

  const game = gameOfFile(file, games);
  return isRefusal(game) ? game : (openingFault(game, file) ?? chatFault(file) ?? file);
}

/** The game that can play this file again. */
export function gameOfFile(file: MatchFile, games: readonly AnyGame[]): AnyGame | Refusal {
  const game = games.find(({ id }) => id === file.game);
  if (!game) {
    const known = games.map(({ id }) => id).join(', ');
    return refuse(
      'unknown-game',
      `The game "${excerpt(file.game)}" is not one of ${known}. Load it with --game.`,
    );
  }
  if (file.gameVersion <= game.version) return gameAtVersion(game, file.gameVersion);
  return tooNew(`version ${file.gameVersion} of ${game.title}'s rules`, game.version);
}

function readJson(text: string): { json: unknown } | Refusal {
  if (text.length > MAX_MATCH_FILE_BYTES) {
    return refuse('too-large', `A match file is at most ${MAX_MATCH_FILE_BYTES / 2 ** 20} MiB.`);
  }

  // Trimming also removes a byte order mark.
  const body = text.trim().replace(TBGP_REPLY, '');
  if (body === '') return refuse('broken-file', 'The file is empty.');
  try {
    return { json: JSON.parse(body) };
  } catch (error) {
    if (!/^[{[]/.test(body)) {
      return refuse('foreign-file', 'This is not a Parlor match file, which is JSON in UTF-8.');
    }
    const cause = excerpt(error instanceof Error ? error.message : String(error));
    return refuse('broken-file', `The file is cut short or is not valid JSON: ${cause}.`);
  }
}

function openingFault(game: AnyGame, { opening }: MatchFile): Refusal | null {
  const options = withDefaults(game.options, opening.options);
  return (
    optionsFault(game, opening.options) ??
    seatingFault(game, options, opening.names.length) ??
    supplyFault(game, opening.supply)
  );
}

function optionsFault(game: AnyGame, options: OptionValues): Refusal | null {
  for (const [name, value] of Object.entries(options)) {
    const setting = parseOption(game.options, name, value);
    if (!isRefusal(setting) && setting.name === name && setting.value === value) continue;

    const written = excerpt(`${name}: ${JSON.stringify(value)}`);
    const cause = isRefusal(setting) ? setting.message : 'It is not as Parlor writes it.';
    return refuse('bad-option', `The file has an illegal option (${written}). ${cause}`);
  }
  return null;
}

function supplyFault(game: AnyGame, supply: unknown): Refusal | null {
  const fault = schemaFault(game.supplier?.schema ?? z.null(), supply);
  return fault && damagedAt(['opening', 'supply', ...fault.path].join('.'), fault.message);
}

function chatFault({ chat, moves }: MatchFile): Refusal | null {
  const stray = chat.findIndex(
    ({ after }, index) => after > moves.length || after < (chat[index - 1]?.after ?? 0),
  );
  return stray < 0 ? null : damagedAt(`chat.${stray}`, 'The line is out of order');
}

function tooNew(what: string, known: number): Refusal {
  return refuse('newer-file', `The file needs ${what}, and this Parlor has ${known}. Update it.`);
}

function damaged({ issues: [issue] }: z.ZodError): Refusal {
  const path = issue?.path.join('.');
  return damagedAt(path || 'its top level', issue?.message ?? 'Invalid input');
}

function damagedAt(place: string, cause: string): Refusal {
  return refuse('broken-file', `The file is damaged at ${excerpt(place)}. ${excerpt(cause)}.`);
}

const EXCERPT_LENGTH = 120;

/** A file's own words, made safe and short enough for a message. */
function excerpt(text: string): string {
  return cleanText(text.slice(0, EXCERPT_LENGTH)) + (text.length > EXCERPT_LENGTH ? '…' : '');
}
