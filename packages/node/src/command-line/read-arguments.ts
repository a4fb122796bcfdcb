import { cleanText, flagsMentioned, switchFault } from '@parlor/core/text';
import meow from 'meow';
import { flagName, variableName, type Flag, type Flags, type ValuesOf } from './flag.ts';
import { UsageError } from './usage.ts';

export interface Arguments<Table extends Flags> {
  readonly operands: readonly string[];
  readonly flags: ValuesOf<Table>;
}

/** Reads a subcommand's arguments. A flag wins over its variable, and that over the default. */
export function readArguments<Table extends Flags>(
  table: Table,
  argv: readonly string[],
  env: NodeJS.ProcessEnv = {},
): Arguments<Table> {
  const mentions = flagsMentioned(argv);
  const { input, flags: parsed } = parse(table, argv);

  const values = Object.entries(table).map(([key, flag]) => {
    const fault = flag.placeholder === null && switchFault(argv, flagName(key));
    if (fault) throw new UsageError(fault);
    const times = mentions.filter((mention) => mention === flagName(key)).length;
    const value =
      times > 0 ? fromFlag(key, flag, valueIn(parsed, key), times) : fromEnv(key, flag, env);
    return [key, value];
  });

  // Only now, so that a password that begins with a dash is not printed as an unknown flag.
  const known = Object.keys(table).map(flagName);
  const unknown = mentions.find((mention) => !known.includes(mention));
  if (unknown) throw new UsageError(`There is no flag ${cleanText(unknown)}.`);

  return { operands: input, flags: Object.fromEntries(values) as ValuesOf<Table> };
}

function parse(
  table: Flags,
  argv: readonly string[],
): { input: string[]; flags: Record<string, unknown> } {
  const specs = Object.entries(table).map(([key, { placeholder }]) => {
    const type = placeholder === null ? 'boolean' : 'string';
    return [key, { type, isMultiple: type === 'string' }];
  });
  return meow({
    importMeta: import.meta,
    // meow names the process after this, which also takes a password out of the list of processes.
    pkg: { name: process.title },
    argv,
    flags: Object.fromEntries(specs),
    autoHelp: false,
    autoVersion: false,
  });
}

/** meow reads `--no-web` as `web: false`, and only `--no-web=on` under its own name. */
function valueIn(parsed: Record<string, unknown>, key: string): unknown {
  const negated = /^no([A-Z].*)/.exec(key)?.[1]?.toLowerCase();
  return negated && parsed[negated] === false ? true : parsed[key];
}

function fromFlag(key: string, flag: Flag<unknown>, parsed: unknown, times: number): unknown {
  const name = flagName(key);
  const texts = [parsed].flat().map(String);
  if (flag.placeholder !== null && (texts.length < times || texts.includes(''))) {
    throw new UsageError(`${name} needs a value, as in ${name}=${flag.placeholder}.`);
  }
  return flag.read(texts, name);
}

function fromEnv(key: string, flag: Flag<unknown>, env: NodeJS.ProcessEnv): unknown {
  const name = variableName(key);
  const text = env[name];
  if (!text) return flag.fallback;

  const texts = flag.separator ? text.split(flag.separator).map((part) => part.trim()) : [text];
  return flag.read(texts.filter(Boolean), name);
}
