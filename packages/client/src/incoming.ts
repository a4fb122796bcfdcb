// A server may not be ours, so all that it sends is cleaned and checked here before it is believed.
import { refuse, type Refusal } from '@parlor/core';
import { applyPatch, type Patch } from '@parlor/core/json';
import {
  CLUB_FACTS,
  manifestSchema,
  nightPlanSchema,
  packListSchema,
  savedNightsSchema,
  sceneViewSchema,
  updateSchema,
  welcomeSchema,
} from '@parlor/core/protocol';
import type {
  Facts,
  Query,
  QueryReply,
  Reply,
  SceneView,
  Update,
  Welcome,
} from '@parlor/core/protocol';
import { cleanText } from '@parlor/core/text';
import * as z from 'zod';
import { listGames, type ListedGame } from './games.ts';

const MAX_DEPTH = 32;

export const GARBLED = refuse(
  'garbled',
  'The daemon sent something that this client cannot read. Update this client, or check the address.',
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
const section = z.object({ title: z.string(), lines: z.array(z.string()) });

const FACT_SCHEMAS: { [Type in Query['type']]: z.ZodType<{ ok: true } & Facts[Type]> } = {
  games: z.object({ ok, games: z.array(manifestSchema) }),
  rooms: z.object({ ok, rooms: z.array(roomListing) }),
  leaderboard: z.object({ ok, top: z.array(rating), yours: rating.nullable() }),
  record: z.object({ ok, sections: z.array(section) }),
  debrief: z.object({ ok, sections: z.array(section) }),
  export: z.object({ ok, file: z.unknown() }),
  clubs: CLUB_FACTS.clubs.extend({ ok }),
  members: CLUB_FACTS.members.extend({ ok }),
  history: CLUB_FACTS.history.extend({ ok }),
  replay: CLUB_FACTS.replay.extend({ ok }),
  season: CLUB_FACTS.season.extend({ ok }),
  career: CLUB_FACTS.career.extend({ ok }),
  exportClub: CLUB_FACTS.exportClub.extend({ ok }),
  time: z.object({ ok, now: z.number() }),
  transfer: z.object({ ok, code: z.string(), seconds: z.number() }),
  plan: nightPlanSchema.extend({ ok }),
  nights: savedNightsSchema.extend({ ok }),
  packs: z.object({ ok, lists: z.array(packListSchema) }),
  recap: z.object({ ok, lines: z.array(z.string()) }),
  describe: z.object({ ok, lines: z.array(z.string()) }),
};

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** A copy in which every string is safe to draw. What is nested too deep is left out. */
function cleanJson(value: unknown, depth = 0): unknown {
  if (typeof value === 'string') return cleanText(value);
  if (!isContainer(value)) return value;
  if (depth > MAX_DEPTH || ArrayBuffer.isView(value)) return null;
  if (Array.isArray(value)) return value.map((item) => cleanJson(item, depth + 1));

  const copy: Record<string, unknown> = {};
  for (const rawKey in value) {
    const key = cleanText(rawKey);
    if (key !== '__proto__') copy[key] = cleanJson(value[rawKey], depth + 1);
  }
  return copy;
}

function read<Message>(schema: z.ZodType<Message>, raw: unknown): Message | undefined {
  return schema.safeParse(cleanJson(raw)).data;
}

export function readRefusal(raw: unknown): Refusal | undefined {
  return read(refusalSchema, raw);
}

export function readReply(raw: unknown): Reply {
  return read(replySchema, raw) ?? GARBLED;
}

/** A file is saved and never drawn, and it must stay exactly as it was made. */
const FILES: readonly Query['type'][] = ['export', 'replay', 'exportClub'];

export function readFacts<Type extends Query['type']>(type: Type, raw: unknown): QueryReply<Type> {
  const schema = FACT_SCHEMAS[type];
  const facts = FILES.includes(type) ? schema.safeParse(raw).data : read(schema, raw);
  return facts ?? readRefusal(raw) ?? GARBLED;
}

/** What `game-daemon games --json` prints. */
export function readGames(raw: unknown): ListedGame[] | undefined {
  const listing = read(z.object({ games: z.array(manifestSchema) }), raw);
  return listing && listGames(listing.games);
}

/** A view as it was sent, which the next patch is made against, and as much of it as is understood. */
export interface KnownView {
  readonly sent: Readonly<Record<string, unknown>>;
  readonly view: SceneView;
}

/** A welcome, checked. */
export type Arrived = Omit<Welcome, 'view'> & { readonly known: KnownView | null };

export function readWelcome(raw: unknown): Arrived | undefined {
  const welcome = read(welcomeSchema.extend({ view: z.unknown() }), raw);
  const known = welcome?.view === null ? null : readView(null, welcome?.view);
  return welcome && known !== undefined ? { ...welcome, known } : undefined;
}

export function readUpdate(raw: unknown): Update | undefined {
  return read(updateSchema, raw);
}

/** The view after a patch, or undefined if that is not a view. */
export function patchView(before: KnownView | null, patch: Patch): KnownView | null | undefined {
  if (patch === null) return null;
  if (!leavesNoGaps(before?.sent, patch)) return undefined;
  return readView(before, applyPatch<unknown>(before?.sent, patch));
}

/** Only the fields that changed are read again, and the others stay the same objects. */
function readView(before: KnownView | null, sent: unknown): KnownView | undefined {
  if (!isContainer(sent)) return undefined;

  const view: Record<string, unknown> = { ...before?.view };
  for (const [key, schema] of Object.entries(sceneViewSchema.shape)) {
    if (before && before.sent[key] === sent[key]) continue;
    const field = schema.safeParse(sent[key]);
    if (!field.success) return undefined;
    view[key] = field.data;
  }
  // Every field has been through its own schema.
  return { sent, view: view as SceneView };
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
