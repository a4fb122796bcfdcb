import { abilitiesOf } from './abilities.ts';
import { draw, type FullScreenApp } from './draw.ts';
import { StreamTerminal } from './stream-terminal.ts';
import type { Size } from './terminal.ts';

function ownSize(): Size {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}

/**
 * Runs an app full screen on this process's terminal until it calls `exit` or `signal` aborts, and
 * hands the terminal back however it ends. A component's error is thrown after that.
 */
export async function runOnOwnTerminal(app: FullScreenApp, signal: AbortSignal): Promise<void> {
  const { stdin, stdout } = process;
  const abilities = abilitiesOf(process.env, process.platform === 'win32');
  const terminal = new StreamTerminal(stdout, ownSize(), abilities);
  const feed = (bytes: Buffer): void => terminal.feed(bytes);
  const resize = (): void => terminal.resize(ownSize());
  const suspendSelf = (): void => suspend(process.pid);

  function takeOver(): void {
    stdin.setRawMode(true);
    terminal.takeOver();
  }

  function handBack(): void {
    terminal.handBack();
    if (stdin.readable) stdin.setRawMode(false);
  }

  /** `target` is a process id, or 0 for the whole job. This returns after `fg`. */
  function suspend(target: number): void {
    if (process.platform === 'win32') return;
    handBack();
    process.off('SIGTSTP', suspendSelf).off('SIGCONT', resume);
    process.kill(target, 'SIGTSTP');
    process.on('SIGTSTP', suspendSelf).on('SIGCONT', resume);
    resume();
  }

  /** SIGSTOP gives no warning, and the shell resets the terminal behind Node's back. */
  function resume(): void {
    handBack();
    takeOver();
    // Node learns the size from this signal, which a stopped job does not get.
    process.kill(process.pid, 'SIGWINCH');
  }

  terminal.onInput((event) => {
    // npm must stop too, or the shell goes on waiting for it.
    if (event.type === 'key' && event.name === 'ctrl-z') suspend(0);
  });
  // A job that was disowned gets no SIGHUP when its terminal closes: its input just ends.
  const hungUp = new AbortController();
  stdin.on('data', feed).once('end', () => hungUp.abort());
  stdout.on('resize', resize);
  process.on('exit', handBack).on('SIGTSTP', suspendSelf).on('SIGCONT', resume);
  takeOver();

  try {
    await draw(terminal, app, AbortSignal.any([signal, hungUp.signal]));
  } finally {
    handBack();
    process.off('exit', handBack).off('SIGTSTP', suspendSelf).off('SIGCONT', resume);
    stdout.off('resize', resize);
    stdin.off('data', feed).pause();
  }
}
