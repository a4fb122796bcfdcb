import type { AnyGame } from '../game.ts';
import { MAX_ROOM_NAME_LENGTH, MAX_SAVED_NIGHTS } from '../limits.ts';
import type { CommandOf, SavedNights } from '../protocol/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { listed, parseText } from '../text/index.ts';
import { wordingOf } from '../supply.ts';
import type { RoomDraft } from './draft.ts';
import { changeLibrary, libraryOf, type Library } from './library.ts';
import { playlistOf } from './look-ups.ts';
import { beginNight } from './night.ts';
import { parsePlaylist, planOf } from './playlist.ts';
import type { Room } from './room.ts';

function placeOf({ nights }: Library, name: string): number {
  return nights.findIndex((night) => wordingOf(night.name) === wordingOf(name));
}

function unknownNight({ nights }: Library): Refusal {
  const names = listed(nights.map(({ name }) => name));
  return refuse('unknown-night', names ? `The saved nights are ${names}.` : 'No night is saved.');
}

/** Without entries it saves tonight's playlist, or else the last one. A name is written over. */
export function saveNight(draft: RoomDraft, command: CommandOf<'saveNight'>): Refusal | undefined {
  const name = parseText(command.name, MAX_ROOM_NAME_LENGTH);
  if (isRefusal(name)) return name;

  const { night } = draft.room;
  const library = libraryOf(draft.room);
  const meant = command.entries ?? (night ? playlistOf(night) : library.lastNight);
  if (!meant) return refuse('no-night', 'Plan a night first; then it can be saved.');
  const entries = parsePlaylist(draft.room, meant, draft.games);
  if (isRefusal(entries)) return entries;

  const place = placeOf(library, name);
  const others = library.nights.filter((_, index) => index !== place);
  if (others.length >= MAX_SAVED_NIGHTS) {
    return refuse('too-many-nights', `A room saves ${MAX_SAVED_NIGHTS} nights. Forget one first.`);
  }
  changeLibrary(draft, { nights: [...others, { name, entries }] });
  draft.announce(`The night is saved as ${name}`);
  return undefined;
}

export function forgetNight(draft: RoomDraft, name: string): Refusal | undefined {
  const library = libraryOf(draft.room);
  const night = library.nights[placeOf(library, name)];
  if (!night) return unknownNight(library);

  changeLibrary(draft, { nights: library.nights.filter((other) => other !== night) });
  draft.announce(`The saved night ${night.name} is forgotten`);
  return undefined;
}

/** Begins a saved night, or with no name the last one again. */
export function repeatNight(draft: RoomDraft, name?: string): Refusal | undefined {
  const library = libraryOf(draft.room);
  if (name === undefined) {
    if (library.lastNight) return beginNight(draft, library.lastNight);
    return refuse('no-night', 'This room has not played a game night yet.');
  }
  const night = library.nights[placeOf(library, name)];
  return night ? beginNight(draft, night.entries) : unknownNight(library);
}

export function savedNightsOf(room: Room, games: readonly AnyGame[]): SavedNights {
  const { lastNight, nights } = libraryOf(room);
  return {
    last: lastNight && planOf(room, lastNight, games),
    saved: nights.map(({ name, entries }) => ({ name, ...planOf(room, entries, games) })),
  };
}
