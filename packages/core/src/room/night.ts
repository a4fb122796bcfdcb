import { mayChangeKept, type GameNight, type Playlist, type Results } from '../protocol/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { toldApart } from '../text/index.ts';
import { awardsAfter } from './awards.ts';
import { placesOf, recapOf } from './descriptions.ts';
import type { RoomDraft } from './draft.ts';
import { changeLibrary, libraryOf } from './library.ts';
import { gameOf, playlistOf } from './look-ups.ts';
import { seatingText, titlesOf } from './night-descriptions.ts';
import { NO_NIGHT, parsePlaylist, planOf } from './playlist.ts';
import { startsByItself } from './queue.ts';
import type { Room, RoomMatch } from './room.ts';

const LEADERS_NAMED = 12;
const BETWEEN_MATCHES = refuse('match-running', 'Wait for this match to end, or call it off.');

/** Begins a game night: a playlist whose matches the host starts one by one. */
export function beginNight(draft: RoomDraft, playlist: Playlist): Refusal | undefined {
  if (draft.room.running) return BETWEEN_MATCHES;
  const entries = parsePlaylist(draft.room, playlist, draft.games);
  if (isRefusal(entries)) return entries;

  const plan = planOf(draft.room, entries, draft.games);
  draft.announce(`Game night: ${titlesOf(plan)}`, 'heading');
  for (const game of plan.games.filter(({ sittingOut }) => sittingOut.length > 0)) {
    draft.announce(`${game.title}: ${seatingText(game)}`, 'bad');
  }
  const games = entries.map(({ game }) => game);
  moveOn(draft, { games, entries, played: [], scores: {}, isOver: false });
  return undefined;
}

/** Cuts the night short at its podium, or clears the podium away. */
export function endNight(draft: RoomDraft): Refusal | undefined {
  const { night, running } = draft.room;
  if (!night) return NO_NIGHT;
  if (running) return BETWEEN_MATCHES;

  if (night.isOver || night.played.length === 0) clearNight(draft);
  else moveOn(draft, { ...night, games: night.games.slice(0, night.played.length) });
  return undefined;
}

/** A game that starts by itself is put away too, since nobody has asked for more of it. */
function clearNight(draft: RoomDraft): void {
  draft.change({ night: null });
  if (!startsByItself(draft.room, draft.games)) return;
  draft.change({ game: null, breakUntil: null });
  draft.announce('The game night is over. Choose a game to go on');
}

export function scoreNight(
  draft: RoomDraft,
  roomMatch: RoomMatch,
  results: Results,
  earned: GameNight['scores'],
): void {
  const { night } = draft.room;
  if (!night) return;

  const scores = { ...night.scores };
  for (const [id, { name, points }] of Object.entries(earned)) {
    scores[id] = { name, points: points + (scores[id]?.points ?? 0) };
  }
  const winners = results.standings.filter(({ won }) => won).map(({ name }) => name);
  const played = [...night.played, { game: results.game, headline: results.headline, winners }];
  const awards = awardsAfter(night.awards ?? [], roomMatch, draft.games);
  // A night that is planned and dropped does not take the place of one that was played.
  if (mayChangeKept(draft.room, draft.room.host) || !libraryOf(draft.room).lastNight) {
    changeLibrary(draft, { lastNight: playlistOf(night) });
  }
  moveOn(draft, { ...night, scores: withOwnNames(scores, draft.room), played, awards });
}

/** A name can pass to another player during a night. Whoever is still here keeps it as it is. */
function withOwnNames(scores: GameNight['scores'], { members }: Room): GameNight['scores'] {
  const rows = Object.entries(scores)
    .map(([id, score]) => ({ id, ...score, name: members[id]?.name ?? score.name }))
    .sort((one, other) => Number(other.id in members) - Number(one.id in members));
  const named = { ...scores };
  for (const { id, ...score } of toldApart(rows)) named[id] = score;
  return named;
}

function moveOn(draft: RoomDraft, night: GameNight): void {
  const game = night.games[night.played.length];
  if (game) {
    draft.change({ night, game, countdown: null, ready: 0 });
    const leaders = placesOf(night)
      .slice(0, LEADERS_NAMED)
      .map(({ name, points }) => `${name} ${points}`);
    if (leaders.length > 0) draft.announce(`Points tonight: ${leaders.join(', ')}`);
    draft.announce(`Next up: ${gameOf({ game }, draft.games).title}`);
    return;
  }

  draft.change({ night: { ...night, isOver: true } });
  for (const line of recapOf(draft.room.name, night, draft.games)) draft.announce(line);
}
