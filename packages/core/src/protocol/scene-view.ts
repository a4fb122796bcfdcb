// What protocol 2 adds to the view, so that a client needs no game's rules.
import * as z from 'zod';
import type { Banner, Table } from '../game.ts';
import type { AnyOptionSpecs } from '../options.ts';
import { readScene, SCENE_TONES, wordsSchema, type Scene } from '../scene/index.ts';
import { clubViewSchema } from './clubs.ts';
import { offerSchema, roomViewSchema } from './view.ts';

const tableSchema: z.ZodType<Table> = z.object({
  minSeats: z.number(),
  maxSeats: z.number(),
  idealSeats: z.number(),
  start: z.union([z.literal('host'), z.object({ countdownSeconds: z.number() })]),
});

/** An ornament that a newer daemon has and this client lacks is left out. */
const ornament = wordsSchema.optional().catch(undefined);

const bannerSchema: z.ZodType<Banner> = z.object({
  phase: z.string(),
  timer: z.object({ endsAt: z.number(), seconds: z.number() }).nullable(),
  waiting: z.string().nullable(),
  title: ornament,
  note: ornament,
  epilogue: ornament,
  tone: z.enum(SCENE_TONES).optional().catch(undefined),
  secretTurn: z.object({ choices: z.array(offerSchema) }).optional(),
});

const sceneMatchSchema = roomViewSchema.shape.match
  .unwrap()
  .omit({ board: true })
  .extend({
    banner: bannerSchema,
    scene: z.array(z.unknown()).transform((blocks): Scene => readScene(blocks)),
    /** Each seat's score so far, best first; empty where that is not public. */
    scores: z.array(z.object({ seat: z.number(), score: z.string() })).readonly(),
    /** The viewer's last will, while they may write one. */
    will: z.string().optional(),
    /** The game answers the query `record`. */
    hasRecord: z.literal(true).optional(),
    /** Only bots still play, so `skip` is accepted. */
    canSkip: z.literal(true).optional(),
  });

export type SceneMatch = z.infer<typeof sceneMatchSchema>;

const previewSchema = z.object({
  text: z.string(),
  /** Too few are queued, so it is about a good table. */
  isExample: z.boolean(),
  /** The options cannot be played, and `text` says why. */
  isFault: z.boolean(),
});

/** What the chosen game's options come to for those who are queued. */
export type Preview = z.infer<typeof previewSchema>;

export const sceneViewSchema = roomViewSchema.extend({
  match: sceneMatchSchema.nullable(),
  /** The chosen game's, under the room's options. */
  table: tableSchema.nullable(),
  preview: previewSchema.nullable(),
  /** Absent unless the room is a club. */
  club: clubViewSchema.optional(),
  /** That the viewer speaks on the channel in `heardBy` would give their role away. */
  isChannelSecret: z.boolean(),
  /** Exactly who would hear the viewer's chat, for `say` to carry. */
  audience: z.string(),
  /** There is one for `repeatNight` to play. It is `due` in a club that has yet to begin its evening. */
  lastNight: z.enum(['kept', 'due']).optional().catch('kept'),
});

/** A room's view in protocol 2: its match has a scene in place of the game's raw board. */
export type SceneView = z.infer<typeof sceneViewSchema>;

const described = { label: z.string(), help: z.string(), group: z.string().optional() };

const optionsSchema: z.ZodType<AnyOptionSpecs> = z.record(
  z.string(),
  z.discriminatedUnion('kind', [
    z.object({
      ...described,
      kind: z.literal('switch'),
      default: z.boolean(),
      implies: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
    }),
    z.object({
      ...described,
      kind: z.literal('number'),
      min: z.number(),
      max: z.number(),
      default: z.union([z.number(), z.literal('auto')]),
    }),
    z.object({
      ...described,
      kind: z.literal('choice'),
      values: z.array(z.string()),
      default: z.string(),
    }),
  ]),
);

export const manifestSchema = z.object({
  id: z.string(),
  title: z.string(),
  blurb: z.string(),
  rules: z.array(z.string()).readonly(),
  options: optionsSchema,
  /** Under the default options. */
  table: tableSchema,
  /** On a game night, for a game that has other options then. */
  nightTable: tableSchema.optional(),
});

/** All that a client knows of a game. */
export type Manifest = z.infer<typeof manifestSchema>;
