// Checks a playlist, and works out what it comes to for those who are in the room.
import type { AnyGame } from '../game.ts';
import { parseOption, type OptionValue } from '../options.ts';
import { queueOf, type KnownMember } from '../protocol/index.ts';
import type { NightEntry, NightPlan, PlannedGame, Playlist } from '../protocol/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { gameNamed, optionsFor, playlistOf, setUpFor } from './look-ups.ts';
import { undecidedOf } from './members.ts';
import { parsePicks } from './packs.ts';
import type { Room } from './room.ts';

export const NO_NIGHT = refuse('no-night', 'No game night is planned.');

/** For a game that does not say how long it takes. */
const USUAL_MINUTES = 10;
/** For reading the results and the next game's rules. */
const MINUTES_BETWEEN_GAMES = 2;

/** The playlist with its games and options as they are spelled, or its first fault. */
export function parsePlaylist(
  room: Room,
  entries: Playlist,
  games: readonly AnyGame[],
): Playlist | Refusal {
  const playlist: NightEntry[] = [];
  for (const raw of entries) {
    const entry = parseEntry(room, raw, games);
    if (isRefusal(entry)) return entry;
    playlist.push(entry);
  }
  return playlist;
}

function parseEntry(room: Room, raw: NightEntry, games: readonly AnyGame[]): NightEntry | Refusal {
  const game = gameNamed(raw.game, games);
  if (isRefusal(game)) return game;

  const options: Record<string, OptionValue> = {};
  for (const [name, value] of Object.entries(raw.options ?? {})) {
    const setting = parseOption(game.options, name, value);
    if (isRefusal(setting)) return refuse(setting.code, `${game.title}: ${setting.message}`);
    options[setting.name] = setting.value;
  }

  const conflict = game.conflict?.(optionsFor(room, game, { game: game.id, options }));
  if (conflict) return refuse(conflict.code, `${game.title}: ${conflict.message}`);

  const packs = raw.packs && parsePicks(raw.packs);
  if (isRefusal(packs)) return packs;
  if (packs && !game.supplier) return refuse('no-packs', `${game.title} uses no pack.`);
  return {
    game: game.id,
    ...(Object.keys(options).length > 0 && { options }),
    ...(packs && { packs }),
  };
}

/** Those who would be offered a seat, in the order in which they would get one. */
function playersOf(room: Room): KnownMember[] {
  const seated = (room.running?.players ?? []).flatMap((id) => {
    const member = room.members[id];
    return member?.place === 'seated' ? [{ id, ...member }] : [];
  });
  return [...queueOf(room), ...undecidedOf(room), ...seated].sort(
    (one, other) => Number(one.isBot) - Number(other.isBot),
  );
}

export function planOf(room: Room, entries: Playlist, games: readonly AnyGame[]): NightPlan {
  let players = playersOf(room);
  const planned = entries.map((entry): PlannedGame => {
    const game = games.find(({ id }) => id === entry.game);
    // A kept entry may be of a game that this daemon lacks, or whose options have changed.
    if (!game || isRefusal(parseEntry(room, entry, games)))
      return {
        entry,
        title: game?.title ?? entry.game,
        setUp: {},
        minutes: 0,
        sittingOut: [],
        missing: 0,
      };

    const options = optionsFor(room, game, entry);
    const { minSeats, maxSeats } = game.table(options);
    const [seated, waiting] = [players.slice(0, maxSeats), players.slice(maxSeats)];
    const sittingOut = waiting.filter(({ isBot }) => !isBot).map(({ name }) => name);
    // Whoever has just played goes to the back of the lobby queue.
    players = [...waiting, ...seated].sort((one, other) => Number(one.isBot) - Number(other.isBot));

    const minutes = game.minutes?.(options, Math.max(minSeats, seated.length)) ?? USUAL_MINUTES;
    const missing = Math.max(0, minSeats - seated.length);
    const setUp = setUpFor(room, game, entry);
    return { entry, title: game.title, setUp, minutes: Math.ceil(minutes), sittingOut, missing };
  });

  const playing = planned.reduce((sum, { minutes }) => sum + minutes, 0);
  return { games: planned, minutes: playing + MINUTES_BETWEEN_GAMES * (planned.length - 1) };
}

/** The plan of these entries, or without any of what is left of tonight's. */
export function tonightsPlan(
  room: Room,
  asked: Playlist | undefined,
  games: readonly AnyGame[],
): NightPlan | Refusal {
  const { night } = room;
  const left = night && !night.isOver ? playlistOf(night).slice(night.played.length) : undefined;
  const entries = asked ? parsePlaylist(room, asked, games) : (left ?? NO_NIGHT);
  return isRefusal(entries) ? entries : planOf(room, entries, games);
}
