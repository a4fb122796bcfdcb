import { flagsMentioned } from '@parlor/core/text';

export const FAILURE = 1;
export const WRONG_USAGE = 2;

/** The command line was wrong, and the program exits with `WRONG_USAGE`. */
export class UsageError extends Error {}

/** `command` is the program's name, and the subcommand's if there is one. */
export function usageMessage(error: UsageError, ...command: (string | undefined)[]): string {
  return `${error.message} See "${command.filter(Boolean).join(' ')} --help".`;
}

/** `help start` is `start --help`. */
export function withHelpAsFlag(argv: readonly string[]): readonly string[] {
  return argv[0] === 'help' ? [...argv.slice(1), '--help'] : argv;
}

/** What these words ask about the program, which is answered in place of running it. */
export function askedFor(argv: readonly string[]): 'help' | 'version' | null {
  const mentions = flagsMentioned(argv);
  if (mentions.includes('--help') || argv[0] === '-h') return 'help';
  return mentions.includes('--version') ? 'version' : null;
}

export type Row = readonly [string, string];

/** Two indented columns. */
export function columns(rows: readonly Row[]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}

/** Blocks of lines, with a blank line between those that have any. */
export function sections(...blocks: (readonly string[])[]): string {
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
