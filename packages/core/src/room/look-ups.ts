// Finds a room's games and options, with the defaults filled in.
import type { AnyGame, Table } from '../game.ts';
import { findGame } from '../games/index.ts';
import { gameAtVersion } from '../match/index.ts';
import { withDefaults, type OptionValues } from '../options.ts';
import type { GameNight, NightEntry, Playlist } from '../protocol/index.ts';
import { refuse, type Refusal } from '../refusal.ts';
import { ROOM_OPTIONS, type RoomOptions } from './room-options.ts';
import type { Room, RoomMatch } from './room.ts';

export function gameNamed(id: string, games: readonly AnyGame[]): AnyGame | Refusal {
  const game = findGame(id.trim(), games);
  if (game) return game;
  const ids = games.map((known) => known.id).join(', ');
  return refuse('unknown-game', `There is no such game. The games are ${ids}.`);
}

export function chosenGame(room: Room, games: readonly AnyGame[]): AnyGame | undefined {
  return games.find(({ id }) => id === room.game);
}

/** A match's game, with the rules that the match began under. */
export function gameOf(
  roomMatch: Pick<RoomMatch, 'game'> & Partial<Pick<RoomMatch, 'gameVersion'>>,
  games: readonly AnyGame[],
): AnyGame {
  const game = games.find(({ id }) => id === roomMatch.game);
  if (!game) throw new Error(`This daemon does not have the game ${roomMatch.game}.`);
  return gameAtVersion(game, roomMatch.gameVersion ?? game.version);
}

/** A night that an earlier release saved has only its games. */
export function playlistOf({ entries, games }: GameNight): Playlist {
  return entries ?? games.map((game) => ({ game }));
}

/** The entry that is being played, or else is next. */
export function nextEntryOf({ night }: Room): NightEntry | undefined {
  return night && !night.isOver ? playlistOf(night)[night.played.length] : undefined;
}

/** The options that were chosen for a game: by the room, and over those for an entry of a night. */
export function setUpFor(room: Room, game: AnyGame, entry = nextEntryOf(room)): OptionValues {
  const usual = room.gameOptions[game.id] ?? {};
  if (!entry) return usual;
  return { ...usual, ...game.gameNight, ...(entry.game === game.id && entry.options) };
}

export function optionsFor(room: Room, game: AnyGame, entry?: NightEntry): OptionValues {
  return withDefaults(game.options, setUpFor(room, game, entry));
}

export function tableFor(room: Room, game: AnyGame): Table {
  return game.table(optionsFor(room, game));
}

export function roomOption<Name extends keyof RoomOptions>(
  room: Room,
  name: Name,
): RoomOptions[Name] {
  return (room.roomOptions[name] ?? ROOM_OPTIONS[name].default) as RoomOptions[Name];
}
