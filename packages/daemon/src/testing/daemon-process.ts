import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Listening } from '../ops/data-folder.ts';
import { removeFolder, temporaryFolder } from './temporary-folder.ts';

/** The built program: `node scripts/build.js daemon` brings it up to date. */
export const DAEMON_PROGRAM = fileURLToPath(new URL('../../bin/game-daemon.js', import.meta.url));

export interface ProcessResult {
  /** Null if a signal ended it. */
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface ProcessOptions {
  /** They follow the defaults (free ports, no rate limit), and so replace them. */
  readonly args?: readonly string[];
  /** A folder that is given stays the test's to remove. */
  readonly dataDir?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** A script to run in place of the built program. */
  readonly program?: string;
  /** Flags for Node itself. */
  readonly nodeFlags?: readonly string[];
  /** Gets the process while it is still starting. */
  readonly onLaunch?: (child: ChildProcess) => void;
}

export interface DaemonProcess extends Listening {
  readonly dataDir: string;
  readonly child: ChildProcess;
  readonly exited: Promise<ProcessResult>;
  /** What it has printed so far. */
  output(): Omit<ProcessResult, 'code'>;
  /** Runs one of the operator's subcommands on this daemon's folder. */
  operate(subcommand: string, ...args: string[]): Promise<ProcessResult>;
  /** Signals it (SIGKILL by default) and waits for its end. The folder stays. */
  kill(signal?: NodeJS.Signals): Promise<ProcessResult>;
  /** Ends it, if it still runs, and starts it again on the same folder and ports. */
  restart(signal?: NodeJS.Signals): Promise<DaemonProcess>;
  /** Stops it cleanly, if it still runs, and removes a temporary folder. */
  stop(): Promise<ProcessResult>;
}

/** Runs the program to its end. */
export function runDaemonProgram(
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
): Promise<ProcessResult> {
  return launch(args, env).exited;
}

/** Resolves once it listens. It ends with this process at the latest, by its IPC channel. */
export async function startDaemonProcess(options: ProcessOptions = {}): Promise<DaemonProcess> {
  const { args = [], env = {}, dataDir = temporaryFolder() } = options;

  async function startOn(ports: readonly string[]): Promise<DaemonProcess> {
    const defaults = ['--port=0', '--tbgp-port=0', '--rate-limit=0', '--data-dir', dataDir];
    const { child, exited, output } = launch(
      ['start', ...defaults, ...args, ...ports],
      env,
      options,
    );
    options.onLaunch?.(child);
    const listening = await Promise.race([listeningOf(child), exited]);
    if ('code' in listening) throw new Error(`The daemon did not start: ${listening.stderr}`);

    function kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<ProcessResult> {
      child.kill(signal);
      return exited;
    }

    return {
      ...listening,
      dataDir,
      child,
      exited,
      output,
      kill,
      operate: (subcommand, ...rest) =>
        runDaemonProgram([subcommand, '--data-dir', dataDir, ...rest]),
      async restart(signal) {
        await kill(signal);
        return startOn([`--port=${listening.port}`, `--tbgp-port=${listening.tbgpPort}`]);
      },
      async stop() {
        child.kill('SIGCONT');
        const outcome = await kill('SIGTERM');
        if (!options.dataDir) removeFolder(dataDir);
        return outcome;
      },
    };
  }

  return startOn([]);
}

async function listeningOf(child: ChildProcess): Promise<Listening> {
  const [message] = await once(child, 'message');
  return message;
}

function launch(
  args: readonly string[],
  env: NodeJS.ProcessEnv,
  { program = DAEMON_PROGRAM, nodeFlags = [] }: ProcessOptions = {},
): Pick<DaemonProcess, 'child' | 'exited' | 'output'> {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !name.startsWith('GAME_DAEMON_'),
  );
  const child = spawn(process.execPath, [...nodeFlags, program, ...args], {
    env: { ...Object.fromEntries(inherited), ...env },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });

  const printed = { stdout: '', stderr: '' };
  child.stdout?.setEncoding('utf8').on('data', (text: string) => (printed.stdout += text));
  child.stderr?.setEncoding('utf8').on('data', (text: string) => (printed.stderr += text));

  // A child's `close` event never comes once this side has closed the IPC channel.
  const pipes = [child.stdout, child.stderr].map((pipe) => pipe && once(pipe, 'close'));
  const exited = Promise.all([once(child, 'exit'), ...pipes]).then(() => ({
    code: child.exitCode,
    ...printed,
  }));
  return { child, exited, output: () => ({ ...printed }) };
}
