import type { KnownMember } from '../protocol/index.ts';
import { looksLike } from '../text/index.ts';
import type { RoomDraft } from './draft.ts';

type Player = Pick<KnownMember, 'id' | 'name'>;

/** How many muted players a room remembers after they have left. */
const MAX_MUTED_LEAVERS = 100;

/** Notes a muted leaver's name, since without a token they come back as a new player. */
export function rememberIfMuted(draft: RoomDraft, { id, name }: Player): void {
  const { mutes, mutedLeavers = [] } = draft.room;
  if (!Object.values(mutes).some((muted) => muted.includes(id))) return;
  const others = mutedLeavers.filter((leaver) => leaver.id !== id);
  draft.change({ mutedLeavers: [...others, { id, name }].slice(-MAX_MUTED_LEAVERS) }, []);
}

/** Whoever arrives under a muted leaver's name is muted by the same people. */
export function restoreMutes(draft: RoomDraft, { id, name }: Player): void {
  const { mutes, mutedLeavers = [] } = draft.room;
  const leaver =
    mutedLeavers.find((other) => other.id === id) ??
    mutedLeavers.find((other) => looksLike(other.name, name));
  if (!leaver) return;

  const restored = Object.entries(mutes).map(
    ([muter, muted]) => [muter, muted.map((other) => (other === leaver.id ? id : other))] as const,
  );
  draft.change({
    mutes: Object.fromEntries(restored),
    mutedLeavers: mutedLeavers.filter((other) => other !== leaver),
  });
}
