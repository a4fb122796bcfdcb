// What clients send about clubs, and what they are told.
import * as z from 'zod';

const words = z.string();
const count = z.int().min(0);
const ordinal = z.int().min(1);

export const MEMBER_CHANGES = [
  'add',
  'remove',
  'bar',
  'unbar',
  'cohost',
  'demote',
  'founder',
] as const;
export const CLUB_EXPORTS = ['season', 'history', 'json'] as const;

export const clubCommands = [
  /** Turning it off deletes all that the club keeps, so that is refused until it is `confirmed`. */
  z.strictObject({
    type: z.literal('setClub'),
    on: z.boolean(),
    confirmed: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('changeMember'), change: z.enum(MEMBER_CHANGES), name: words }),
  /** The player named `into`, who is here, takes the place and the points of the member `name`. */
  z.strictObject({ type: z.literal('mergeMember'), name: words, into: words }),
  z.strictObject({ type: z.literal('leaveClub') }),
  z.strictObject({ type: z.literal('endSeason') }),
] as const;

export const clubQueries = [
  /** The asker's clubs. The others are about the club that they are in, and for its members. */
  z.strictObject({ type: z.literal('clubs') }),
  z.strictObject({ type: z.literal('members') }),
  z.strictObject({ type: z.literal('history'), page: ordinal.optional() }),
  z.strictObject({ type: z.literal('replay'), number: ordinal }),
  z.strictObject({ type: z.literal('season'), number: ordinal.optional() }),
  z.strictObject({ type: z.literal('career'), name: words.optional() }),
  z.strictObject({ type: z.literal('exportClub'), what: z.enum(CLUB_EXPORTS) }),
] as const;

export type ClubCommand = z.infer<(typeof clubCommands)[number]>;
export type ClubQuery = z.infer<(typeof clubQueries)[number]>;

export const clubRoleSchema = z.enum(['founder', 'cohost', 'member']);
export type ClubRole = z.infer<typeof clubRoleSchema>;

const clubMemberSchema = z.object({ name: words, role: clubRoleSchema });
export type ClubMember = Readonly<z.infer<typeof clubMemberSchema>>;

export const clubViewSchema = z.object({
  /** By player id, present or not. A guest is shown nobody. */
  members: z.record(words, clubMemberSchema),
});

export type ClubView = z.infer<typeof clubViewSchema>;

export const pastMatchSchema = z.object({
  /** From 1, over the club's whole life. */
  number: ordinal,
  /** When it ended, in milliseconds since 1970. */
  endedAt: count,
  season: ordinal,
  game: words,
  title: words,
  headline: words,
  standings: z.array(
    z.object({
      name: words,
      rank: ordinal,
      score: words,
      won: z.boolean(),
      points: count,
      isBot: z.boolean(),
    }),
  ),
});

export type PastMatch = z.infer<typeof pastMatchSchema>;

const tally = { points: count, played: count, won: count };

/** What each of the queries answers with. */
export const CLUB_FACTS = {
  clubs: z.object({
    /** `people` are there now. A member joins by `name`, even if the club is private. */
    clubs: z.array(z.object({ name: words, role: clubRoleSchema, people: count })),
  }),
  members: z.object({
    members: z.array(clubMemberSchema.extend({ isHere: z.boolean() })),
    barred: z.array(words),
  }),
  /** The newest first. */
  history: z.object({ page: ordinal, pages: ordinal, matches: z.array(pastMatchSchema) }),
  replay: z.object({ number: ordinal, file: z.unknown() }),
  season: z.object({
    number: ordinal,
    /** The number of the open one. */
    seasons: ordinal,
    matches: count,
    closedAt: count.nullable(),
    champions: z.array(words),
    table: z.array(z.object({ rank: ordinal, name: words, ...tally })),
  }),
  /** One member's, over all seasons. `ahead` and `behind` count matches, as that member sees them. */
  career: z.object({
    name: words,
    ...tally,
    games: z.array(z.object({ title: words, ...tally })),
    rivals: z.array(z.object({ name: words, ahead: count, behind: count })),
  }),
  /** `warning` says what was left out to fit. */
  exportClub: z.object({ fileName: words, text: words, warning: words.optional() }),
};

export type ClubFacts = {
  readonly [Type in ClubQuery['type']]: z.infer<(typeof CLUB_FACTS)[Type]>;
};
