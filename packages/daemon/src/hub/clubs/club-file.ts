// A whole club as JSON. It holds no token and not the room's secret, from which deals are made.
import { isRefusal, parseOption, refuse, type AnyGame, type Refusal } from '@parlor/core';
import { MATCHES_KEPT, MAX_BARRED, MAX_CLUB_MEMBERS } from '@parlor/core/club';
import { MAX_SEASONS, REPLAYS_KEPT } from '@parlor/core/club';
import { listOf, matchFileSchema } from '@parlor/core/match';
import { clubRoleSchema, pastMatchSchema } from '@parlor/core/protocol';
import { ROOM_OPTIONS } from '@parlor/core/room';
import { librarySchema } from '@parlor/core/room/library';
import { cleanText, foldName, parseName, parseRoomName } from '@parlor/core/text';
import * as z from 'zod';

export const CLUB_FORMAT = 'parlor-club';
export const CLUB_FORMAT_VERSION = 1;
export const MAX_CLUB_FILE_BYTES = 128 * 2 ** 20;
export const FILE_TOO_LARGE = refuse(
  'too-large',
  `A club file is at most ${MAX_CLUB_FILE_BYTES / 2 ** 20} MiB.`,
);

/** What stands before the JSON when the reply to CLUBEXPORT is saved as it came. */
const TBGP_REPLY = /^SYSMSG CLUBEXPORT ACCEPTED /;
const MAX_TEXT_LENGTH = 10_000;
const MAX_MARKS = 100_000;
const LAST_TIME = Date.UTC(9999, 0);

const count = z.int().min(0).max(1e9);
const time = z.int().min(0).max(LAST_TIME);
const playerId = z.string().regex(/^[0-9a-f]{12}$/, "Expected a player's id");
const word = z.string().regex(/^[a-z][\w-]{0,63}$/i, 'Expected a name of letters and digits');
const name = z.string().refine((text) => parseName(text) === text, 'It is not a valid name');
const line = z
  .string()
  .max(MAX_TEXT_LENGTH)
  .refine((text) => text === cleanText(text), 'It holds control characters');
const options = z.record(word, z.union([line, z.number(), z.boolean()]));
const tally = z.object({ points: count, played: count, won: count });

const memberSchema = z.object({
  id: playerId,
  name,
  role: clubRoleSchema,
  /** By these the daemon that imports it knows the member's tokens. */
  tokenHashes: listOf(z.string().regex(/^[0-9a-f]{64}$/, 'Expected a SHA-256 hash'), 10),
});

const seasonSchema = z.object({
  matches: count,
  closedAt: time.nullable(),
  players: z.record(playerId, tally.extend({ name })),
});

const matchSchema = pastMatchSchema.extend({
  endedAt: time,
  game: word,
  title: line,
  headline: line,
  standings: listOf(
    pastMatchSchema.shape.standings.element.extend({ name: line, score: line }),
    MAX_CLUB_MEMBERS,
  ),
});

/** What the club keeps of its room, beside its name and members. */
export const settingsSchema = z.object({
  invitation: z
    .string()
    .regex(/^\+[0-9A-Z]{5}-[0-9A-Z]{5}$/, 'Expected an invitation code')
    .nullable(),
  isInformal: z.boolean(),
  game: word.nullable(),
  roomOptions: options,
  gameOptions: z.record(word, options),
  used: listOf(line, MAX_MARKS).readonly(),
  library: librarySchema.optional(),
});

const fileSchema = z.object({
  format: z.literal(CLUB_FORMAT),
  formatVersion: z.literal(CLUB_FORMAT_VERSION),
  name: z.string().refine((text) => parseRoomName(text) === text, "It is not a room's name"),
  settings: settingsSchema,
  members: listOf(memberSchema, MAX_CLUB_MEMBERS),
  barred: listOf(z.object({ id: playerId, name }), MAX_BARRED),
  /** The oldest first, and the open one last. */
  seasons: listOf(seasonSchema, MAX_SEASONS),
  careers: z.record(
    playerId,
    z.object({ games: z.record(word, tally), ahead: z.record(playerId, count) }),
  ),
  /** The oldest first. */
  history: listOf(matchSchema, MATCHES_KEPT),
  replays: listOf(z.object({ number: count, file: matchFileSchema }), REPLAYS_KEPT),
});

export type ClubFile = z.infer<typeof fileSchema>;

const labelSchema = z.object({ format: z.literal(CLUB_FORMAT), formatVersion: z.unknown() });

export function matchesIn({ seasons }: Pick<ClubFile, 'seasons'>): number {
  return seasons.reduce((total, { matches }) => total + matches, 0);
}

export function parseClubFile(text: string, games: readonly AnyGame[]): ClubFile | Refusal {
  if (Buffer.byteLength(text) > MAX_CLUB_FILE_BYTES) return FILE_TOO_LARGE;
  const read = readJson(text.trim().replace(TBGP_REPLY, ''));
  if (isRefusal(read)) return read;

  const label = labelSchema.safeParse(read.json);
  if (!label.success) return refuse('foreign-file', 'This is JSON, but not a Parlor club file.');
  const { formatVersion } = label.data;
  if (typeof formatVersion === 'number' && formatVersion > CLUB_FORMAT_VERSION) {
    return refuse('too-new', 'A newer Parlor wrote this club file. Update this daemon first.');
  }

  const parsed = fileSchema.safeParse(read.json);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    return damaged(`${issue?.path.join('.')}: ${issue?.message}`);
  }
  const file = parsed.data;
  const fault = rosterFault(file) ?? historyFault(file) ?? optionsFault(file, games);
  return fault === undefined ? file : damaged(fault);
}

function readJson(text: string): { json: unknown } | Refusal {
  if (text === '') return refuse('broken-file', 'The file is empty.');
  try {
    return { json: JSON.parse(text) };
  } catch {
    return refuse(
      'broken-file',
      'This is not a club file, or it is cut short: it is not valid JSON.',
    );
  }
}

function damaged(cause: string): Refusal {
  const sentence = cleanText(cause).slice(0, 300).replace(/\.$/, '');
  return refuse('broken-file', `This club file is damaged. ${sentence}.`);
}

function hasDoubles(values: readonly unknown[]): boolean {
  return new Set(values).size < values.length;
}

function rosterFault({ members, careers }: ClubFile): string | undefined {
  const ids = members.map(({ id }) => id);
  if (members.filter(({ role }) => role === 'founder').length !== 1) {
    return 'members: A club has exactly one founder';
  }
  if (hasDoubles(ids) || hasDoubles(members.map((member) => foldName(member.name)))) {
    return 'members: Two have the same id or name';
  }
  const isStray = Object.keys(careers).some((id) => !ids.includes(id));
  return isStray ? "careers: One is no member's" : undefined;
}

function historyFault({ seasons, history, replays }: ClubFile): string | undefined {
  if (
    seasons.length === 0 ||
    seasons.findIndex(({ closedAt }) => closedAt === null) !== seasons.length - 1
  ) {
    return 'seasons: The last one, and no other, must be open';
  }
  const total = matchesIn({ seasons });
  const first = Math.max(1, total - MATCHES_KEPT + 1);
  if (history.length !== total - first + 1) {
    return `history: It has ${history.length} matches, and the seasons count ${total}`;
  }
  const misplaced = history.findIndex(
    ({ number, season }, index) => number !== first + index || season > seasons.length,
  );
  if (misplaced >= 0) return `history.${misplaced}: Its number or season is out of order`;

  const numbers = replays.map(({ number }) => number);
  const isKept = (number: number): boolean =>
    number > Math.max(0, total - REPLAYS_KEPT) && number <= total;
  return numbers.every(isKept) && !hasDoubles(numbers) ? undefined : 'replays: One has no match';
}

/** Options of a game that this daemon lacks are kept for the day when it has it. */
function optionsFault({ settings }: ClubFile, games: readonly AnyGame[]): string | undefined {
  const groups = [
    { specs: ROOM_OPTIONS, values: settings.roomOptions },
    ...games.map(({ id, options }) => ({ specs: options, values: settings.gameOptions[id] ?? {} })),
  ];
  for (const { specs, values } of groups) {
    for (const [option, value] of Object.entries(values)) {
      const read = parseOption(specs, option, value);
      if (isRefusal(read)) return `settings, ${option}: ${read.message}`;
      if (read.value !== value) return `settings, ${option}: Its value is of the wrong type`;
    }
  }
  return undefined;
}
