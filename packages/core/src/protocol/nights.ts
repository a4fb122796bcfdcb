// Game nights, packs and members' own items, as they cross the wire.
import * as z from 'zod';
import { MAX_PICKED_PACKS, MAX_PLAYLIST_LENGTH } from '../limits.ts';
import type { ItemField } from '../supply.ts';

/** Each is a pack's name, a category, or `pack/category`. With none, everything is played. */
export const picksSchema = z.array(z.string()).max(MAX_PICKED_PACKS).readonly();

const optionsSchema = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));

export const nightEntrySchema = z.strictObject({
  game: z.string(),
  /** These go before the room's own set-up of the game. */
  options: optionsSchema.optional(),
  packs: picksSchema.optional(),
});

/** One game of a playlist. */
export type NightEntry = Readonly<z.infer<typeof nightEntrySchema>>;

export const playlistSchema = z.array(nightEntrySchema).min(1).max(MAX_PLAYLIST_LENGTH).readonly();

export type Playlist = readonly NightEntry[];

export const nightAwardSchema = z.object({
  title: z.string(),
  /** More than one if they tie. */
  winners: z.array(z.object({ id: z.string(), name: z.string() })).readonly(),
  reason: z.string(),
  merit: z.number(),
});

export type NightAward = Readonly<z.infer<typeof nightAwardSchema>>;

const names = z.array(z.string()).readonly();

const plannedGameSchema = z.object({
  entry: nightEntrySchema,
  title: z.string(),
  /** The options that it would be played with, besides the defaults. */
  setUp: optionsSchema,
  minutes: z.number(),
  /** The people for whom it has no seat. */
  sittingOut: names,
  /** How many more players it needs. */
  missing: z.number(),
});

export type PlannedGame = z.infer<typeof plannedGameSchema>;

export const nightPlanSchema = z.object({
  games: z.array(plannedGameSchema).readonly(),
  minutes: z.number(),
});

/** What a playlist comes to for those who are in the room now. */
export type NightPlan = z.infer<typeof nightPlanSchema>;

export const savedNightsSchema = z.object({
  /** The last night that was played. */
  last: nightPlanSchema.nullable(),
  saved: z.array(nightPlanSchema.extend({ name: z.string() })).readonly(),
});

export type SavedNights = z.infer<typeof savedNightsSchema>;

const tallySchema = z.object({ name: z.string(), count: z.number() });

export type Tally = z.infer<typeof tallySchema>;

const fieldSchema: z.ZodType<ItemField> = z.object({
  label: z.string(),
  maxLength: z.number(),
  isOptional: z.literal(true).optional(),
});

export const packListSchema = z.object({
  list: z.string(),
  /** The ids of the games that draw from it. */
  games: names,
  packs: z.array(tallySchema.extend({ categories: z.array(tallySchema).readonly() })).readonly(),
  picked: names,
  /** Why the operator's packs are missing, if they are. */
  fault: z.string().nullable(),
  /** What a member writes to add an item; null if they cannot. */
  form: z.object({ noun: z.string(), fields: z.array(fieldSchema).readonly() }).nullable(),
  /** The asker's own items, by their first field. Nobody is shown another's. */
  yours: z.array(z.object({ number: z.number(), text: z.string() })).readonly(),
  authors: z.array(tallySchema).readonly(),
});

/** One of the lists that games draw from, such as `questions`. */
export type PackList = z.infer<typeof packListSchema>;
