import { HISTORY_LINES } from '@parlor/core';
import type { Line } from '@parlor/core/protocol';
import { isRecipient, type AddressedLine } from '@parlor/core/room';
import type { Store } from '../../store/store.ts';
import { linesOf, type LiveRoom, type MemberRecord } from './live-room.ts';

/** How much of the journal's text is searched for one player's lines. */
const MAX_SEARCHED = 4_000_000;
/** Enough for a long match, since a bot must not forget a claim or repeat itself. */
const STEPS_A_BOT_RECALLS = 1500;

/** The last lines that were addressed to a member. */
export async function historyOf(
  store: Store,
  live: LiveRoom,
  { player, since }: MemberRecord,
): Promise<Line[]> {
  let lines: Line[] = [];
  let before = live.seq + 1;
  let searched = 0;
  while (searched < MAX_SEARCHED && lines.length < HISTORY_LINES) {
    const entries = await store.journal(live.key, {
      after: since - 1,
      before,
      last: HISTORY_LINES,
      withLinesOnly: true,
    });
    const theirs = entries.flatMap(linesOf).filter(({ to }) => isRecipient(to, player));
    lines = [...theirs.map(({ line }) => markedIfSecret(line)), ...lines];
    if (entries.length < HISTORY_LINES) break;
    for (const entry of entries) searched += entry.lines?.length ?? 0;
    before = entries[0]?.seq ?? 0;
  }
  return lines.slice(-HISTORY_LINES);
}

/** A journal of the first release does not say which channels are secret, so any of them may be. */
function markedIfSecret(line: Line): Line {
  return line.channel !== undefined && line.code === undefined ? { ...line, isSecret: true } : line;
}

/** The running match's latest lines, whoever they were for. */
export async function recentLines(
  store: Store,
  { key, seq, record }: LiveRoom,
): Promise<AddressedLine[]> {
  const range = {
    after: record.runningSince,
    before: seq + 1,
    last: STEPS_A_BOT_RECALLS,
    withLinesOnly: true,
  };
  return (await store.journal(key, range)).flatMap(linesOf);
}
