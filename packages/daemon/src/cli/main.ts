import { flagsMentioned, listed } from '@parlor/core/text';
import { messageOf } from '@parlor/node';
import {
  askedFor,
  FAILURE,
  flagName,
  UsageError,
  usageMessage,
  withHelpAsFlag,
  WRONG_USAGE,
} from '@parlor/node/command-line';
import manifest from '../../package.json' with { type: 'json' };
import { missingBuild } from '../store/sqlite/missing-build.ts';
import { programHelp, subcommandHelp } from './help.ts';
import type { Subcommand } from './subcommand.ts';
import { SUBCOMMANDS } from './subcommands.ts';

const EVERY_FLAG = new Map(
  SUBCOMMANDS.flatMap(({ flags }) => Object.entries(flags)).map(([key, flag]) => [
    flagName(key),
    flag,
  ]),
);

async function main(argv: readonly string[]): Promise<number> {
  const { chosen, rest } = findSubcommand(withHelpAsFlag(argv));
  try {
    return await dispatch(chosen, rest);
  } catch (error) {
    if (!(error instanceof UsageError)) {
      console.error(missingBuild(error) ?? messageOf(error));
      return FAILURE;
    }
    console.error(usageMessage(error, 'game-daemon', chosen?.name));
    return WRONG_USAGE;
  }
}

async function dispatch(chosen: Subcommand | undefined, rest: readonly string[]): Promise<number> {
  const [first] = rest;
  const asked = askedFor(rest);
  if (asked) {
    const help = chosen ? subcommandHelp(chosen) : programHelp(SUBCOMMANDS);
    console.log(asked === 'help' ? help : manifest.version);
    return 0;
  }

  if (chosen) return chosen.execute(rest, process.env);
  if (first !== undefined) throw noSubcommand(first);
  console.error(programHelp(SUBCOMMANDS));
  return WRONG_USAGE;
}

/** The subcommand that a command line names, and the other words. Flags may come before it. */
function findSubcommand(argv: readonly string[]): {
  chosen?: Subcommand;
  rest: readonly string[];
} {
  const place = argv.findIndex((word, index) => {
    const isValue = Boolean(EVERY_FLAG.get(argv[index - 1] ?? '')?.placeholder);
    return !isValue && !word.startsWith('-');
  });
  const chosen = SUBCOMMANDS.find(({ name }) => name === argv[place]);
  return { chosen, rest: chosen ? argv.toSpliced(place, 1) : argv };
}

/** For a command line that names none. Only the first word is repeated: a later one may be secret. */
function noSubcommand(first: string): UsageError {
  const [flag] = flagsMentioned([first]);
  if (flag && !EVERY_FLAG.has(flag)) return new UsageError(`There is no flag ${flag}.`);

  const problem = flag ? 'A command is missing.' : `There is no command "${first}".`;
  const names = listed(SUBCOMMANDS.map(({ name }) => name));
  return new UsageError(`${problem} The commands are ${names}.`);
}

// Whoever reads the output may go first (`| head`, a closed terminal), and the work goes on.
process.stdout.on('error', () => {});
process.stderr.on('error', () => {});

process.title = 'game-daemon';
process.exitCode = await main(process.argv.slice(2));
