import * as z from 'zod';
import { MAX_ADDED_SECONDS, MAX_BOTS, MAX_PLAYLIST_LENGTH } from '../limits.ts';
import { picksSchema, playlistSchema } from './nights.ts';
import { clubCommands, clubQueries } from './clubs.ts';

// Schemas check shape. What the words may be is the room's business, which refuses in its own terms.
const words = z.string();

function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

const roomCommands = [
  /** Answers the open prompt: `choose` with a choice's key, `write` with free text. */
  command('choose', { prompt: words, choice: words }),
  command('write', { prompt: words, text: words }),
  /** Refused if others would hear it than `audience`: the view's, or its `heardBy`, as it was begun. */
  command('say', { text: words, audience: words.optional() }),
  command('whisper', { to: words, text: words }),
  command('mute', { name: words, muted: z.boolean() }),
  /** Takes a place at the end of the lobby queue. */
  command('queue', {}),
  command('sitOut', {}),
  command('leave', {}),
  /** Adds to a list, such as `questions`. `values` follow the fields that `packs` gives. */
  command('addItem', { list: words, values: z.array(words) }),
  command('withdrawItem', { number: z.int() }),
  ...clubCommands,
  /** Private, and kept for the running match. `erase` counts the notes from 1. */
  command('note', { text: words }),
  command('erase', { number: z.int() }),
  /** Without a mark, it takes theirs off. */
  command('mark', { name: words, mark: words.optional() }),
  command('will', { text: words }),
  /** Plays out a match in which only bots still play. */
  command('skip', {}),

  // The moderator's commands.
  command('next', {}),
  command('setClocks', { on: z.boolean() }),

  // The host's commands.
  command('chooseGame', { game: words }),
  command('set', { option: words, value: z.union([words, z.number(), z.boolean()]) }),
  command('addBots', { count: z.int().min(1).max(MAX_BOTS) }),
  /** Without a name, the bot that came last. */
  command('removeBot', { name: words.optional() }),
  /** With a game, chooses it first. */
  command('start', { game: words.optional() }),
  command('callOff', {}),
  command('kick', { name: words }),
  command('handOver', { name: words }),
  command('setPrivate', { private: z.boolean() }),
  command('moderate', { on: z.boolean() }),
  command('pause', {}),
  command('unpause', {}),
  command('addTime', { seconds: z.int().min(1).max(MAX_ADDED_SECONDS) }),
  /** Lets a bot play for someone whose connection has dropped, until they are back. */
  command('standIn', { name: words }),
  command('planNight', { games: z.array(words).min(1).max(MAX_PLAYLIST_LENGTH) }),
  command('endNight', {}),
  /** `planNight`, for entries with options and packs of their own. */
  command('beginNight', { entries: playlistSchema }),
  /** Without a name, the last night that was played. */
  command('repeatNight', { name: words.optional() }),
  command('saveNight', { name: words, entries: playlistSchema.optional() }),
  command('forgetNight', { name: words }),
  /** Without a list, the chosen game's. */
  command('pickPacks', { list: words.optional(), packs: picksSchema }),
  command('withdrawItemsBy', { name: words }),
] as const;

const joinCommands = [
  /** `room` is a name or an invitation code. `private` applies if this creates the room. */
  command('join', { room: words, watch: z.boolean().optional(), private: z.boolean().optional() }),
  command('quickPlay', { game: words }),
] as const;

/** Asks for a change. */
export const commandSchema = z.discriminatedUnion('type', [...roomCommands, ...joinCommands]);

export type Command = z.infer<typeof commandSchema>;
export type RoomCommand = z.infer<(typeof roomCommands)[number]>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** Asks for a fact, and changes nothing. These are protocol 1's. */
export const querySchema = z.discriminatedUnion('type', [
  command('games', {}),
  command('rooms', {}),
  command('leaderboard', { game: words }),
  /** Both are about the room's last finished match. */
  command('debrief', {}),
  command('export', {}),
]);

export const latestQuerySchema = z.discriminatedUnion('type', [
  ...querySchema.options,
  ...clubQueries,
  /** The room's running or last match in words, as the asker sees it. */
  command('describe', {}),
  /** What can be looked up during that match, such as each day's votes. */
  command('record', {}),
  /** Service time, for a client that may have slept. */
  command('time', {}),
  /** A code with which another device takes over this player. It ends any earlier one. */
  command('transfer', {}),
  /** Without entries, what is left of tonight's playlist. */
  command('plan', { entries: playlistSchema.optional() }),
  command('nights', {}),
  command('packs', {}),
  command('recap', {}),
]);

export type Query = z.infer<typeof latestQuerySchema>;
export type QueryOf<Type extends Query['type']> = Extract<Query, { type: Type }>;
