import { clamp, inside, isNarrowScreen } from '../../drawing/index.ts';
import type { Size } from '../../terminal/terminal.ts';

const MAIN_SHARE = 0.6;
const WIDEST_SIDE = 70;

/** The board's column, and beside it that of the rankings over the chat. */
export interface Columns {
  readonly main: Size;
  readonly rankings: Size;
  readonly chat: Size;
}

/** `rankingRows` says how many rows the rankings would fill at a given width. */
export function columnsOf(
  { columns, rows }: Size,
  rankingRows: (columns: number) => number,
): Columns {
  // On a narrow screen they take turns.
  if (isNarrowScreen({ columns })) {
    const whole = { columns, rows };
    return { main: whole, rankings: whole, chat: whole };
  }

  const side = Math.min(WIDEST_SIDE, Math.round(columns * (1 - MAIN_SHARE)));
  const wanted = rankingRows(inside({ columns: side, rows }).columns);
  const rankings = clamp(wanted + 2, 3, Math.floor(rows / 3));
  return {
    main: { columns: columns - side, rows },
    rankings: { columns: side, rows: rankings },
    chat: { columns: side, rows: rows - rankings },
  };
}

/** Its border, the question, and a text field with a choice. */
const LEAST_PROMPT_ROWS = 5;
const LEAST_BOARD_ROWS = 10;

/** On a small screen, or under a reveal, the prompt takes no more than it needs. */
export function snugPromptHeight(main: Size, wanted: number): number {
  return Math.min(wanted, Math.max(LEAST_PROMPT_ROWS, main.rows - LEAST_BOARD_ROWS));
}

/** The prompt keeps one height, so that the board stays put, and grows only for a long list. */
export function promptHeight(main: Size, wanted: number, boardRows: number): number {
  // Short of 80 by 24 the board cannot have all that it asks for.
  if (main.rows < 22) return snugPromptHeight(main, wanted - 1);
  const usual = main.rows < 30 ? 7 : 8;
  const most = Math.max(LEAST_PROMPT_ROWS, main.rows - boardRows);
  return clamp(wanted, Math.min(usual, most), most);
}
