// The typed commands for game nights and packs.
import { MAX_PICKED_PACKS, MAX_PLAYLIST_LENGTH } from '../limits.ts';
import type { Command, NightEntry, Playlist } from '../protocol/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { firstWord } from '../text/wording.ts';
import type { TextCommandRow } from './table.ts';

export const NIGHTS_FOR_MEMBERS = [
  { name: 'recap', help: "see the night's standings and awards", query: () => ({ type: 'recap' }) },
  {
    name: 'plan',
    args: '[games]',
    help: 'see how long a night would take, and who would sit out',
    query(args) {
      const entries = args === '' ? undefined : readPlaylist(args);
      return isRefusal(entries) ? entries : { type: 'plan', entries };
    },
  },
  { name: 'nights', help: 'list the saved nights', query: () => ({ type: 'nights' }) },
  { name: 'packs', help: 'list the packs, and what you added', query: () => ({ type: 'packs' }) },
  {
    name: 'add',
    args: 'kind text',
    help: 'add your own: ADD question Who built the ark? | Noah',
    command: addItem,
    slash: { help: 'add your own: question TEXT | ANSWER' },
  },
  {
    name: 'withdraw',
    args: 'number|name',
    help: "take back one that you added; a host takes out all of a member's",
    command: (args) =>
      /^\d{1,9}$/.test(args)
        ? { type: 'withdrawItem', number: Number(args) }
        : { type: 'withdrawItemsBy', name: args },
    slash: { help: 'take back what was added' },
  },
] as const satisfies readonly TextCommandRow[];

export const NIGHTS_FOR_HOSTS = [
  {
    name: 'night',
    args: 'games',
    help: 'plan a game night: NIGHT bluffer questions=5 pack=science mafia',
    command: planNight,
    slash: { help: 'plan a playlist' },
  },
  {
    name: 'repeat',
    args: '[name]',
    help: 'play the last night again, or a saved one',
    command: (name) => ({ type: 'repeatNight', ...(name && { name }) }),
  },
  {
    name: 'savenight',
    args: 'name',
    help: "save tonight's playlist",
    command: (name) => ({ type: 'saveNight', name }),
  },
  {
    name: 'forgetnight',
    args: 'name',
    help: 'delete a saved night',
    command: (name) => ({ type: 'forgetNight', name }),
  },
  {
    name: 'endnight',
    help: 'end the game night',
    command: () => ({ type: 'endNight' }),
    slash: { help: 'end the night' },
  },
  {
    name: 'pack',
    args: 'names|all',
    help: 'pick packs or categories, with commas between',
    command: pickPacks,
  },
] as const satisfies readonly TextCommandRow[];

const TOO_MANY_PACKS = refuse('usage', `Name up to ${MAX_PICKED_PACKS} packs.`);

/** `bluffer questions=5 pack="Food and drink", mafia`: a setting belongs to the game before it. */
function readPlaylist(args: string): Playlist | Refusal {
  const entries: NightEntry[] = [];
  for (const word of args.match(/(?:[^\s,"]|"[^"]*")+/g) ?? []) {
    const [, name, value] = /^([^=]+)=(.*)$/.exec(word.replaceAll('"', '')) ?? [];
    if (name === undefined || value === undefined) {
      entries.push({ game: word.toLowerCase() });
      continue;
    }
    const entry = entries.pop();
    if (!entry) return refuse('usage', 'Name a game before its settings.');
    entries.push(withSetting(entry, name, value));
  }

  if (entries.some(({ packs = [] }) => packs.length > MAX_PICKED_PACKS)) return TOO_MANY_PACKS;
  if (entries.length > 0 && entries.length <= MAX_PLAYLIST_LENGTH) return entries;
  return refuse('usage', `Name 1 to ${MAX_PLAYLIST_LENGTH} games.`);
}

function withSetting(entry: NightEntry, name: string, value: string): NightEntry {
  if (!/^packs?$/i.test(name)) return { ...entry, options: { ...entry.options, [name]: value } };
  return { ...entry, packs: /^all$/i.test(value) ? [] : [...(entry.packs ?? []), value] };
}

/** Bare games make the released command, which a daemon of any age knows. */
function planNight(args: string): Command | Refusal {
  const entries = readPlaylist(args);
  if (isRefusal(entries)) return entries;
  return entries.some(({ options, packs }) => options ?? packs)
    ? { type: 'beginNight', entries }
    : { type: 'planNight', games: entries.map(({ game }) => game) };
}

function pickPacks(args: string): Command | Refusal {
  const names = (args.match(/(?:[^,"]|"[^"]*")+/g) ?? []).map((name) => name.replaceAll('"', ''));
  if (names.length > MAX_PICKED_PACKS) return TOO_MANY_PACKS;
  return { type: 'pickPacks', packs: /^all$/i.test(args) ? [] : names };
}

function addItem(args: string): Command {
  const [list, text] = firstWord(args);
  return { type: 'addItem', list, values: text.split('|') };
}
