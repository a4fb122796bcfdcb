// What members add to a list themselves: a question, a prompt.
import { MAX_ITEM_LENGTH, MAX_OWN_ITEMS, MAX_OWN_ITEMS_EACH } from '../limits.ts';
import type { CommandOf, KnownMember } from '../protocol/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { wordingOf, type ItemField, type OwnItems } from '../supply.ts';
import { counted, foldName, listed, parseText } from '../text/index.ts';
import type { RoomDraft } from './draft.ts';
import { changeLibrary, libraryOf, type OwnItem } from './library.ts';
import { MEMBERS_PACK } from './night-descriptions.ts';
import { supplierNamed } from './packs.ts';
import type { Room } from './room.ts';

export function authorNameOf({ members }: Room, { author }: OwnItem): string {
  return members[author.id]?.name ?? author.name;
}

/** The members' items of one list, in the form that its game draws. */
export function ownItemsOf(room: Room, list: string, own: OwnItems | undefined): object[] {
  if (!own) return [];
  return libraryOf(room)
    .items.filter((item) => item.list === list)
    .map((item) => ({
      ...own.itemOf(item.values),
      pack: MEMBERS_PACK,
      author: authorNameOf(room, item),
    }));
}

function parseValues(raw: readonly string[], { noun, fields }: OwnItems): string[] | Refusal {
  if (raw.length > fields.length) {
    const labels = listed(fields.map(({ label }) => label.toLowerCase()));
    return refuse('usage', `A ${noun} has ${counted(fields.length, 'part')}: ${labels}.`);
  }
  const values = fields.map((field, place) => parseValue(raw[place] ?? '', field));
  return values.find(isRefusal) ?? values.filter((value) => typeof value === 'string');
}

function parseValue(raw: string, { label, maxLength, isOptional }: ItemField): string | Refusal {
  const value = parseText(raw, Math.min(maxLength, MAX_ITEM_LENGTH));
  if (!isRefusal(value)) return value;
  if (value.code !== 'empty') return refuse(value.code, `${label}: ${value.message}`);
  return isOptional ? '' : refuse('empty', `The ${label.toLowerCase()} is missing.`);
}

function limitReached(items: readonly OwnItem[], { id }: KnownMember): Refusal | undefined {
  if (items.filter(({ author }) => author.id === id).length >= MAX_OWN_ITEMS_EACH) {
    const message = `A member may add ${MAX_OWN_ITEMS_EACH}. Withdraw one of yours first.`;
    return refuse('too-many-items', message);
  }
  if (items.length < MAX_OWN_ITEMS) return undefined;
  return refuse('too-many-items', `The members have added ${MAX_OWN_ITEMS}, which is the limit.`);
}

export function addItem(
  draft: RoomDraft,
  member: KnownMember,
  command: CommandOf<'addItem'>,
): Refusal | undefined {
  const supplier = supplierNamed(draft.room, command.list, draft.games);
  if (isRefusal(supplier)) return supplier;
  const { needs: list, own } = supplier;
  if (!own) return refuse('unknown-list', `Members cannot add ${list}.`);
  const values = parseValues(command.values, own);
  if (isRefusal(values)) return values;

  const { items } = libraryOf(draft.room);
  const wording = wordingOf(values[0] ?? '');
  if (items.some((item) => item.list === list && wordingOf(item.values[0] ?? '') === wording)) {
    return refuse('duplicate', `That ${own.noun} has been added already.`);
  }
  const refusal = limitReached(items, member);
  if (refusal) return refusal;

  const number = (items.at(-1)?.number ?? 0) + 1;
  const author = { id: member.id, name: member.name };
  changeLibrary(draft, { items: [...items, { number, list, author, values }] });
  draft.announce(`${member.name} added a ${own.noun}`);
  return undefined;
}

export function withdrawItem(
  draft: RoomDraft,
  { id }: KnownMember,
  number: number,
): Refusal | undefined {
  const { items } = libraryOf(draft.room);
  const item = items.find((one) => one.number === number && one.author.id === id);
  if (!item) return refuse('unknown-item', 'You have added nothing with that number.');

  changeLibrary(draft, { items: items.filter((other) => other !== item) });
  draft.tell(id, `Withdrawn: ${item.values[0]}`);
  return undefined;
}

/** A host cannot read another's items before they are played, so all of them go. */
export function withdrawItemsBy(draft: RoomDraft, name: string): Refusal | undefined {
  const { room } = draft;
  const { items } = libraryOf(room);
  const isTheirs = (item: OwnItem): boolean =>
    foldName(authorNameOf(room, item)) === foldName(name);
  const first = items.find(isTheirs);
  if (!first) return refuse('unknown-item', 'Nobody of that name has added anything.');

  changeLibrary(draft, { items: items.filter((item) => !isTheirs(item)) });
  draft.announce(`All that ${authorNameOf(room, first)} added is withdrawn`);
  return undefined;
}
