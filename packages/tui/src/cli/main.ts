import { closeSync } from 'node:fs';
import { setDefaultAutoSelectFamilyAttemptTimeout } from 'node:net';
import { isatty } from 'node:tty';
import { cleanText, listed } from '@parlor/core/text';
import { causeOf } from '@parlor/node';
import {
  askedFor,
  FAILURE,
  UsageError,
  usageMessage,
  withHelpAsFlag,
  WRONG_USAGE,
} from '@parlor/node/command-line';
import manifest from '../../package.json' with { type: 'json' };
import { Failure } from './command.ts';
import { readCommandLine } from './flags.ts';
import { helpFor } from './help.ts';
import { MENU, SUBCOMMANDS, type Subcommand } from './subcommands.ts';

/** How long what is under way may take to wind down after a signal. */
const STOP_MS = 10_000;

/** Node gives up on each of a host's addresses but the last after 250 ms, too soon for a slow link. */
const ADDRESS_ATTEMPT_MS = 2000;

async function main(argv: readonly string[]): Promise<number> {
  const words = withHelpAsFlag(argv);
  const named = SUBCOMMANDS.find(({ name }) => name === words[0]);
  try {
    await dispatch(named ?? MENU, named ? words.slice(1) : words);
    return 0;
  } catch (error) {
    if (error instanceof UsageError) {
      console.error(usageMessage(error, 'mafia-tui', named?.name));
      return WRONG_USAGE;
    }
    console.error(error instanceof Failure ? error.message : faultReport(error));
    return FAILURE;
  }
}

async function dispatch(subcommand: Subcommand, argv: readonly string[]): Promise<void> {
  const [first = '-'] = argv;
  if (subcommand === MENU && !first.startsWith('-')) {
    const names = listed(SUBCOMMANDS.map(({ name }) => name));
    throw new UsageError(`There is no command "${cleanText(first)}". The commands are ${names}.`);
  }

  const asked = askedFor(argv);
  if (asked === 'help') return console.log(await helpFor(subcommand));
  if (asked === 'version') return console.log(manifest.version);

  const given = await readCommandLine(subcommand, argv);
  const run = await subcommand.load();
  await run({ ...given, signal: stopSignal() });
}

/** A repeated signal changes nothing, as npm passes on a Ctrl-C that has arrived already. */
function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK']) {
    process.on(signal, () => stop.abort());
  }
  // Whoever reads the output may go first: `| head`, or a closed terminal.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => stop.abort());
  stop.signal.addEventListener('abort', () => setTimeout(() => process.exit(FAILURE), STOP_MS));
  return stop.signal;
}

function faultReport(error: unknown): string {
  if (process.env.MAFIA_TUI_DEBUG && error instanceof Error) return error.stack ?? error.message;
  const cure = 'Start it again to carry on; MAFIA_TUI_DEBUG=1 shows more.';
  return `mafia-tui met a fault: ${cleanText(causeOf(error))}. ${cure}`;
}

process.on('uncaughtException', (error) => {
  // A server listens too, and carries on for its other guests.
  if (process.listenerCount('uncaughtException') > 1) return;
  // Exit listeners run in order, so this prints after the terminal has been handed back.
  process.on('exit', () => console.error(faultReport(error)));
  process.exit(FAILURE);
});

// Node resets each open terminal as it exits, and aborts if one has hung up.
const terminals = [0, 1, 2].filter(isatty);
process.on('exit', () => {
  for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
});

process.title = 'mafia-tui';
setDefaultAutoSelectFamilyAttemptTimeout(ADDRESS_ATTEMPT_MS);
const code = await main(process.argv.slice(2));
// An open stdin or a half-made connection must not keep the shell waiting.
process.stdout.write('', () => process.exit(code));
