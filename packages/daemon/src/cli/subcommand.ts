import { UsageError, type Flags } from '@parlor/node/command-line';
import { readArguments, type Arguments } from '@parlor/node/read-arguments';

/** Does a subcommand's work. It fails by throwing an error whose message is for the operator. */
export type Run<Table extends Flags> = (given: Arguments<Table>) => Promise<number | void>;

interface Description<Table extends Flags> {
  readonly name: string;
  /** As in the usage line: `NAME` is needed, `[NAME]` is optional, and `NAME…` may be several. */
  readonly operand?: string;
  readonly summary: string;
  readonly flags: Table;
  /** Each follows the subcommand's name. */
  readonly examples: readonly string[];
}

export interface Subcommand extends Description<Flags> {
  /** Resolves to the exit code. */
  execute(argv: readonly string[], env: NodeJS.ProcessEnv): Promise<number>;
}

/** `load` imports the code only when it is needed, so that help and mistakes are quick. */
export function subcommand<Table extends Flags>(
  description: Description<Table> & { readonly load: () => Promise<Run<Table>> },
): Subcommand {
  return {
    ...description,
    async execute(argv, env) {
      const given = readArguments(description.flags, argv, env);
      checkOperands(description, given.operands.length);
      const run = await description.load();
      return (await run(given)) ?? 0;
    },
  };
}

function checkOperands({ name, operand }: Description<Flags>, count: number): void {
  const quoting = 'Put quotes around a value that has spaces.';
  if (!operand) {
    if (count > 0) throw new UsageError(`${name} takes only flags. ${quoting}`);
  } else if (count === 0 && !operand.startsWith('[')) {
    throw new UsageError(`${name} needs a ${operand.replace('…', '')}.`);
  } else if (count > 1 && !operand.includes('…')) {
    throw new UsageError(`${name} takes one ${operand.replaceAll(/[[\]]/g, '')}. ${quoting}`);
  }
}
