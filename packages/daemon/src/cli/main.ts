import { flagsMentioned } from '@parlor/core/text';
import { messageOf } from '../system/causes.ts';
import { missingBuild } from '../store/sqlite/missing-build.ts';
import { findSubcommand, noSubcommand } from './find-subcommand.ts';
import { programHelp, subcommandHelp } from './help.ts';
import { programVersion } from './read-arguments.ts';
import type { Subcommand } from './subcommand.ts';
import { SUBCOMMANDS } from './subcommands.ts';
import { UsageError } from './usage-error.ts';

const FAILURE = 1;
const WRONG_USAGE = 2;

async function main(argv: readonly string[]): Promise<number> {
  const words = argv[0] === 'help' ? [...argv.slice(1), '--help'] : argv;
  const { chosen, rest } = findSubcommand(words);
  try {
    return await dispatch(chosen, rest);
  } catch (error) {
    if (!(error instanceof UsageError)) {
      console.error(missingBuild(error) ?? messageOf(error));
      return FAILURE;
    }
    console.error(`${error.message} See "game-daemon ${chosen ? `${chosen.name} ` : ''}--help".`);
    return WRONG_USAGE;
  }
}

async function dispatch(chosen: Subcommand | undefined, rest: readonly string[]): Promise<number> {
  const [first] = rest;
  const mentions = flagsMentioned(rest);
  const wantsHelp = mentions.includes('--help') || first === '-h';
  if (wantsHelp || mentions.includes('--version')) {
    const help = chosen ? subcommandHelp(chosen) : programHelp(SUBCOMMANDS);
    console.log(wantsHelp ? help : programVersion());
    return 0;
  }

  if (chosen) return chosen.execute(rest, process.env);
  if (first !== undefined) throw noSubcommand(first);
  console.error(programHelp(SUBCOMMANDS));
  return WRONG_USAGE;
}

// Whoever reads the output may go first (`| head`, a closed terminal), and the work goes on.
process.stdout.on('error', () => {});
process.stderr.on('error', () => {});

process.exitCode = await main(process.argv.slice(2));
