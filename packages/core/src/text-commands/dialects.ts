import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { firstWord } from '../text/wording.ts';
import { TEXT_COMMANDS, type Dialect, type TextCommandRow } from './table.ts';

export type CommandGroup = keyof typeof TEXT_COMMANDS;
type Row = (typeof TEXT_COMMANDS)[CommandGroup][number];
export type CommandName = Row['name'];

type QueryRow = Extract<Row, { query: unknown }>;
type Sent = { command: unknown } | { query: unknown };
type LocalName<In extends Dialect> = Exclude<Row, Sent | { only: Exclude<Dialect, In> }>['name'];

/** The queries that can be typed. Whatever reads a line words a report for each. */
export type TextQueryType = Exclude<ReturnType<QueryRow['query']>, Refusal>['type'];

/** A reader's own handlers: one for each row that sends nothing, and any that it does its own way. */
export type LocalHandlers<In extends Dialect, Handler> = Record<LocalName<In>, Handler> &
  Partial<Record<CommandName, Handler>>;

/** A row of the table, as one dialect words it. */
export interface TextCommand {
  /** The row's name, which is the same in every dialect. */
  readonly name: CommandName;
  readonly group: CommandGroup;
  /** `KICK`, or `kick`. */
  readonly word: string;
  /** `KICK name`, or `/kick NAME`. */
  readonly usage: string;
  readonly help: string;
  readonly command?: TextCommandRow['command'];
  readonly query?: (args: string) => ReturnType<QueryRow['query']> | Refusal;
}

type GroupedRow = TextCommandRow & Pick<TextCommand, 'name' | 'group' | 'query'>;

function rowsOf(dialect: Dialect): GroupedRow[] {
  const groups: readonly CommandGroup[] = ['begin', 'play', 'host'];
  return groups
    .flatMap((group) => TEXT_COMMANDS[group].map((row): GroupedRow => ({ ...row, group })))
    .filter(({ only = dialect }) => only === dialect);
}

function inTbgp({ name, group, args = '', help, command, query }: GroupedRow): TextCommand {
  const word = name.toUpperCase();
  return { name, group, word, usage: `${word} ${args}`.trim(), help, command, query };
}

function withSlash(row: GroupedRow): TextCommand {
  const { name, group, command, query } = row;
  const { name: word, args = '', help } = { ...row, ...row.slash };
  const usage = `/${word} ${args.toUpperCase()}`.trim();
  return { name, group, word, usage, help, command, query };
}

export const TBGP_COMMANDS: readonly TextCommand[] = rowsOf('tbgp').map(inTbgp);
export const SLASH_COMMANDS: readonly TextCommand[] = rowsOf('slash').map(withSlash);

/** The arguments that a command shows, and how many of them it must have. */
export function arityOf({ usage }: TextCommand): { shown: number; required: number } {
  const args = usage.split(' ').slice(1);
  return { shown: args.length, required: args.filter((arg) => !arg.startsWith('[')).length };
}

export interface SlashLine {
  readonly entry: TextCommand;
  readonly args: string;
}

/** The command that a line begins with. It also answers to its TBGP word: `/w` and `/whisper`. */
export function findSlashCommand(line: string): TextCommand | undefined {
  const typed = firstWord(line)[0].toLowerCase();
  return SLASH_COMMANDS.find(({ word, name }) => typed === `/${word}` || typed === `/${name}`);
}

export function misuseOf({ usage }: TextCommand): Refusal {
  return refuse('usage', `Use it like this: ${usage}`);
}

/** Reads a line that begins with `/`, and checks its arguments. */
export function readSlashLine(typed: string): SlashLine | Refusal {
  const line = typed.replace(/^\/\s+/, '/');
  const entry = findSlashCommand(line);
  if (!entry) return refuse('unknown-command', 'There is no such command. /help lists them.');

  const [, args] = firstWord(line);
  const isMissingArgs = args === '' && arityOf(entry).required > 0;
  const isMisused = isMissingArgs || isRefusal((entry.command ?? entry.query)?.(args));
  return isMisused ? misuseOf(entry) : { entry, args };
}
