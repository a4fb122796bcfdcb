import { belongsInChat } from '@parlor/client';
import type { Line } from '@parlor/core/protocol';
import type { Picture, Row } from '../drawing/index.ts';
import { lineRows } from './chat-lines.ts';

/** Counted from the line that was last when scrolling began, so that new ones move nothing. */
export interface Scroll {
  readonly from: Line;
  readonly rows: number;
}

export interface HistoryRow {
  readonly line: Line;
  readonly row: Row;
}

/** Wraps a line only when it comes into view, and only once, so a long chat costs no more. */
export class ChatHistory {
  readonly #you: string;
  readonly #columns: number;
  readonly #cache = new WeakMap<Line, Picture>();

  constructor(you: string, columns: number) {
    this.#you = you;
    this.#columns = columns;
  }

  /** The latest rows, oldest first: all below the scroll position, and at least `count` above. */
  latestRows(lines: readonly Line[], scroll: Scroll | null, count: number): HistoryRow[] {
    const anchor = scroll ? lines.lastIndexOf(scroll.from) : -1;
    const isScrolled = scroll !== null && anchor >= 0;
    const newestFirst: HistoryRow[][] = [];
    let missing = count + (isScrolled ? scroll.rows : 0);

    for (let index = lines.length - 1; index >= 0 && missing > 0; index--) {
      const line = lines[index];
      if (!line || !belongsInChat(line)) continue;

      const rows = this.#rowsOf(line);
      newestFirst.push(rows.map((row) => ({ line, row })));
      if (!isScrolled || index <= anchor) missing -= rows.length;
    }
    return newestFirst.reverse().flat();
  }

  #rowsOf(line: Line): Picture {
    const rows = this.#cache.get(line) ?? lineRows(line, this.#you, this.#columns);
    this.#cache.set(line, rows);
    return rows;
  }
}
