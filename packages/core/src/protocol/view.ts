import * as z from 'zod';
import type { Offer, PromptView } from '../prompt.ts';
import type { NoticeCode } from '../step.ts';
import { nightAwardSchema, playlistSchema } from './nights.ts';

export type PlayerId = string;

/** What kind of line it is, for a client that treats some in a way of their own. */
export type LineCode =
  | NoticeCode
  /** The hash of a match's seed as it starts, and the seed as it ends. */
  | 'seal'
  | 'seed'
  /** Enough players are queued for the host to start. */
  | 'ready'
  /** The reader was put out of the room. */
  | 'removed'
  /** Chat on a channel that is no secret. */
  | 'aside';

export const lineSchema = z.object({
  /** Absent for a notice. A summary closes a match: `ann: 25pts, bob: 20pts`. */
  kind: z.enum(['chat', 'whisper', 'summary']).optional(),
  text: z.string(),
  /** Who spoke. A notice that has one, such as a statement, names them in its text as well. */
  from: z.string().optional(),
  /** Who was whispered to. */
  to: z.string().optional(),
  /** Set on chat that not everyone hears: `mafia`, `dead`, `spectators`. */
  channel: z.string().optional(),
  tone: z.enum(['heading', 'good', 'bad', 'detail']).optional(),
  /** Set on a line that would give the reader's role away. In protocol 1, only on a notice. */
  isSecret: z.literal(true).optional(),
  /** Protocol 2: one of `LineCode`, or one that a newer daemon has. */
  code: z.string().optional(),
  /** Protocol 2: the speaker's own words, in a notice that has a `from`. */
  quote: z.string().optional(),
});

/** A line of the chat pane. A speaker gets their own lines too. */
export type Line = z.infer<typeof lineSchema>;

export function hasCode(line: Line, ...codes: readonly LineCode[]): boolean {
  return codes.some((code) => code === line.code);
}

/** A scene draws what a detail says, and the results what a summary does. */
export function isRepeatedOnScreen(line: Line): boolean {
  if (line.kind === 'summary') return true;
  return line.tone === 'detail' && !hasCode(line, 'reply', 'seal', 'seed');
}

const memberSchema = z.object({
  name: z.string(),
  isBot: z.boolean(),
  /** Their connection has dropped, and their place is held. */
  isAway: z.boolean(),
  /** `deciding` has finished a match and not yet said whether to play again. */
  place: z.enum(['queued', 'seated', 'deciding', 'watching']),
  /** Orders the members by arrival. */
  arrival: z.number(),
  /** Orders the lobby queue. */
  ticket: z.number(),
  /** The running score: a point for each player beaten. */
  points: z.number(),
});

export type Member = Readonly<z.infer<typeof memberSchema>>;

export const offerSchema: z.ZodType<Offer> = z.object({
  key: z.string(),
  label: z.string(),
  hotkey: z.string().optional(),
  confirm: z.literal(true).optional(),
});

const promptViewSchema: z.ZodType<PromptView> = z.object({
  id: z.string(),
  question: z.string(),
  caption: z.string().optional(),
  choices: z.array(offerSchema),
  text: z
    .object({
      maxLength: z.number(),
      placeholder: z.string(),
      dropsRefused: z.literal(true).optional(),
    })
    .optional(),
  isUntimed: z.literal(true).optional(),
});

const matchViewSchema = z.object({
  number: z.number(),
  game: z.string(),
  /** By seat. */
  names: z.array(z.string()).readonly(),
  /** The viewer's; null for a spectator. */
  seat: z.number().nullable(),
  /** The seats in which a bot stands in for a player who is away. */
  standIns: z.array(z.number()).readonly(),
  isOver: z.boolean(),
  /** Protocol 2: only bots are still playing, so anybody may `skip`. */
  canSkip: z.literal(true).optional(),
  /** The game's own view for this seat. Protocol 2 has a scene in its place. */
  board: z.unknown().optional(),
});

export type MatchView = z.infer<typeof matchViewSchema>;

const resultsSchema = z.object({
  number: z.number(),
  game: z.string(),
  headline: z.string(),
  /** It was called off, or could not go on, and counts for nothing. */
  isVoid: z.boolean(),
  standings: z
    .array(z.object({ name: z.string(), rank: z.number(), score: z.string(), won: z.boolean() }))
    .readonly(),
});

export type Results = z.infer<typeof resultsSchema>;

const gameNightSchema = z.object({
  /** The playlist. The next game is `games[played.length]`. */
  games: z.array(z.string()).readonly(),
  played: z
    .array(
      z.object({ game: z.string(), headline: z.string(), winners: z.array(z.string()).readonly() }),
    )
    .readonly(),
  /** By player id; those who have left keep their points. */
  scores: z.record(z.string(), z.object({ name: z.string(), points: z.number() })),
  isOver: z.boolean(),
  /** Protocol 2: the whole playlist with each game's set-up, even once the night is cut short. */
  entries: playlistSchema.optional(),
  /** Protocol 2: the best feat so far of each title. `awardsOf` says which are given. */
  awards: z.array(nightAwardSchema).readonly().optional(),
});

export type GameNight = z.infer<typeof gameNightSchema>;

const notesSchema = z.object({
  lines: z.array(z.string()).readonly(),
  marks: z.array(z.object({ seat: z.number(), mark: z.string() })).readonly(),
});

/** What one member has written down about a match, for their own eyes. */
export type Notes = z.infer<typeof notesSchema>;

export const roomViewSchema = z.object({
  name: z.string(),
  /** A private room's code, which `join` takes in place of its name. */
  invitation: z.string().nullable(),
  host: z.string(),
  /** Any member may pick the game, add bots and start. */
  isInformal: z.boolean(),
  /** By player id. */
  members: z.record(z.string(), memberSchema),
  game: z.string().nullable(),
  /** The options that differ from their defaults: the chosen game's and the room's own. */
  options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  /** Room time is `(pausedAt ?? now) - offset`, where `now` is service time. */
  clock: z.object({ offset: z.number(), pausedAt: z.number().nullable() }),
  /** When the next match starts by itself, in room time. */
  countdown: z.object({ endsAt: z.number(), seconds: z.number() }).nullable(),
  /** The running match, or else the last one. */
  match: matchViewSchema.nullable(),
  /** Of the last finished match. */
  results: resultsSchema.nullable(),
  night: gameNightSchema.nullable(),
  prompt: promptViewSchema.nullable(),
  /** Who would hear the viewer's chat: `everyone`, a channel, or null for nobody. */
  heardBy: z.string().nullable(),
  /** Protocol 2, while someone moderates. */
  moderator: z.object({ id: z.string(), hasClocks: z.boolean() }).optional(),
  /** Protocol 2: the viewer's own, on `match`, once they write one. */
  notes: notesSchema.optional(),
  /** The ids of those whom the viewer has muted. */
  muted: z.array(z.string()).readonly(),
});

/** All that one member may know of their room. */
export type RoomView = z.infer<typeof roomViewSchema>;
