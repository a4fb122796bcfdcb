import type { RoomDraft } from './draft.ts';
import { giveUpOn } from './lobby.ts';
import { voidMatch } from './match-end.ts';
import { lackFor, lackOf, missingGameOf } from './upgrade.ts';

/** Gets a room going again without running the rules that stopped it. */
export function abort(draft: RoomDraft): undefined {
  const lack = missingGameOf(draft.room, draft.games);
  if (lack) return dropMissingGames(draft, lack);

  const { running, finished, night } = draft.room;
  if (night && !night.isOver && (running ?? finished)) return rescueNight(draft);

  giveUpOn(draft, 'The game ran into a fault.');
  draft.change({ finished: null });
  if (running) voidMatch(draft, running, 'The match is void', null);
  draft.change({ breakUntil: null });
}

/** A game night keeps its points, and goes on without the game whose match failed. */
function rescueNight(draft: RoomDraft): undefined {
  const { running } = draft.room;
  draft.announce('The game ran into a fault. The night goes on.', 'bad');
  draft.change({ finished: null });
  if (!running) return;

  keepInPlaylist(draft, (id) => id !== running.game);
  voidMatch(draft, running, 'The match is void', null);
  draft.change({ countdown: null, breakUntil: null });
}

function keepInPlaylist(draft: RoomDraft, isKept: (id: string) => boolean): void {
  const { night } = draft.room;
  if (!night || night.isOver) return;

  const played = night.played.length;
  const left = night.games.filter((id, place) => place < played || isKept(id));
  const game = left[played] ?? null;
  draft.change({ game, night: { ...night, games: left, isOver: game === null } });
  if (game === null && played === 0) draft.change({ night: null });
}

/** Whatever does not need a missing game stays: a running match, the playlist and its points. */
function dropMissingGames(draft: RoomDraft, lack: string): undefined {
  const { games } = draft;
  const { running, finished } = draft.room;
  const isListed = (id: string): boolean => lackOf(games, id) === null;
  draft.announce(lack, 'bad');

  if (lackFor(games, finished)) draft.change({ finished: null });
  keepInPlaylist(draft, isListed);
  if (draft.room.game !== null && !isListed(draft.room.game)) draft.change({ game: null });
  if (running && lackFor(games, running)) voidMatch(draft, running, 'The match is void', null);
  if (draft.room.game === null) draft.change({ countdown: null, breakUntil: null });
}
