import * as z from 'zod';
import { DIRECTIONS, ICONS, SCENE_TONES, type Block, type Words } from './blocks.ts';

/** The most that a client is asked to draw of anything that is only a number. */
const MOST_MARKS = 100;

const flag = z.boolean().optional();
const seat = z.int().min(0);
const marks = z.int().min(0).max(MOST_MARKS).optional();
const tone = z.enum(SCENE_TONES).optional();
const tint = { tone, seat: seat.optional(), group: z.int().min(0).optional() };
const phrase = z.object({ ...tint, text: z.string().optional() });

export const wordsSchema: z.ZodType<Words> = z.union([
  z.string(),
  z.array(z.union([z.string(), phrase])),
  phrase,
]);
const words = wordsSchema.optional();

const choosable = {
  answer: z.union([z.object({ choice: z.string() }), z.object({ text: z.string() })]).optional(),
  confirm: flag,
};

const base = {
  title: words,
  priority: z.enum(['high', 'low']).optional(),
  place: z.enum(['left', 'right', 'under']).optional(),
  isSecret: flag,
  cover: z.string().optional(),
  showAt: z.number().optional(),
  text: z.string().optional(),
};

const playerFacts = z.object({
  ...choosable,
  state: z.enum(['thinking', 'done', 'out', 'spotlight']).optional(),
  status: words,
  brief: words,
  badges: z.array(phrase).optional(),
  tally: z.int().min(0).optional(),
  pointsAt: seat.optional(),
  quote: z.string().optional(),
});

const cell = z.object({
  ...tint,
  ...choosable,
  label: z.string().optional(),
  piece: z.enum(['solid', 'hollow']).optional(),
  isMarked: flag,
  isHinted: flag,
  direction: z.enum(DIRECTIONS).optional(),
});

const card = z.object({
  ...choosable,
  text: z.string(),
  tone,
  authors: z.array(seat).optional(),
  source: words,
  verdict: words,
  chosenBy: z.array(seat).optional(),
  isChosen: flag,
  showAt: z.number().optional(),
});

const column = z.object({
  label: z.string().optional(),
  kind: z.enum(['code', 'pegs']).optional(),
  length: marks,
  tone,
});

const step = z.object({
  ...tint,
  state: z.enum(['done', 'current', 'coming']),
  label: z.string().optional(),
});

const token = z.object({
  ...tint,
  ...choosable,
  label: z.string(),
  isLit: flag,
  key: z.string().length(1).optional(),
});

export const blockSchema: z.ZodType<Block> = z.discriminatedUnion('type', [
  z.object({
    ...base,
    type: z.literal('text'),
    lines: z.array(wordsSchema),
    tone,
    kind: z.enum(['hero', 'question', 'list']).optional(),
    icon: z.enum(ICONS).optional(),
  }),
  z.object({
    ...base,
    type: z.literal('players'),
    players: z.array(playerFacts.extend({ seat, secret: playerFacts.optional() })),
    kind: z.enum(['checklist', 'progress']).optional(),
    tallyMax: z.int().min(1).optional(),
  }),
  z.object({
    ...base,
    type: z.literal('grid'),
    rows: z.array(z.array(cell)),
    headers: z.array(phrase).optional(),
    kind: z.enum(['board', 'chart']).optional(),
  }),
  z.object({ ...base, type: z.literal('cards'), cards: z.array(card) }),
  z.object({
    ...base,
    type: z.literal('table'),
    columns: z.array(column),
    rows: z.array(z.array(z.union([z.number(), wordsSchema]))),
    capacity: marks,
  }),
  z.object({ ...base, type: z.literal('track'), steps: z.array(step) }),
  z.object({
    ...base,
    type: z.literal('tokens'),
    tokens: z.array(z.union([z.string(), token])),
    kind: z.enum(['rolls', 'history', 'notes', 'buttons']).optional(),
  }),
]);

const fallbackSchema = z.object({ text: z.string(), isSecret: flag });

/** The blocks that this client can draw. Any other becomes its `text`, or is left out. */
export function readScene(blocks: readonly unknown[]): Block[] {
  return blocks.flatMap((raw): Block[] => {
    const block = blockSchema.safeParse(raw).data;
    if (block) return [block];
    const fallback = fallbackSchema.safeParse(raw).data;
    return fallback ? [{ type: 'text', lines: [fallback.text], isSecret: fallback.isSecret }] : [];
  });
}
