// The contract of `game.ts` as schemas, for games that no compiler has checked.
import * as z from 'zod';
import { offerSchema } from '../protocol/index.ts';
import { manifestSchema } from '../protocol/scene-view.ts';
import { blockSchema, SCENE_TONES, wordsSchema } from '../scene/index.ts';

const MAX_ID_LENGTH = 32;

const seat = z.int().min(0);
const lines = z.array(z.string());
const method = z.custom((value) => typeof value === 'function', 'expected a function');
const present = z.custom((value) => value !== undefined, 'expected a value, or null');

const schema = z
  .custom<{ '~standard'?: { validate?: unknown } } | undefined>()
  .refine(
    (value) => typeof value?.['~standard']?.validate === 'function',
    'expected a Standard Schema, such as zod or schemaOf makes',
  );

const id = z
  .string()
  .max(MAX_ID_LENGTH)
  .regex(/^[a-z][a-z\d_-]*$/, 'expected a lower-case letter, then letters, digits or dashes')
  .refine((word) => !(word in Object.prototype), 'that word is reserved');

export function isGameId(word: string): boolean {
  return id.safeParse(word).success;
}

const labels = z.object({ pack: z.string().optional(), category: z.string().optional() });
const itemField = z.object({
  label: z.string(),
  maxLength: z.int().min(1),
  isOptional: z.literal(true).optional(),
});

/** Every room lists the packs of every game, so a fault in these would harm them all. */
const supplier = z.object({
  needs: z.string(),
  builtIn: z.array(z.preprocess((item) => ({ ...Object(item) }), labels)).optional(),
  own: z.object({ noun: z.string(), fields: z.array(itemField).min(1), itemOf: method }).optional(),
  schema,
  draw: method,
});

export const gameShape = manifestSchema.omit({ table: true }).extend({
  id,
  title: z.string().min(1),
  version: z.int().min(0),
  action: schema,
  supplier: supplier.optional(),
  spectators: z.object({ prompt: method, hasAnswered: method, apply: method }).optional(),
  table: method,
  setup: method,
  apply: method,
  status: method,
  view: method,
  secrets: method,
  prompt: method,
  banner: method,
  describe: method,
  debrief: method,
  bot: method,
});

/** Picks the schema by the value, so that a complaint is about the kind that was meant. */
function either(pick: (value: Record<string, unknown>) => z.ZodType): z.ZodType {
  return z.unknown().superRefine((value, context) => {
    const { error } = pick(Object(value)).safeParse(value);
    for (const issue of error?.issues ?? []) context.addIssue({ ...issue });
  });
}

const refusal = z.object({ ok: z.literal(false), code: z.string(), message: z.string() });

function orRefusal(accepted: z.ZodType): z.ZodType {
  return either(({ ok }) => (ok === false ? refusal : accepted));
}

const audience = z.union(
  [z.literal('everyone'), z.object({ seats: z.array(seat), spectators: z.boolean().optional() })],
  "expected 'everyone' or { seats }",
);

const step = z.object({
  state: present,
  notices: z.array(
    z.object({
      text: z.string(),
      to: audience,
      tone: z.enum(['heading', 'good', 'bad', 'detail']).optional(),
      from: seat.optional(),
      quote: z.string().optional(),
      code: z.string().optional(),
      isSecret: z.literal(true).optional(),
    }),
  ),
  events: z.array(z.object({ action: z.string(), seat: seat.nullable() })),
  touched: z.array(seat).optional(),
});

const standing = z.object({
  seat,
  rank: z.int().min(1),
  score: z.string(),
  value: z.number(),
  won: z.boolean(),
  side: z.string().optional(),
});

const outcome = z.object({
  headline: z.string(),
  standings: z
    .array(standing)
    .min(1)
    .refine((all) => {
      const seats = new Set(all.map((each) => each.seat));
      return all.every((_, index) => seats.has(index));
    }, 'expected every seat once'),
});

const running = z.object({ deadline: z.number().or(z.literal(Infinity)) });

const choice = either(({ leaves }) =>
  leaves === true ? offerSchema : offerSchema.and(z.object({ action: present })),
);

const prompt = z.object({
  id: z.string(),
  question: z.string(),
  caption: z.string().optional(),
  choices: z.array(choice),
  text: z
    .object({
      maxLength: z.int().min(1),
      placeholder: z.string(),
      dropsRefused: z.literal(true).optional(),
      read: method,
    })
    .optional(),
  isUntimed: z.literal(true).optional(),
});

const banner = z.object({
  phase: z.string(),
  timer: z.object({ endsAt: z.number(), seconds: z.number() }).nullable(),
  waiting: z.string().nullable(),
  title: wordsSchema.optional(),
  note: wordsSchema.optional(),
  epilogue: wordsSchema.optional(),
  tone: z.enum(SCENE_TONES).optional(),
  secretTurn: z.object({ choices: z.array(offerSchema) }).optional(),
});

/** Clients show the `text` of a block that they cannot draw. */
const block = either(({ text }) => (typeof text === 'string' ? z.object({}) : blockSchema));

const table = manifestSchema.shape.table.refine(
  ({ minSeats, idealSeats, maxSeats }) =>
    [minSeats, idealSeats, maxSeats].every((seats) => Number.isInteger(seats) && seats > 0) &&
    minSeats <= maxSeats,
  'expected whole numbers of seats from 1, with minSeats no more than maxSeats',
);

const voice = z.object({ to: audience, channel: z.string().optional(), whispers: z.array(seat) });

/** What each function must return, by its name. */
export const RESULT_SHAPES: Readonly<Record<string, z.ZodType>> = {
  table,
  preview: orRefusal(z.string()),
  setup: orRefusal(step),
  apply: orRefusal(step),
  status: either((status) => ('deadline' in status ? running : outcome)),
  view: present,
  moderatorView: present,
  conflict: refusal.nullable(),
  will: orRefusal(z.object({ text: z.string(), write: method })),
  record: z.array(z.object({ title: z.string(), lines })),
  voice: orRefusal(voice),
  hint: z.string().nullish(),
  secrets: present,
  migrate: present,
  prompt: prompt.nullable(),
  read: orRefusal(present),
  banner,
  scene: z.array(block),
  describe: lines,
  scores: z.array(z.object({ seat, score: z.string() })),
  debrief: z.array(z.object({ title: z.string(), lines })),
  awards: z.array(z.object({ title: z.string(), seat, reason: z.string(), merit: z.number() })),
  bot: present,
  remark: z.string().nullish(),
  thinking: z.number().min(0),
  minutes: z.number().min(0),
  draw: orRefusal(z.object({ supply: present, used: lines })),
};

/** The first few things that are wrong with a value, or null if nothing is. */
export function complaintOf(shape: z.ZodType, value: unknown): string | null {
  const { error } = shape.safeParse(value, { reportInput: true });
  if (!error) return null;

  const complaints = error.issues.slice(0, 3).map(({ path, message, input }) => {
    const place = path.join('.');
    const problem = message.replace('Invalid input: ', '');
    if (place === '') return problem;
    return input === undefined || problem.endsWith('received undefined')
      ? `${place} is missing`
      : `${place}: ${problem}`;
  });
  return complaints.join('; ');
}
