import { stripVTControlCharacters } from 'node:util';
import chalk from 'chalk';
import { render } from 'ink-testing-library';
import { act, createElement, Fragment, type ReactElement } from 'react';
import { widthOf } from '../drawing/index.ts';
import type { InputEvent, KeyName, Point, Size, Terminal } from '../terminal/terminal.ts';
import { FakeTerminal } from './fake-terminal.ts';

export const NARROW: Size = { columns: 44, rows: 20 };
export const SMALL: Size = { columns: 80, rows: 24 };
export const LARGE: Size = { columns: 120, rows: 40 };
export const HUGE: Size = { columns: 200, rows: 55 };

/** Makes a change, and resolves once React has nothing left to do. */
export async function settled(change: () => void): Promise<void> {
  Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });
  await act(async () => {
    change();
    await new Promise((resolve) => setImmediate(resolve));
  });
  Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: false });
}

/** Text is typed, except for the names of keys in angle brackets: `hello<enter>`. */
export function eventsOf(keys: string): InputEvent[] {
  return Array.from(keys.matchAll(/<([a-z\d-]+)>|./gsu), ([text, name]) =>
    name ? { type: 'key', name: name as KeyName } : { type: 'character', text },
  );
}

/** An app under ink-testing-library, driven as a person would drive it. */
export class TestScreen {
  readonly terminal: FakeTerminal;
  readonly #ink = render(createElement(Fragment));

  constructor(size: Size) {
    // As `draw` does, so that Ink's `Text` has its colours with no terminal at hand.
    chalk.level = 1;
    const terminal = new FakeTerminal(size);
    this.terminal = terminal;
    Object.defineProperty(this.#ink.stdout, 'columns', { get: () => terminal.size.columns });
  }

  async mount(app: (terminal: Terminal) => ReactElement): Promise<void> {
    await settled(() => this.#ink.rerender(app(this.terminal)));
  }

  /** With its colours. */
  get frame(): string {
    return this.#ink.lastFrame() ?? '';
  }

  /** The frame as plain text. Throws unless it fits the terminal exactly, with straight borders. */
  get text(): string {
    const text = stripVTControlCharacters(this.frame);
    const { columns, rows } = this.terminal.size;
    const lines = text.split('\n');
    const isBent = (line: string): boolean => /^[│┃╭┏╰┗]/.test(line) && widthOf(line) !== columns;
    if (lines.length !== rows || lines.some((line) => widthOf(line) > columns || isBent(line))) {
      throw new Error(`This frame does not fit ${columns}x${rows}:\n${text}`);
    }
    return text;
  }

  /** Sends them all in one chunk. See `eventsOf`. */
  async type(keys: string): Promise<void> {
    await settled(() => this.terminal.emit(eventsOf(keys)));
  }

  async paste(text: string): Promise<void> {
    await settled(() => this.terminal.emit([{ type: 'paste', text }]));
  }

  /** Where this text first is, reading from the top left. */
  find(text: string): Point {
    const lines = this.text.split('\n');
    const row = lines.findIndex((line) => line.includes(text));
    const line = lines[row];
    if (line === undefined) throw new Error(`"${text}" is not on the screen:\n${this.text}`);
    return { column: widthOf(line.slice(0, line.indexOf(text))), row };
  }

  async click(target: string | Point): Promise<void> {
    const point = typeof target === 'string' ? this.find(target) : target;
    await settled(() => this.terminal.emit([{ type: 'click', ...point }]));
  }

  async wheel(direction: 'up' | 'down', over: string): Promise<void> {
    await settled(() => this.terminal.emit([{ type: 'wheel', direction, ...this.find(over) }]));
  }

  async resize(size: Size): Promise<void> {
    await settled(() => this.terminal.resize(size));
  }

  /** The screen at both sizes that snapshots are kept for. It ends at the small one. */
  async atBothSizes(): Promise<string> {
    await this.resize(LARGE);
    const large = this.text;
    await this.resize(SMALL);
    return `\n${this.text}\n\n${large}\n`;
  }

  async close(): Promise<void> {
    await settled(() => this.#ink.unmount());
    this.#ink.cleanup();
  }
}
