// A menu of several pages as data, so that a terminal and a phone offer exactly the same.
import type { Command } from '@parlor/core/protocol';
import type { Connection } from '../connection.ts';
import type { ListedGame } from '../games.ts';
import type { Result } from '../prompts/shown-prompt.ts';
import type { Situation } from '../situation.ts';

export interface MenuRow {
  readonly id: string;
  readonly label: string;
  readonly value?: string;
  readonly help?: string;
  /** The heading over it and its neighbours. */
  readonly group?: string;
  /** What it would cost. It is shown first, and a second press runs it. */
  readonly confirm?: string;
  /** Makes it a switch. */
  readonly isOn?: boolean;
  /** The game that it stands for, for a screen to picture. */
  readonly game?: ListedGame;
  /** Makes it a row of a table, whose columns are headed by these names. */
  readonly figures?: Readonly<Record<string, number>>;
  /** Absent from a row that is only read. */
  readonly run?: () => void;
  /** Changes the value by a step. */
  readonly adjust?: (step: -1 | 1) => void;
}

export type MaybeRow = MenuRow | false | null | undefined;

export interface MenuNote {
  readonly text: string;
  readonly tone?: 'strong' | 'warning';
}

interface Page {
  /** A page with another id starts afresh, with nothing marked or typed. */
  readonly id: string;
  readonly title: string;
  /** Absent on the first page. */
  readonly back?: () => void;
}

export interface ListPage extends Page {
  readonly kind: 'list';
  /** These stay in sight while the rows scroll. */
  readonly notes: readonly MenuNote[];
  readonly rows: readonly MenuRow[];
  /** What the page is for. */
  readonly primary?: MenuRow;
}

export interface FormPage extends Page {
  readonly kind: 'form';
  readonly question: string;
  readonly help?: string;
  readonly initial?: string;
  readonly maxLength: number;
  /** The button's label. */
  readonly action: string;
  readonly submit: (text: string) => void;
}

export type MenuPage = ListPage | FormPage;

/** What a page is made from, and what its rows can have the screen do. */
export interface MenuKit<State, Known> {
  readonly connection: Connection;
  readonly situation: Situation;
  readonly state: State;
  /** Null until it has first come. After a change it lags behind `state` for a moment. */
  readonly known: Known | null;
  readonly go: (state: State) => void;
  /** Shows a refusal. Once the command is taken, calls `onDone` and fetches again. */
  readonly send: (command: Command, onDone?: () => void) => void;
  readonly tell: (result: Result | Promise<Result>) => void;
  /** Null where no file can be saved. */
  readonly saveFile: ((name: string, text: string) => Promise<Result>) | null;
  /** Takes the text of a match file. Null on a screen that has no replays. */
  readonly showReplay: ((text: string) => Result) | null;
  readonly close: () => void;
}

export interface PagedMenu<State, Known> {
  /** Its notes introduce the rows, where others' sum up what the rows have done. */
  readonly notesLead?: boolean;
  first(situation: Situation): State;
  /** Asks the daemon for what the pages show. */
  fetch(connection: Connection, state: State): Promise<Known>;
  page(kit: MenuKit<State, Known>): MenuPage;
}

export function rowsUnder(group: string | undefined, rows: readonly MaybeRow[]): MenuRow[] {
  return rows.flatMap((row) => (row ? [{ ...row, group }] : []));
}
