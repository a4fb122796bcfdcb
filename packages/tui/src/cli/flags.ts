import { delimiter } from 'node:path';
import { cleanText, flagsMentioned } from '@parlor/core/text';
import {
  anyText,
  decimal,
  flagName,
  oneOf,
  pageUrl,
  repeatable,
  single,
  toggle,
  UsageError,
  variableName,
  wholeNumber,
} from '@parlor/node/command-line';
import type { Flag, Kind, ValuesOf } from '@parlor/node/command-line';

function optional<Value>(
  placeholder: string,
  kind: Kind<Value>,
  help: string,
): Flag<Value | undefined> {
  return single(placeholder, kind, undefined, help);
}

const port = { ...wholeNumber(0, 65_535), takes: 'a port from 0 to 65535' };
const limit = wholeNumber(0, 1_000_000);

export const FLAGS = {
  name: optional('NAME', anyText, 'Play under this name'),
  room: optional('ROOM', anyText, 'Enter this room, by its name or invitation code'),
  password: optional('TEXT', anyText, "The daemon's password; or set MAFIA_TUI_PASSWORD"),
  continue: optional('CODE', anyText, 'Take your seat over from another device'),
  plain: toggle('Lines of text, for screen readers and pipes'),
  ca: optional('FILE', anyText, 'Trust this PEM certificate for an https:// address'),

  speed: optional('N', decimal(0.01, 10_000), 'Run room time N times faster'),
  game: repeatable('FILE_OR_PACKAGE', anyText, 'Add a game; its code runs with your rights'),
  watch: toggle('Hold every seat of that game, and deal again when it is saved'),
  questions: repeatable('PATH', anyText, 'A file or folder of trivia questions'),
  prompts: optional('FILE', anyText, 'A text file of prompts, a line each'),
  host: optional('HOST', anyText, 'Listen here: 127.0.0.1 is this machine, 0.0.0.0 the network'),
  port: optional('N', port, 'The port for mafia-tui (4270); 0 picks a free one'),
  tbgpPort: optional('N', port, 'The port for the line protocol (4271)'),
  publicUrl: optional('URL', pageUrl, 'Where guests find it behind a proxy or tunnel'),
  noWeb: toggle('Serve no page for phones and the stage'),
  dataDir: optional('DIR', anyText, "The daemon's data folder"),
  store: optional('URL', anyText, 'Keep state in PostgreSQL'),
  gameLog: optional('FILE', anyText, 'Where the game log goes'),
  communicationLog: optional('FILE', anyText, 'Where the communication log goes'),
  communicationDetail: optional(
    'LEVEL',
    oneOf('message', 'minute'),
    'Log each message, or one entry a minute',
  ),
  rateLimit: optional('N', limit, 'Commands a second for each connection; 0 lifts it'),
  maxPerAddress: optional('N', limit, 'Connections from one address; 0 lifts it'),
  maxConnections: optional('N', limit, 'Connections in all; 0 lifts it'),

  sshPort: optional('N', port, 'Offer the game over SSH on this port; 0 picks a free one'),
  hostKey: optional('FILE', anyText, 'The SSH host key, which is made if it is missing'),
  frontDoorSecret: optional('TEXT', anyText, "The daemon's; or set GAME_DAEMON_FRONT_DOOR_SECRET"),
  follow: toggle('Stop when the daemon on that data folder is stopped'),

  server: optional('ADDRESS', anyText, "The daemon's address, as this machine types it"),
  json: toggle('Print JSON'),
};

export type FlagName = keyof typeof FLAGS;

/** Only the flags that were given. */
export type Flags = Partial<ValuesOf<typeof FLAGS>>;

/** The flags that are handed on to a daemon that this program starts. */
export const DAEMON_FLAGS = [
  'port',
  'tbgpPort',
  'publicUrl',
  'noWeb',
  'store',
  'game',
  'questions',
  'prompts',
  'speed',
  'gameLog',
  'communicationLog',
  'communicationDetail',
  'rateLimit',
  'maxPerAddress',
  'maxConnections',
] as const satisfies readonly FlagName[];

/** The variables that give a daemon the flags that are meant for it. */
export function daemonVariables(flags: Flags): Record<string, string> {
  const given = [...DAEMON_FLAGS, 'password' as const].filter((name) => flags[name] !== undefined);
  return Object.fromEntries(
    given.map((name) => [variableName(name), [flags[name]].flat().join(delimiter)]),
  );
}

/** What a subcommand accepts. */
export interface Syntax {
  /** Empty for the menu. */
  readonly name: string;
  /** As the help shows them: those in brackets may be left out. */
  readonly operands: readonly string[];
  readonly flags: readonly FlagName[];
}

export async function readCommandLine(
  syntax: Syntax,
  argv: readonly string[],
): Promise<{ operands: readonly string[]; flags: Flags }> {
  // Loading the parser is a tenth of the way to the first frame, so it waits for a word to parse.
  if (argv.length === 0) {
    checkOperands(syntax, []);
    return { operands: [], flags: {} };
  }
  const { readArguments } = await import('@parlor/node/read-arguments');

  const mentions = flagsMentioned(argv);
  const timesGiven = (name: FlagName): number =>
    mentions.filter((mention) => mention === flagName(name)).length;
  const given = syntax.flags.filter((name) => timesGiven(name) > 0);
  const { operands, flags } = readArguments(
    Object.fromEntries(given.map((name) => [name, FLAGS[name]])),
    argv,
  );

  const takesOne = ({ placeholder, separator }: Flag<unknown>): boolean =>
    placeholder !== null && !separator;
  const repeated = given.find((name) => timesGiven(name) > 1 && takesOne(FLAGS[name]));
  if (repeated) throw new UsageError(`${flagName(repeated)} is given more than once.`);

  checkOperands(syntax, operands);
  return { operands, flags };
}

function checkOperands({ name, operands }: Syntax, given: readonly string[]): void {
  const missing = operands[given.length];
  if (missing && !missing.startsWith('[')) throw new UsageError(`${missing} is missing.`);

  const extra = given[operands.length];
  if (extra === undefined) return;

  const cure = name === '' ? ' A command comes before its flags.' : '';
  throw new UsageError(`"${cleanText(extra)}" is one word too many.${cure}`);
}
