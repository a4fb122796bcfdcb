import type { NightEntry } from '../protocol/index.ts';
import type { RoomDraft } from './draft.ts';
import { nextEntryOf, playlistOf } from './look-ups.ts';

/** Between a night's matches, what the host sets up belongs to the playlist's next entry. */
export function amendNextEntry(draft: RoomDraft, amend: (entry: NightEntry) => NightEntry): void {
  const { night, running } = draft.room;
  const entry = nextEntryOf(draft.room);
  if (!night || !entry || running) return;

  const entries = playlistOf(night).with(night.played.length, amend(entry));
  draft.change({ night: { ...night, entries, games: entries.map(({ game }) => game) } });
}
