// What a room has gathered for its game nights. A club keeps it from week to week.
import * as z from 'zod';
import { MAX_ITEM_LENGTH, MAX_NAME_LENGTH, MAX_OWN_ITEMS } from '../limits.ts';
import { MAX_PACK_NAME_LENGTH, MAX_PICKED_PACKS } from '../limits.ts';
import { MAX_ROOM_NAME_LENGTH, MAX_SAVED_NIGHTS } from '../limits.ts';
import { playlistSchema, type NightEntry, type PlayerId } from '../protocol/index.ts';
import { cleanText, lengthOf } from '../text/index.ts';
import type { RoomDraft } from './draft.ts';
import type { Room } from './room.ts';

function line(maxLength: number): z.ZodString {
  return z
    .string()
    .refine((text) => lengthOf(text) <= maxLength, `It is over ${maxLength} characters`)
    .refine((text) => text === cleanText(text), 'It holds control characters');
}

const keptPicksSchema = z.array(line(MAX_PACK_NAME_LENGTH)).max(MAX_PICKED_PACKS).readonly();

const keptPlaylistSchema = playlistSchema.refine(
  (entries) =>
    entries.flatMap(wordsIn).every((word) => line(MAX_PACK_NAME_LENGTH).safeParse(word).success),
  'It holds a name that is too long, or has control characters',
);

function wordsIn({ game, options = {}, packs = [] }: NightEntry): string[] {
  return [game, ...packs, ...Object.entries(options).flat().map(String)];
}

const ownItemSchema = z.object({
  /** Stays the same while others come and go. */
  number: z.int().min(1),
  list: z.string(),
  author: z.object({ id: z.string(), name: line(MAX_NAME_LENGTH) }),
  /** As the author wrote them, one for each of the supplier's fields. */
  values: z
    .array(line(MAX_ITEM_LENGTH))
    .refine(([first]) => Boolean(first?.trim()), 'It is empty')
    .readonly(),
});

export type OwnItem = Readonly<z.infer<typeof ownItemSchema>>;

export const librarySchema = z.object({
  nights: z
    .array(z.object({ name: line(MAX_ROOM_NAME_LENGTH), entries: keptPlaylistSchema }))
    .max(MAX_SAVED_NIGHTS)
    .readonly(),
  lastNight: keptPlaylistSchema.nullable(),
  /** By list. */
  picks: z.record(z.string(), keptPicksSchema),
  items: z.array(ownItemSchema).max(MAX_OWN_ITEMS).readonly(),
});

export type Library = Readonly<z.infer<typeof librarySchema>>;

const EMPTY: Library = { nights: [], lastNight: null, picks: {}, items: [] };

export function libraryOf(room: Pick<Room, 'library'>): Library {
  return room.library ?? EMPTY;
}

/** Members read the library by queries, so no view changes with it. */
export function changeLibrary(draft: RoomDraft, changes: Partial<Library>): void {
  draft.change({ library: { ...libraryOf(draft.room), ...changes } }, []);
}

/** Gives one player's items to the identity that has taken their place. */
export function withAuthorMerged(library: Library, from: PlayerId, to: PlayerId): Library {
  const items = library.items.map((item) =>
    item.author.id === from ? { ...item, author: { ...item.author, id: to } } : item,
  );
  return { ...library, items };
}
