import { HISTORY_LINES } from '@parlor/core';
import type { Line, PlayerId } from '@parlor/core/protocol';
import type { AddressedLine } from '@parlor/core/room';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { JournalEntry, Store } from '../../store/store.ts';
import { linesOf, type LiveRoom, type MemberRecord } from './live-room.ts';

/** How much of the journal's text is searched for the members' lines. */
const MAX_SEARCHED = 4_000_000;
/** How much of it is read before other rooms get their turn. */
const PAGES_A_TURN = 10;
/** Enough for a long match, since a bot must not forget a claim or repeat itself. */
const STEPS_A_BOT_RECALLS = 1500;

interface KeptLine {
  readonly seq: number;
  readonly order: number;
  readonly line: Line;
}

interface StepLines {
  readonly seq: number;
  readonly lines: readonly AddressedLine[];
}

/** A room's latest lines, by recipient. The journal is read once, and each step is then added. */
export class History {
  readonly #public: KeptLine[] = [];
  readonly #private = new Map<PlayerId, KeptLine[]>();
  readonly #steps: StepLines[] = [];
  #count = 0;

  static async read(store: Store, live: LiveRoom): Promise<History> {
    const history = new History();
    for (const { seq, lines } of await latestSteps(store, live)) history.add(seq, lines);
    return history;
  }

  add(seq: number, lines: readonly AddressedLine[]): void {
    if (lines.length > 0) keep(this.#steps, { seq, lines }, STEPS_A_BOT_RECALLS);
    for (const { to, line } of lines) {
      const kept = { seq, order: this.#count++, line };
      const lists = to === 'everyone' ? [this.#public] : to.map((id) => this.#listOf(id));
      for (const list of lists) keep(list, kept, HISTORY_LINES);
    }
  }

  /** The last lines that were addressed to a member. */
  linesFor({ player, since }: MemberRecord): Line[] {
    return [...this.#public, ...new Set(this.#private.get(player))]
      .filter(({ seq }) => seq >= since)
      .sort((one, other) => one.order - other.order)
      .slice(-HISTORY_LINES)
      .map(({ line }) => markedIfSecret(line));
  }

  /** The running match's latest lines, whoever they were for. */
  recentLines({ record }: LiveRoom): AddressedLine[] {
    return this.#steps.filter(({ seq }) => seq > record.runningSince).flatMap(({ lines }) => lines);
  }

  #listOf(id: PlayerId): KeptLine[] {
    const list = this.#private.get(id) ?? [];
    this.#private.set(id, list);
    return list;
  }
}

function keep<Item>(list: Item[], item: Item, limit: number): void {
  if (list.push(item) > limit) list.shift();
}

/** Oldest first. It reads back until every member's history is full, and the bots have the match. */
async function latestSteps(store: Store, { key, seq, record }: LiveRoom): Promise<StepLines[]> {
  const pages: StepLines[][] = [];
  let before = seq + 1;
  let searched = 0;
  let publicLines = 0;
  const doBotsNeedMore = (): boolean =>
    record.room.running !== null &&
    before > record.runningSince &&
    pages.length * HISTORY_LINES < STEPS_A_BOT_RECALLS;

  while (searched < MAX_SEARCHED && (publicLines < HISTORY_LINES || doBotsNeedMore())) {
    const range = { after: 0, before, last: HISTORY_LINES, withLinesOnly: true };
    const entries = await store.journal(key, range);
    const steps = entries.map(stepLinesOf);
    pages.push(steps);
    if (entries.length < HISTORY_LINES) break;

    for (const entry of entries) searched += entry.lines?.length ?? 0;
    publicLines += steps.flatMap(({ lines }) => lines).filter(({ to }) => to === 'everyone').length;
    before = entries[0]?.seq ?? 0;
    if (pages.length % PAGES_A_TURN === 0) await nextTurn();
  }
  return pages.reverse().flat();
}

function stepLinesOf(entry: JournalEntry): StepLines {
  return { seq: entry.seq, lines: linesOf(entry) };
}

/** A journal of the first release does not say which channels are secret, so any of them may be. */
function markedIfSecret(line: Line): Line {
  return line.channel !== undefined && line.code === undefined ? { ...line, isSecret: true } : line;
}
