import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import type { Connection, ListedGame } from '@parlor/client';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { Machine, type MachineDaemon } from '../../../tui/e2e/testing/machine.ts';
import { launchChromium, newDevice, PHONE } from './browser.ts';
import { headless } from './table.ts';

/** A daemon, and ways to bring guests to it. */
export interface Party {
  readonly machine: Machine;
  readonly daemon: MachineDaemon;
  readonly device: (kind?: BrowserContextOptions) => Promise<Page>;
  readonly player: (name: string) => Promise<Connection>;
  /** After `kill -9`. */
  readonly restart: () => Promise<void>;
}

/** Whatever a daemon offers, so that a new game is tested without a word here. */
export async function listedGames(): Promise<readonly ListedGame[]> {
  const machine = new Machine();
  const asker = await headless((await machine.daemon()).port, 'asker');
  asker.close();
  await machine.close();
  return asker.snapshot.games;
}

/**
 * Returns a maker of parties, each of which ends with its test. That test fails if a page threw,
 * or broke its Content-Security-Policy.
 */
export function parties(): (...flags: string[]) => Promise<Party> {
  let browser: Browser;
  const machines: Machine[] = [];
  const faults: string[] = [];

  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());
  afterEach(async () => {
    for (const machine of machines.splice(0)) await machine.close();
    expect(faults.splice(0)).toEqual([]);
  });

  return async (...flags) => {
    const machine = new Machine();
    machines.push(machine);
    const daemon = await machine.daemon(...flags);
    return {
      machine,
      daemon,
      async device(kind = PHONE) {
        const page = await newDevice(browser, daemon.port, kind);
        machine.onClose(() => page.context().close());
        page.on('pageerror', (error) => faults.push(error.message));
        page.on('console', (message) => {
          const isOffline = /WebSocket connection|Failed to load/.test(message.text());
          if (message.type() === 'error' && !isOffline) faults.push(message.text());
        });
        return page;
      },
      async player(name) {
        const connection = await headless(daemon.port, name);
        machine.onClose(() => connection.close());
        return connection;
      },
      async restart() {
        const again = await daemon.restart();
        machine.onClose(() => again.kill());
      },
    };
  };
}
