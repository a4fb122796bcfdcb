// A server may not be ours, so all that it sends is cleaned and checked here before it is believed.
import { refuse, type Refusal } from '@parlor/core';
import { applyPatch, type Patch } from '@parlor/core/json';
import {
  manifestSchema,
  roomViewSchema,
  type Facts,
  type Manifest,
  type Query,
  type QueryReply,
  type Reply,
  type RoomView,
} from '@parlor/core/protocol';
import { cleanText } from '@parlor/core/text';
import * as z from 'zod';

const MAX_DEPTH = 32;
const PRINTABLE_ASCII = /^[ -~]*$/;

export const GARBLED = refuse(
  'garbled',
  'The daemon sent something that this client cannot read. Update mafia-tui, or check the address.',
);

const refusalSchema = z.object({
  ok: z.literal(false),
  code: z.string(),
  message: z.string(),
  suggestion: z.string().optional(),
});

const ok = z.literal(true);
const replySchema = z.union([z.object({ ok }), refusalSchema]);
const rating = z.object({
  name: z.string(),
  rating: z.number(),
  played: z.number(),
  won: z.number(),
});
const roomListing = z.object({
  name: z.string(),
  game: z.string().nullable(),
  people: z.number(),
  bots: z.number(),
  isPlaying: z.boolean(),
  hasSpace: z.boolean(),
});
const gameListing = z.custom<Manifest>(
  (game) => manifestSchema.pick({ id: true, title: true, blurb: true }).safeParse(game).success,
);
const section = z.object({ title: z.string(), lines: z.array(z.string()) });

const FACT_SCHEMAS: { [Type in Query['type']]: z.ZodType<{ ok: true } & Facts[Type]> } = {
  games: z.object({ ok, games: z.array(gameListing) }),
  rooms: z.object({ ok, rooms: z.array(roomListing) }),
  leaderboard: z.object({ ok, top: z.array(rating), yours: rating.nullable() }),
  debrief: z.object({ ok, sections: z.array(section) }),
  export: z.object({ ok, file: z.unknown() }),
  describe: z.object({ ok, lines: z.array(z.string()) }),
  time: z.object({ ok, now: z.number() }),
};

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function drawable(text: string): string {
  return PRINTABLE_ASCII.test(text) ? text : cleanText(text);
}

/** A copy in which every string is safe to draw. What is nested too deep is left out. */
function cleanJson(value: unknown, depth = 0): unknown {
  if (typeof value === 'string') return drawable(value);
  if (!isContainer(value)) return value;
  if (depth > MAX_DEPTH || ArrayBuffer.isView(value)) return null;
  if (Array.isArray(value)) return value.map((item) => cleanJson(item, depth + 1));

  const copy: Record<string, unknown> = {};
  for (const rawKey in value) {
    const key = drawable(rawKey);
    if (key !== '__proto__') copy[key] = cleanJson(value[rawKey], depth + 1);
  }
  return copy;
}

export function read<Message>(schema: z.ZodType<Message>, raw: unknown): Message | undefined {
  return schema.safeParse(cleanJson(raw)).data;
}

export function readRefusal(raw: unknown): Refusal | undefined {
  return read(refusalSchema, raw);
}

export function readReply(raw: unknown): Reply {
  return read(replySchema, raw) ?? GARBLED;
}

export function readFacts<Type extends Query['type']>(type: Type, raw: unknown): QueryReply<Type> {
  const schema = FACT_SCHEMAS[type];
  // A match file is saved and never drawn, and it must stay exactly as it was made to be verified.
  const facts = type === 'export' ? schema.safeParse(raw).data : read(schema, raw);
  return facts ?? readRefusal(raw) ?? GARBLED;
}

/** The view after a patch, or undefined if that is not a view. Only what changed is checked. */
export function patchView(view: RoomView | null, patch: Patch): RoomView | null | undefined {
  if (patch === null) return null;
  if (!leavesNoGaps(view, patch)) return undefined;

  const next: unknown = applyPatch(view, patch);
  return isViewAfter(view, next) ? next : undefined;
}

function isViewAfter(before: Record<string, unknown> | null, next: unknown): next is RoomView {
  if (!isContainer(next)) return false;
  return Object.entries(roomViewSchema.shape).every(
    ([key, schema]) => (before && before[key] === next[key]) || schema.safeParse(next[key]).success,
  );
}

/** A few bytes of patch could otherwise make an array of billions. */
function leavesNoGaps(before: unknown, patch: Patch): boolean {
  if (!isContainer(before) || !isContainer(patch) || Array.isArray(patch)) return true;

  const changes = Object.entries(patch);
  return changes.every(([key, change]) => {
    if (!Array.isArray(before)) return leavesNoGaps(before[key], change);
    if (key === 'length') return isBelow(change, before.length + 1);

    const index = Number(key);
    return isBelow(index, before.length + changes.length) && leavesNoGaps(before[index], change);
  });
}

function isBelow(value: unknown, limit: number): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < limit;
}
