import type { Connection } from '@parlor/client';
import type { Refusal } from '@parlor/core';
import type { LocalPowers, Platform, Preferences, Visit } from '../platform.ts';
import { TEST_GAMES } from './fake-connection.ts';

export interface FakePlatformSetup {
  readonly connect: (visit: Visit) => Connection | Refusal;
  /** For a daemon program that takes its time. */
  readonly games?: Promise<typeof TEST_GAMES>;
  readonly preferences?: Partial<Preferences>;
  /** As over SSH. */
  readonly isGuest?: boolean;
}

/** A machine that starts no daemon and writes no file, and remembers what it was asked. */
export class FakePlatform implements Platform {
  preferences: Preferences;
  readonly local: LocalPowers | null;
  readonly visits: Visit[] = [];
  readonly files = new Map<string, string>();
  daemonsStarted = 0;
  readonly #games: Promise<typeof TEST_GAMES>;
  readonly #connect: FakePlatformSetup['connect'];

  constructor({ connect, games, preferences, isGuest }: FakePlatformSetup) {
    this.#games = games ?? Promise.resolve(TEST_GAMES);
    this.#connect = connect;
    this.preferences = { name: null, servers: [], mouse: true, streamer: false, ...preferences };
    this.local = isGuest ? null : this.#powers();
  }

  remember(changes: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...changes };
  }

  games(): Promise<typeof TEST_GAMES> {
    return this.#games;
  }

  connect(visit: Visit): Promise<Connection | Refusal> {
    this.visits.push(visit);
    return Promise.resolve(this.#connect(visit));
  }

  #powers(): LocalPowers {
    const start = (guestCommands: string[]): ReturnType<LocalPowers['host']> => {
      this.daemonsStarted++;
      return Promise.resolve({ address: 'localhost:4270', guestCommands });
    };
    return {
      startPrivate: () => start([]),
      host: () => start(['mafia-tui connect 192.0.2.7', 'ssh -p 2222 NAME@192.0.2.7']),
      saveFile: (name, content) => {
        this.files.set(name, content);
        return Promise.resolve(`./${name}`);
      },
    };
  }
}
