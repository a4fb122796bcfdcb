import {
  columns,
  flagUsage,
  sections,
  variableName,
  type Flag,
  type Row,
} from '@parlor/node/command-line';
import type { Subcommand } from './subcommand.ts';

export function programHelp(subcommands: readonly Subcommand[]): string {
  const rows = subcommands.map((each): Row => [synopsis(each), each.summary]);
  return sections(
    ['The Parlor server: game night in the terminal.'],
    ['Usage', '  game-daemon COMMAND [FLAGS]'],
    ['Commands', ...columns(rows)],
    ['Examples', ...subcommands.map(({ name, examples }) => example(name, examples[0]))],
    ['"game-daemon COMMAND --help" lists its flags, and "game-daemon --version" the version.'],
  );
}

export function subcommandHelp(subcommand: Subcommand): string {
  const { name, summary, flags, examples } = subcommand;
  const rows = Object.entries(flags).map(([key, flag]) => flagRow(key, flag));
  const variables = `Each flag can be a variable too: --data-dir is ${variableName('dataDir')}.`;
  return sections(
    [`${summary}.`],
    ['Usage', `  game-daemon ${synopsis(subcommand)} [FLAGS]`],
    rows.length > 0 ? ['Flags', ...columns(rows)] : [],
    ['Examples', ...examples.map((rest) => example(name, rest))],
    'dataDir' in flags ? [variables] : [],
  );
}

function flagRow(key: string, flag: Flag<unknown>): Row {
  const { help, fallback, separator } = flag;
  const usage = flagUsage(key, flag);
  if (separator) return [usage, `${help} (repeatable)`];
  const hasDefault = typeof fallback === 'string' || typeof fallback === 'number';
  return [usage, hasDefault ? `${help} (${fallback})` : help];
}

function synopsis({ name, operand }: Subcommand): string {
  return operand ? `${name} ${operand}` : name;
}

function example(name: string, rest = ''): string {
  return `  game-daemon ${name} ${rest}`.trimEnd();
}
