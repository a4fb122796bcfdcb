import { Writable } from 'node:stream';
import chalk from 'chalk';
import { render, type Instance, type RenderOptions } from 'ink';
import { Component, createElement, type ReactNode } from 'react';
import { InkStdin } from './ink-stdin.ts';
import type { StreamTerminal } from './stream-terminal.ts';
import type { Terminal } from './terminal.ts';

const SIXTEEN_COLOURS = 1;

export type FullScreenApp = (terminal: Terminal, exit: () => void) => ReactNode;

/** In debug mode Ink writes each frame whole, and leaves the painting to its stream. */
class FrameStream extends Writable {
  readonly #terminal: StreamTerminal;

  constructor(terminal: StreamTerminal) {
    super({ decodeStrings: false });
    this.#terminal = terminal;
  }

  get columns(): number {
    return this.#terminal.size.columns;
  }

  get rows(): number {
    return this.#terminal.size.rows;
  }

  override _write(frame: string, _encoding: string, done: () => void): void {
    this.#terminal.show(frame);
    done();
  }
}

interface CatcherProps {
  readonly onError: (error: Error) => void;
  readonly children?: ReactNode;
}

/** Ink's own `waitUntilExit` never settles if the very first render throws. */
class Catcher extends Component<CatcherProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(error: Error): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}

/**
 * Runs an Ink app until it calls `exit` or `signal` aborts, and rejects if a component throws. Any
 * number can run in one process.
 */
export async function draw(
  terminal: StreamTerminal,
  app: FullScreenApp,
  signal: AbortSignal,
): Promise<void> {
  if (signal.aborted) return;
  // Ink colours by what this process's stdout can show, and the terminal may be someone else's.
  chalk.level = SIXTEEN_COLOURS;

  let instance: Instance | undefined;
  try {
    await new Promise<void>((resolve, onError) => {
      const exit = (): void => resolve();
      signal.addEventListener('abort', exit, { once: true });
      instance = render(
        createElement(Catcher, { onError }, app(terminal, exit)),
        optionsFor(terminal),
      );
    });
  } finally {
    // Ink draws a last frame by itself, which is slow for a full screen and which nobody would see.
    instance?.rerender(null);
    instance?.unmount();
  }
}

function optionsFor(terminal: StreamTerminal): RenderOptions {
  return {
    // Ink's types ask for TTYs, of which it uses only what these two have.
    stdout: new FrameStream(terminal) as Writable as NodeJS.WriteStream,
    stdin: new InkStdin(terminal) as NodeJS.ReadableStream as NodeJS.ReadStream,
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
    isScreenReaderEnabled: false,
  };
}
